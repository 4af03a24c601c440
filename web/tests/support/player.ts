import { expect, type Locator, type Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import type { Action, Card } from '../../src/generated';

interface Stored {
  local: Record<string, string>;
  games: object[];
  scores: [number, number[] | string][];
  /** Of the database, if it is not 1. */
  version?: number;
}

/** What a person can do with the page. */
export class Player {
  constructor(
    readonly page: Page,
    readonly site: string,
  ) {}

  /** Opens the site, or a link into it, in a new page load. */
  async visit(fragment = '') {
    if (this.page.url().startsWith(this.site)) await this.page.goto('about:blank');
    await this.page.goto(this.site + (fragment && `#${fragment}`));
  }

  /** As `visit`, and goes on to the table if today is shown first. */
  async open(fragment = '') {
    await this.visit(fragment);
    const table = this.page.locator('[data-table]');
    await expect(table.or(this.daily)).toBeVisible();
    if (!fragment && (await this.daily.isVisible())) await this.tab('Play').click();
    await expect(table).toBeVisible();
  }

  get daily(): Locator {
    return this.page.getByRole('region', { name: 'Daily' });
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** One of the three tabs in the header. */
  tab(name: 'Play' | 'Learn' | 'Daily'): Locator {
    return this.page.getByRole('navigation').getByRole('button', { name });
  }

  /** Opens a sheet from the header's menu. */
  async menu(name: 'Statistics' | 'How to play' | 'Settings') {
    await this.button('Menu').click();
    await this.button(name).click();
  }

  /** The panel of a lesson, a puzzle or a mistake. */
  get task(): Locator {
    return this.page.getByRole('region', { name: 'Task' });
  }

  pile(card: Card): Locator {
    return this.page.locator(`[data-card="${card}"]`);
  }

  get piles(): Locator {
    return this.page.locator('[data-card]');
  }

  get stock(): Locator {
    return this.page.locator('[data-stock]');
  }

  get result(): Locator {
    return this.page.getByRole('region', { name: 'Result' });
  }

  /** The last thing said to a screen reader. */
  get heard(): Locator {
    return this.page.getByRole('log').locator('p').last();
  }

  /** The line under the table. */
  get said(): Locator {
    return this.page.locator('.message');
  }

  /** The top cards in the order that the eye meets them: by line, then from left to right. */
  row(): Promise<Card[]> {
    return this.piles.evaluateAll((piles) =>
      piles
        .map((pile) => ({ card: pile.dataset.card ?? '', box: pile.getBoundingClientRect() }))
        .sort((a, b) => a.box.y - b.box.y || a.box.x - b.box.x)
        .map(({ card }) => card),
    );
  }

  async expectRow(cards: string | Card[]) {
    await expect.poll(() => this.row()).toEqual(Array.isArray(cards) ? cards : cards.split(' '));
  }

  /** Plays as a screen reader does, by activating piles. */
  async play(...line: Action[]) {
    for (const action of line) {
      const [mover = '', covered = ''] = action.split('>');
      await (covered ? this.pile(mover) : this.stock).dispatchEvent('click');
      if (covered && (await this.isChoosing())) await this.pile(covered).dispatchEvent('click');
    }
  }

  async isChoosing(): Promise<boolean> {
    return (await this.page.locator('[data-card][aria-pressed]').count()) > 0;
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async choose(...options: string[]) {
    for (const name of options) await this.page.getByRole('radio', { name, exact: true }).check();
  }

  /** Opens the setting up of real cards, under the rules that these options of New game give. */
  async setUp(...options: string[]) {
    await this.button('New game').click();
    await this.choose(...options, 'My cards');
    await this.button('Start').click();
  }

  /** Taps cards in the picker. */
  async pick(...cards: Card[]) {
    for (const card of cards) await this.page.locator(`[data-pick="${card}"]`).click();
  }

  async switchOn(name: string) {
    await this.page.getByRole('switch', { name }).check();
  }

  async chooseFile(contents: string | Buffer) {
    const file = { name: 'file.txt', mimeType: 'text/plain', buffer: Buffer.from(contents) };
    await this.page.locator('input[type=file]').setInputFiles(file);
  }

  /** Imports in the statistics sheet, which is left open, and gives the report. */
  async import(contents: string | Buffer): Promise<Locator> {
    await this.openStatistics();
    await this.chooseFile(contents);
    const report = this.page.getByRole('status');
    await expect(report).not.toBeEmpty();
    return report;
  }

  async export(): Promise<string> {
    await this.openStatistics();
    const download = this.page.waitForEvent('download');
    await this.button('Export').click();
    return readFile(await (await download).path(), 'utf8');
  }

  /** The piles of each finished game in the history, oldest first. */
  async results(): Promise<number[]> {
    const records = (await this.export()).trim().split('\n');
    return records.flatMap((record) => JSON.parse(record).result?.piles ?? []);
  }

  /** Opens the statistics afresh. */
  async openStatistics() {
    if (await this.page.getByRole('dialog').isVisible()) await this.button('Close').click();
    await this.menu('Statistics');
  }

  /** A figure of the statistics: of the rules on show, if they have one of that name. */
  figure(name: string): Locator {
    return this.page.locator(`dt:text-is("${name}") + dd`).last();
  }

  /** Fills the browser's storage as a release left it. */
  async restore(stored: Stored) {
    await this.page.goto(`${this.site}licences.txt`);
    await this.page.evaluate(async ({ local, games, scores, version = 1 }) => {
      Object.assign(localStorage, local);
      const opening = indexedDB.open('accordion', version);
      opening.onupgradeneeded = () => {
        const rows = opening.result.createObjectStore('games', { keyPath: 'id' });
        rows.createIndex('order', ['at', 'id']);
        rows.createIndex('deck', ['deck_key', 'at']);
        rows.createIndex('honest', ['league', 'honest_piles']);
        rows.createIndex('assisted', ['league', 'assisted_piles']);
        if (version > 1) rows.createIndex('category', ['league', 'at']);
        for (const row of games) rows.put(row);
        const spans = opening.result.createObjectStore('scores');
        for (const [key, span] of scores)
          spans.put(typeof span === 'string' ? span : new Float64Array(span), key);
      };
      await new Promise((resolve) => (opening.onsuccess = resolve));
    }, stored);
  }

  async savedGame(): Promise<string> {
    return (await this.page.evaluate(() => localStorage.getItem('accordion.current'))) ?? '';
  }

  /** What has been played in the saved game. */
  async actions(): Promise<Action[]> {
    return JSON.parse(await this.savedGame()).actions;
  }

  /** Waits until nothing on the page is moving. */
  async rest() {
    await this.page.waitForFunction(
      () => document.getAnimations().length === 0 && !document.querySelector('[data-moving]'),
    );
  }
}
