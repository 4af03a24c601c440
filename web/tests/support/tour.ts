import { expect } from '@playwright/test';
import { exported, history, NOON, played, SLIP_1_1, WIN_617 } from './engine.ts';
import type { Player } from './player.ts';

export const SIZES = {
  narrow: { width: 320, height: 568 },
  phone: { width: 360, height: 640 },
  landscape: { width: 740, height: 360 },
  tablet: { width: 820, height: 1180 },
  desktop: { width: 1440, height: 900 },
};

/** Takes a newcomer to every screen, and stops at each. */
export async function tour(player: Player, stop: (screen: string) => Promise<void>) {
  const { page } = player;
  await player.open('deal=3');
  await stop('lesson');
  await player.button('Skip').click();
  await stop('start');

  const { line } = played(3, 'classic', NOON);
  await player.play(...line.slice(0, 52));
  await player.press('h', 'h');
  await expect(player.said.locator('.bubble')).toBeVisible();
  await stop('hint');
  await player.button('More').click();
  await stop('tools');
  await player.press('Escape');
  await player.play(...line.slice(52));
  await expect(player.result).toContainText('The coach');
  await stop('result');
  await player.button('Review').click();
  await player.button(/^Mistake 1\b/).click();
  await stop('review');
  await player.button('Find a better move').click();
  await stop('mistake');

  await player.door('Learn').click();
  await expect(player.button('Continue')).toBeVisible();
  await stop('learn');
  await player.button(/^Level 1\b/).click();
  await player.play(...SLIP_1_1);
  await expect(player.button('Take it back')).toBeEnabled();
  await stop('puzzle');
  await player.door('Daily').click();
  await expect(player.button('Play today’s deal')).toBeVisible();
  await stop('daily');
  await player.button('Menu').click();
  await stop('menu');
  await player.press('Escape');

  await player.open('deal=617&rules=open');
  await stop('open');
  await player.play(...WIN_617.slice(0, 4));
  await player.press('w');
  await expect(page.locator('.verdict')).toHaveText('Winnable');
  await page
    .getByRole('button', { name: /moves onto .* or / })
    .last()
    .dispatchEvent('click');
  await stop('choosing');
  await player.press('Escape');

  await player.button('New game').click();
  await stop('new-game');
  await player.choose('More games', 'Revenge');
  await stop('more-games');
  await player.choose('House rules', 'Chosen');
  await stop('house-rules');
  await player.choose('Own deck');
  await page.getByLabel('Your cards').fill('AS 10h 7X');
  await expect(page.getByRole('status')).toContainText('7X');
  await stop('own-deck');
  await player.import(exported(history(24)));
  await expect(player.figure('Unaided games')).toHaveText(/^2\d$/);
  await stop('statistics');
  await player.choose('Past games');
  await expect(player.button('Show earlier games')).toBeAttached();
  await stop('past-games');
  await player.press('Escape', 'o');
  await stop('settings');
  await player.press('Escape', '?');
  for (const topic of ['Rules', 'Scoring', 'Tips', 'Keys', 'About']) {
    await player.choose(topic);
    await stop(topic.toLowerCase());
  }

  await player.open('deal=617&rules=relaxed');
  await stop('relaxed');
  await player.open('deal=617&rules=revenge');
  await stop('revenge');

  await player.open('cards=KSQSQH&rules=open');
  await player.play('QS>KS', 'QH>QS');
  await expect(player.result).toContainText(/choice|chose/);
  await page.evaluate(() => (location.hash = 'deal=x'));
  await expect(page.getByRole('alert')).toContainText(['link is broken', 'may clear']);
  await stop('win-and-warning');
}
