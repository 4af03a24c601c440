import { expect } from '@playwright/test';
import { messagesOf } from './catalogue.ts';
import { boardAfter, exported, history, NOON, played, SLIP_1_1, WIN_617 } from './engine.ts';
import type { Player } from './player.ts';

export const SIZES = {
  narrow: { width: 320, height: 568 },
  phone: { width: 390, height: 664 },
  short: { width: 568, height: 331 },
  landscape: { width: 667, height: 375 },
  tablet: { width: 820, height: 1180 },
  desktop: { width: 1280, height: 720 },
};

/** `lead` selects text whose first line must be in sight without scrolling. */
type Stop = (screen: string, lead?: string) => Promise<void>;

/** Takes a newcomer to every screen, and stops at each. A new screen needs only a stop here. */
export async function tour(player: Player, stop: Stop, language = 'en') {
  const { page } = player;
  const messages = messagesOf(language);
  const say = (id: string) => messages.get(id) ?? id;
  const button = (id: string) => player.button(say(id));
  const choose = (...ids: string[]) => player.choose(...ids.map(say));
  const see = (selector: string) => expect(page.locator(selector).first()).toBeVisible();
  const tap = (card: string) => player.pile(card).dispatchEvent('click');
  async function follow(link: string) {
    await page.evaluate((link) => (location.hash = link), link);
    await expect(page).toHaveURL(player.site);
  }

  await player.open('deal=5&beat=4');
  await stop('challenged-newcomer');
  await page.evaluate(() => localStorage.clear());
  await player.open();
  await stop('lesson', '.task');
  await button('page-skip').click();
  await see('[data-stock]');
  await stop('start');
  await follow('deal=3&beat=4');
  await stop('challenge');

  const { line } = played(3, 'classic', NOON);
  await player.play(...line.slice(0, 52));
  await player.press('h', 'h');
  await see('.bubble ul');
  await stop('hint', '.bubble');
  await button('page-more').click();
  await see('dialog h2');
  await stop('tools');
  await player.press('Escape');
  await player.play(...line.slice(52));
  await expect(page.locator('.skill')).toContainText(/\d/);
  await stop('result', '.panel h2');
  await player.press('v');
  await expect(button('page-try-mistake')).toBeVisible();
  await player.rest();
  await stop('review');
  await button('page-advice').click();
  await expect(page.getByRole('list', { name: say('page-prospects') })).toContainText(/\d[.,]\d/);
  await stop('advice');
  await button('page-lines').click();
  await see('dialog h2');
  await stop('lines');
  await button('page-close').click();
  await button('page-try-mistake').click();
  await see('.task');
  await stop('mistake', '.task');

  await player.press('l');
  await expect(button('page-continue')).toBeVisible();
  await page.locator('summary').click();
  await stop('learn');
  await page
    .getByRole('list', { name: say('page-puzzles') })
    .getByText('1', { exact: true })
    .click();
  await player.play(...SLIP_1_1);
  await see('.wrong .primary:not([aria-disabled=true])');
  await stop('puzzle', '.task');
  await player.press('y');
  await see('.days');
  await stop('daily');
  await follow('day=2026-03-01&results=0.0_12.3_x');
  await see('li small');
  await stop('friend');
  await button('page-menu').click();
  await stop('menu');
  await player.press('Escape');

  await follow('deal=617&rules=open');
  await player.press('p');
  await stop('plan');
  await button('page-habits').click();
  await see('dialog svg[role=img]');
  await stop('habits');
  await button('page-close').click();
  await player.press('p');
  await player.play(...WIN_617.slice(0, 4));
  await player.press('w');
  await see('.verdict.winnable');
  await tap('7S');
  await see('.preview');
  await stop('choosing');
  await player.press('Escape');
  const { piles } = boardAfter('deal=617&rules=open', WIN_617.slice(0, 4));
  await tap(piles.findLast((pile) => pile.targets.length === 0)?.card ?? '');
  await see('.bubble');
  await stop('stuck', '.bubble');
  await player.press('Space');
  await see('.refusal');
  await stop('refusal', '.refusal');
  await follow('cards=6S9HKC9C6H4D&rules=lenient&beat=2');
  await player.play('deal');
  await see('.verdict.unwinnable');
  await stop('not-winnable', '.verdict');
  await follow('cards=6S9HKC9C6H&rules=open');
  await player.play('6H>9H');
  await see('.verdict + button');
  await stop('go-back', '.verdict');
  await player.press('w');
  await player.play('6H>6S', '9C>KC');
  await see('.panel .primary svg');
  await stop('slip', '.panel h2');

  await follow('cards=6D9HKC9C6H&rules=open');
  await button('page-more').click();
  await page.getByRole('switch', { name: say('guard-name') }).check();
  await button('page-close').click();
  for (const stops of ['1', '2']) {
    await player.play('6H>9H');
    await expect(page.locator('.status .marks')).toContainText(stops);
    await expect(player.piles).toHaveCount(5);
  }
  await stop('stopped', '.stop');
  await follow('deal=768043971&rules=open');
  await player.press('p');
  await player.play('4D>9D', '4D>2D');
  await see('.question');
  await stop('question', '.question');
  await player.press('p');
  await page.evaluate(() => (location.hash = 'lesson=6'));
  await player.play('8D>8H');
  await see('.panel .question');
  await stop('lesson-question', '.question');
  await button('page-leave').click();

  await player.press('g');
  await see('dialog h2');
  await stop('new-game');
  await choose('page-more-games', 'game-revenge-name');
  await stop('more-games');
  await choose('page-house-rules', 'last-named-name');
  await stop('house-rules');
  await page.getByRole('radio').first().check();
  await choose('page-own-deck');
  await button('page-start').click();
  await player.pick('6S', '9D', 'KH', '6H');
  await stop('picker');
  await button('page-advise-more').click();
  await expect(page.getByRole('list', { name: say('page-prospects') })).toContainText(/\d[.,]\d/);
  await stop('real-advice');
  await player.play('6H>6S');
  await see('[data-picker]');
  await stop('real-cards');
  await button('page-cards').click();
  await choose('page-set-typed');
  await page.locator('textarea').fill('AS 10h 7X');
  await expect(page.getByRole('status')).toContainText('7X');
  await stop('typed-cards');
  await button('page-close-review').click();
  await player.press('s');
  await player.chooseFile(exported(history(24)));
  await expect(page.getByRole('status')).toContainText('24');
  await page.locator('.categories button').nth(1).click();
  await see('dialog figure');
  await stop('statistics');
  await choose('page-past-games');
  await expect(button('page-earlier-games')).toBeAttached();
  await stop('past-games');
  await player.press('Escape', 'o');
  await page.getByRole('switch', { name: say('switch-show_tally-name') }).check();
  await stop('settings');
  await player.press('Escape', '?');
  for (const topic of ['rules', 'terms', 'tips', 'keys', 'about']) {
    await choose(`page-${topic}`);
    await stop(topic);
  }
  await player.press('Escape');

  await follow('deal=617&rules=relaxed');
  await tap('JD');
  await see('.preview');
  await stop('relaxed');
  await follow('cards=2H9C3H4H5H9D6H&rules=relaxed');
  await tap('4H');
  await see('.preview');
  await stop('four-moves');
  await follow('deal=617&rules=revenge');
  await stop('revenge');
  await follow('cards=AS2S3S&rules=lenient,last-card-2S');
  await player.play('deal', 'deal');
  await stop('last-card-and-tally');

  await follow('cards=KSQSQH&rules=open');
  await player.play('QS>KS', 'QH>QS');
  await expect(page.locator('.skill')).toContainText(/\w/);
  await page.evaluate(() => (location.hash = 'deal=x'));
  await expect(page.getByRole('alert')).toHaveCount(2);
  await stop('win-and-warning');
}
