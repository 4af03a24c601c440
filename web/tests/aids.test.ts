// What the table shows before a move: the plan, previews, the tally and the arrows.
import type { Locator } from '@playwright/test';
import type { Card } from '../src/generated';
import { messagesOf } from './support/catalogue.ts';
import { pictureOf } from './support/picture.ts';
import type { Player } from './support/player.ts';
import { boxOf, middleOf } from './support/pointer.ts';
import { expect, test } from './support/test.ts';

const EXAMPLE = 'cards=6S9HKC9C6H&rules=open';

const previews = ({ page }: Player) =>
  page
    .locator('.preview')
    .evaluateAll((rows) =>
      rows.map((row) =>
        [...row.querySelectorAll<HTMLElement>('[data-small]')].map((it) => it.dataset.small).join(),
      ),
    );

/** Puts a finger on a pile. The function returned lifts it, a second later by the page's clock. */
async function hold(player: Player, card: Card) {
  const devtools = await player.page.context().newCDPSession(player.page);
  const [point, timestamp] = [await middleOf(player.pile(card)), Date.now() / 1000];
  const send = 'Input.dispatchTouchEvent';
  await devtools.send(send, { type: 'touchStart', touchPoints: [point], timestamp });
  return () => devtools.send(send, { type: 'touchEnd', touchPoints: [], timestamp: timestamp + 1 });
}

test('the plan signs and names the sweepers, and is not help', async ({ player, page }) => {
  await player.open('deal=617&rules=open');
  await player.button('Show the plan').click();
  await expect(page.locator('.plan')).toContainText('Your sweepers are the');
  const sweepers = page.getByRole('button', { name: /\d, sweeper/ });
  const cardsOf = (piles: Locator) => piles.evaluateAll((all) => all.map((it) => it.dataset.card));
  const { inked } = pictureOf(player);
  await expect(sweepers).toHaveCount(4);
  expect(await inked('#eadcff')).toEqual(await cardsOf(sweepers));
  expect(await inked('#c9d2e4')).toEqual(await cardsOf(player.button(/behind a sweeper/)));
  const lift = await hold(player, 'QH');
  await expect.poll(() => previews(player)).toHaveLength(1);
  await lift();
  await expect(page.locator('.plan'), 'a hold keeps the sweepers').toContainText('kings');
  await player.play('QH>2H');
  await expect(page.locator('.status')).not.toContainText('with the coach');
  await player.press('p');
  await expect(sweepers).toHaveCount(0);
});

test('hovering and choosing show the rows ahead, and the cards stay still', async ({ player }) => {
  await player.open(EXAMPLE);
  const before = await boxOf(player.pile('9C'));
  await player.pile('9C').hover();
  await expect.poll(() => previews(player)).toEqual(['6S,9H,9C,6H']);
  await expect(player.page.locator('.preview p').getByRole('img')).toHaveCount(4);
  await player.pile('9C').click();
  await expect.poll(() => previews(player)).toEqual([]);
  await player.press('u');
  expect(await boxOf(player.pile('9C'))).toEqual(before);

  await player.open('cards=6S9HKH6H&rules=open');
  const still = await boxOf(player.pile('6S'));
  await player.pile('6H').click();
  await expect.poll(() => previews(player)).toEqual(['6S,9H,6H', '6H,9H,KH']);
  await player.pile('6S').hover();
  await expect.poll(() => previews(player)).toEqual(['6H,9H,KH']);
  expect(await boxOf(player.pile('6S'))).toEqual(still);
});

test('every move of a pile has its preview', async ({ player }) => {
  await player.open('cards=2H9C3H4H5H9D6H&rules=relaxed');
  await player.pile('4H').click();
  await expect.poll(() => previews(player)).toHaveLength(4);
});

test('a hint is an arrow, and its piles are named for it', async ({ player }) => {
  await player.open('cards=2S9H9D3S&rules=open');
  await player.press('h', 'h');
  await expect(player.button(/, the pile to move/)).toHaveCount(1);
  const target = player.button(/, where it goes/);
  await expect(target).toHaveCount(1);
  expect(await pictureOf(player).pointedAt()).toContain(await target.getAttribute('data-card'));
});

test('the board draws whatever marks and arrows the session sends', async ({ player, page }) => {
  await page.addInitScript(() => {
    const parse = JSON.parse;
    JSON.parse = (text) => {
      const value = parse(text);
      if (!value?.view) return value;
      value.view.board.marks = [{ card: '9H', kind: 'warning', words: 'in danger', label: '+12' }];
      value.view.board.arrows = [
        { from: 'QS', to: '6D', kind: 'warning', words: 'no way back' },
        { from: '7H', to: '4H', kind: 'target', words: 'far off' },
      ];
      return value;
    };
  });
  await player.open('deal=617&rules=open');
  const { inked } = pictureOf(player);
  expect(await inked('#ffe1db')).toEqual(['9H']);
  expect(await inked('var(--soft)')).toContain('9H');
  expect(await inked('var(--alert)')).toContain('6D');
  expect(await inked('var(--aim)')).toContain('4H');
  await expect(player.pile('9H')).toHaveAccessibleName(/in danger/);
  await expect(player.pile('QS')).toHaveAccessibleName(/no way back/);
});

test('Settings lists every switch of the session that has no other place', async ({
  player,
  page,
}) => {
  await player.open(EXAMPLE);
  await player.press('o');
  const names = [...messagesOf('en')].filter(([id]) => /^switch-.*-name$/.test(id));
  for (const [id, name] of names) {
    const count = /show_plan|show_verdict/.test(id) ? 0 : 1;
    await expect(page.getByRole('switch', { name })).toHaveCount(count);
  }
  expect(names.length).toBeGreaterThan(5);
});

test.describe('a finger', () => {
  test.use({ hasTouch: true, isHasty: true });

  test('held on a card marks its rank, and moves nothing', async ({ player }) => {
    await player.open(EXAMPLE);
    const lift = await hold(player, '9C');
    await expect(player.button(/, marked/)).toHaveCount(2);
    expect(await previews(player)).toEqual(['6S,9H,9C,6H']);
    await lift();
    await expect.poll(() => previews(player)).toEqual([]);
    await player.expectRow('6S 9H KC 9C 6H');
  });
});

test('the tally counts what is to come, and the arrows can be hidden', async ({ player, page }) => {
  await player.open('cards=AS2S2H3H');
  await player.play('deal', 'deal');
  const { arrows } = pictureOf(player);
  expect(await arrows()).toEqual(['2S']);
  await player.press('o');
  await player.switchOn('Cards to come');
  await player.switchOn('Hide the arrows');
  await player.press('Escape');
  expect(await arrows()).toEqual([]);
  await expect(player.pile('2S')).not.toHaveAccessibleName(/moves onto/);
  const tally = page.getByRole('img', { name: /^To come: .*hearts 2/ });
  await expect(tally.locator('p:not(.gone)')).toHaveText(['2', '21', '31']);
});

test('arrows that the first release switched off stay off', async ({ player, context }) => {
  await context.addInitScript(() => {
    const look = { taught: true, showMoves: false };
    if (location.protocol !== 'http:') return;
    localStorage.setItem('accordion.settings', JSON.stringify({ version: 1, look }));
  });
  await player.open(EXAMPLE);
  await player.press('o');
  await expect(player.page.getByRole('switch', { name: 'Hide the arrows' })).toBeChecked();
});
