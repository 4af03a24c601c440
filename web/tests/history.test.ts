// Each game counts once, and as unaided only if it was.
import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { exported, history, NOON, played, winOf } from './support/engine.ts';
import { Player } from './support/player.ts';
import { expect, test } from './support/test.ts';

const RUN = 'cards=AS2S3S4S&rules=open';
const WIN = ['2S>AS', '3S>2S', '4S>3S'];
const OTHER_WIN = ['4S>3S', '4S>2S', '4S>AS'];

function gamesIn(file: string) {
  const records = file.trim().split('\n');
  const games = records.map((record) => JSON.parse(record)).filter((it) => !it.practice);
  return games.map(({ id, result }) => ({ id, result }));
}

/** Cuts a stored game short, behind the page's back. */
function damage(page: Page, id: string) {
  return page.evaluate(async (id) => {
    const done = (request: IDBRequest) => new Promise((resolve) => (request.onsuccess = resolve));
    const opening = indexedDB.open('accordion');
    await done(opening);
    const games = opening.result.transaction('games', 'readwrite').objectStore('games');
    const reading = games.get(id);
    await done(reading);
    await done(games.put({ ...reading.result, text: reading.result.text.slice(0, 80) }));
    opening.result.close();
  }, id);
}

test('one game finished differently on two devices is two games on both', async ({
  player,
  browser,
  site,
}) => {
  await player.open(RUN);
  await player.play('2S>AS');
  const begun = await player.export();
  await player.press('Escape');
  await player.play('3S>2S', '4S>3S');

  const other = new Player(await browser.newPage(), site);
  await other.open();
  await other.button('Skip').click();
  await other.import(begun);
  await other.choose('Past games');
  await other.button('Resume').click();
  await other.play('4S>3S', '4S>2S');

  const [ours, theirs] = [await player.export(), await other.export()];
  await player.import(theirs);
  await other.import(ours);
  const merged = await player.export();
  expect(gamesIn(merged)).toHaveLength(2);
  expect(gamesIn(await other.export())).toEqual(gamesIn(merged));
  await expect(await other.import(merged)).toContainText('Added 0 games; 0 updated');
  await other.page.close();
});

test('the extra copy that the first release made of such a game is removed', async ({ player }) => {
  const stored = JSON.parse(
    readFileSync(new URL('fixtures/rivals-1.json', import.meta.url), 'utf8'),
  );
  expect(stored.games).toHaveLength(3);
  await player.restore(stored);
  await player.open();
  expect(await player.results()).toEqual([1, 1]);
  await expect(player.figure('Finished')).toHaveText('2');
});

test('a bettered game counts once, and each tab is about its own games', async ({
  player,
  page,
}) => {
  await player.open('cards=6S9HKC9C6H&rules=open');
  await player.play('6H>9H', '6H>6S', '9C>KC');
  await player.press('u', 'u', 'u');
  await player.play(...(winOf(await player.row()) ?? []));
  await player.import(exported(history(2)));
  const [sheet, totals] = [page.getByRole('dialog'), page.locator('.totals')];
  await expect(totals).toContainText(/Finished\s*3\s*Wins\s*1/);
  await expect(sheet.getByRole('region', { name: 'Week by week' })).toContainText('1 this week');
  await player.button('Open · 5 cards').click();
  await expect(totals).toContainText(/Finished\s*1.*in both tallies/s);
  await expect(sheet.getByRole('heading', { name: /^Open/ })).toHaveCount(2);
  await expect(sheet.getByRole('heading', { name: /Classic/ })).toHaveCount(0);
  await player.choose('Past games');
  await expect(sheet).toContainText(/2\spiles, then 1\spile/);
});

test.describe('help follows the cards', () => {
  async function expectNoUnaidedBest(player: Player, line = WIN) {
    await player.play(...line);
    await expect(player.result).toContainText(/no unaided best|with the coach's help/);
  }

  test('from a hint before the first move', async ({ player }) => {
    await player.open(RUN);
    await player.press('h');
    await expect(player.said).toContainText('Look at');
    await player.press('n');
    await player.open(RUN);
    await expectNoUnaidedBest(player);
  });

  test('from a hint in a second tab', async ({ player, page, site }) => {
    await player.open(RUN);
    const other = new Player(await page.context().newPage(), site);
    await other.open();
    await other.press('h');
    await expect(page.locator('.marks')).toContainText(/with the coach|replayed/);
    await expectNoUnaidedBest(player);
  });

  test('from a replay link', async ({ player }) => {
    await player.open(`${RUN}&line=${WIN.join('').replaceAll('>', '')}`);
    await player.button('Best line').click();
    await player.open(RUN);
    await expectNoUnaidedBest(player, OTHER_WIN);
  });
});

test('an export reads as an array, spread over lines, and as UTF-16', async ({ player }) => {
  const games = history(4);
  const [first, second, third, fourth] = games.map(({ record }) => JSON.parse(record));
  await player.open();
  for (const file of [
    JSON.stringify([first]),
    JSON.stringify(second, null, 2),
    Buffer.from(`\ufeff${JSON.stringify([third], null, '\t')}`, 'utf16le'),
    Buffer.from(`\ufeff${JSON.stringify(fourth)}\r\n`, 'utf16le').swap16(),
  ]) {
    await expect(await player.import(file)).toContainText('Added 1 game;');
  }
  expect(await player.export()).toBe(exported(games));
});

test('an export has every sound game, and names a damaged one', async ({ player, page }) => {
  const [sound, damaged] = [played(1, 'classic', NOON), played(2, 'classic', NOON + 1)];
  const { id } = JSON.parse(damaged.record);
  await player.open();
  await player.import(exported([sound, damaged]));
  await damage(page, id);
  expect(await player.export()).toBe(exported([sound]));
  await expect(page.getByRole('status')).toHaveText(`One damaged game was left out: ${id}.`);
});
