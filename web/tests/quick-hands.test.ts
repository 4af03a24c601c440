// Typed cards, flicks, and the row on one line.
import { WIN_617 } from './support/engine.ts';
import { boxOf, drag, middleOf } from './support/pointer.ts';
import { expect, test } from './support/test.ts';

/** 6♥ can slide onto K♥ or leap onto 6♠. */
const CHOICE = 'cards=6S9DKH6H2C&rules=open';

test('a game is won by typing its cards, and nothing moves before Enter', async ({
  player,
  page,
}) => {
  await player.open('deal=617&rules=open');
  await player.press('/', 'a', 'Enter', 'q', 'h');
  expect(await player.actions()).toEqual([]);
  for (const move of WIN_617) {
    const [[mover = '', covered = ''], row] = [move.split('>'), await player.row()];
    await page.keyboard.type(mover.toLowerCase() + (row.indexOf(mover) - row.indexOf(covered)));
    await player.press('Enter');
    await expect(player.piles).toHaveCount(row.length - 1);
  }
  await expect(player.result).toContainText('you win');
});

test('a rank that is no other key begins typing, and Escape ends it', async ({ player }) => {
  await player.open(CHOICE);
  await player.press('6', 'h', '1', 'Enter');
  await player.expectRow('6S 9D 6H 2C');
  await player.press('u', 'Escape', 'h');
  await expect(player.said).toContainText('Look at');
});

for (const [way, x, y, row] of [
  ['left', -0.45, 0, '6S 9D 6H 2C'],
  ['up', 0, -0.9, '6H 9D KH 2C'],
  ['down', 0, 0.9, '6S 9D KH 6H 2C'],
] as const) {
  test(`a flick ${way} leaves ${row}`, async ({ player }) => {
    await player.open(CHOICE);
    const [from, { width }] = [await middleOf(player.pile('6H')), await boxOf(player.pile('6H'))];
    await drag(player, player.pile('6H'), { x: from.x + x * width, y: from.y + y * width });
    await player.expectRow(row);
  });
}

test('a wide screen can show all the piles on one line, and each takes its own click', async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await player.open('deal=617&rules=open');
  await player.menu('Settings');
  await player.switchOn('One line');
  await player.press('Escape');
  const lines = () =>
    player.piles.evaluateAll((all: HTMLElement[]) => new Set(all.map((it) => it.offsetTop)).size);
  await expect.poll(lines).toBe(1);
  await player.pile('QH').click();
  await drag(player, player.pile('KH'), player.pile('QH'));
  await expect.poll(() => player.actions()).toEqual(WIN_617.slice(0, 2));
  await page.setViewportSize({ width: 360, height: 640 });
  await expect.poll(lines).toBeGreaterThan(1);
});
