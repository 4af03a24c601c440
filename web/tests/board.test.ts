// The analysis board: side lines, real cards, and lines from elsewhere.
import { native } from './support/native.ts';
import { NOON, played } from './support/engine.ts';
import type { Player } from './support/player.ts';
import { expect, test } from './support/test.ts';

const TRAP = 'cards=6S9HKC9C6H&rules=open';
const LOSS = ['6H>9H', '6H>6S', '9C>KC'];
const WIN = ['9C>KC', '6H>6S', '9H>6H', '9C>9H'];

const prospects = ({ page }: Player) =>
  page.getByRole('list', { name: 'Where each move leads' }).getByRole('button');
const caption = ({ page }: Player) => page.locator('.caption');

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test('a side line outlasts a reload, and leaves the result as it was', async ({ player, page }) => {
  await player.open(TRAP);
  await player.play(...LOSS);
  await player.button('Review').click();
  await player.button(/^Move 3:/).click();
  await player.expectRow('6H KC 9C');
  await player.button(/^Move 1: .*a mistake/).click();
  await player.play(...WIN);
  await expect(caption(player)).toHaveText('The end: 1 pile.');
  await expect(page).toHaveURL(/&at=4/);
  await page.reload();
  await player.expectRow('9C');

  await page.goBack();
  await expect(player.result).toContainText('2 piles');
  await player.button('Review').click();
  await expect(prospects(player)).toHaveText([/wins$/, /2 piles$/]);
  await player.button('Lines and sharing').click();
  await player.button(/^From move 1, .*wins/).click();
  await player.press('End');
  await player.expectRow('9C');
  expect(await player.results()).toEqual([2]);
});

test('advice tells every move, and an undo tells the moves tried', async ({ player }) => {
  await player.open(`${TRAP}&at=0`);
  await player.press('h');
  await expect(prospects(player)).toHaveText([/wins$/, /2 piles$/]);
  await expect(player.pile('9C')).toHaveAccessibleName(/wins/);

  await player.open('cards=6D9HKC9C6H&rules=open');
  await player.play('6H>9H', '6H>6D', '9C>KC');
  await player.press('u', 'u', 'u');
  await expect(player.said).toContainText(/Tried here: .*\(2 piles\)/);
});

test('a link from the middle of a game opens there, but not in honest mode', async ({
  player,
  page,
}) => {
  await player.open(TRAP);
  await player.play('9C>KC');
  await player.button('More').click();
  await player.button('Copy a link to this position').click();
  const link = new URL(await page.evaluate(() => navigator.clipboard.readText())).hash.slice(1);
  await player.open(link);
  await expect(page.getByRole('region', { name: 'Analysis board' })).toBeVisible();
  await player.expectRow('6S 9H 9C 6H');

  await player.open(`${TRAP}&honest=1`);
  await player.open(link);
  await expect(player.said).toContainText('Honest mode has no analysis board');
});

test.describe('from a cold start', () => {
  test.use({ isNewcomer: true, isHasty: true, hasTouch: true });

  test('eight real cards get their advice in twelve taps', async ({ player, page }) => {
    await page.addInitScript(() => addEventListener('pointerup', () => (window.name += '.'), true));
    await player.open();
    await player.button('New game').tap();
    await page.getByRole('radio', { name: 'My cards' }).tap();
    await player.button('Start').tap();
    await player.rest();
    for (const card of '6S 7D 8D 6H 2C TD JS 4D'.split(' '))
      await page.locator(`[data-pick="${card}"]`).tap();
    await player.button('Advice: more to come').tap();
    await expect(caption(player)).toContainText('all 44 others are still to come');
    await expect(prospects(player)).toHaveText(Array(3).fill(/piles expected/));
    expect(await page.evaluate(() => window.name.length)).toBe(12);
  });
});

test('a whole real game is followed, with a slip corrected, and then reviewed', async ({
  player,
  page,
}) => {
  const [deck = [], { line, piles }] = [native.deals['617']?.slice(), played(617, 'classic', NOON)];
  await player.open();
  await player.setUp();
  await player.button(/^Follow a game/).click();
  await player.pick(deck.at(-1) ?? '');
  await player.button('Cards').click();
  await page.getByRole('list', { name: 'Row' }).getByRole('button').click();
  await player.pick(deck.shift() ?? '');
  await player.button('Advice: more to come').click();
  for (const [step, action] of line.entries()) {
    if (step > 0) await (action === 'deal' ? player.pick(deck.shift() ?? '') : player.play(action));
    if (step !== 40) continue;
    await expect(page).toHaveURL(/&at=41/);
    await page.reload();
  }
  await player.button('Review this line').click();
  await expect(page.getByRole('region', { name: 'Review' })).toContainText(`${piles} piles, par`);
});

test('pasted moves are played whole or not at all, and copied ones read back', async ({
  player,
  page,
}) => {
  async function paste(text: string) {
    await page.getByRole('textbox', { name: 'Moves from elsewhere' }).fill(text);
    await player.button('Play them').click();
  }
  await player.open('cards=4D8SQC8C4S&rules=open&at=0');
  await player.button('Lines and sharing').click();
  await paste('8c-qc <b>4s-4d');
  await expect(page.getByRole('alert')).toContainText(/Move 2, .*<b.* Nothing was played/);
  await paste('1. 8♣ onto Q♣\n2. 4s3');
  await player.expectRow('4S 8S 8C');
  await player.button('Lines and sharing').click();
  await player.button('Copy the moves').click();
  const list = await page.evaluate(() => navigator.clipboard.readText());

  await player.open(`${TRAP}&at=0`);
  await player.button('Lines and sharing').click();
  await paste(list);
  await player.expectRow('4D 8S QC 8C 4S');
  await player.press('End');
  await player.expectRow('4S 8S 8C');

  const claim = { format: 'accordion-solve/1', result: 'win', moves: LOSS };
  await player.button('Lines and sharing').click();
  await player.chooseFile(JSON.stringify({ ...claim, deal: { cards: '6S 9H KC 9C 6H' } }));
  await expect(caption(player)).toContainText('claims a win, but it is not one');
});
