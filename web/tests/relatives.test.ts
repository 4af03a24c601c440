// Accordion's relatives and the house rules, of which the page knows nothing.
import { NOON, played, viewOf } from './support/engine.ts';
import { pictureOf } from './support/picture.ts';
import type { Player } from './support/player.ts';
import { boxOf, drag } from './support/pointer.ts';
import { expect, test } from './support/test.ts';

const title = ({ page }: Player) => page.getByRole('banner');

test('New game keeps the relatives behind More games, each with a sentence', async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await player.open();
  await player.button('New game').click();
  const body = page.locator('dialog .body');
  expect(await body.evaluate((body) => body.scrollHeight - body.clientHeight)).toBe(0);
  const relatives = page.getByRole('group', { name: 'relatives' }).getByRole('radio');
  await expect(relatives).toHaveCount(0);

  await player.choose('More games');
  await expect(relatives.first()).toBeChecked();
  expect(await relatives.count()).toBeGreaterThanOrEqual(4);
  for (const relative of await relatives.all()) {
    await expect(relative).toHaveAccessibleDescription(/\w+ \w+.*\.$/);
  }
  await player.choose('Open', 'Hard', 'More games', 'Relaxed');
  await expect(page.getByRole('dialog')).toContainText('not graded');
  await expect(page.getByRole('radio', { name: 'Hard' })).toHaveCount(0);
  await player.button('Start').click();
  await expect(title(player)).toContainText('Relaxed');

  await player.button('New game').click();
  await expect(page.getByRole('radio', { name: 'Relaxed', exact: true })).toBeChecked();
  await player.choose('Classic');
  await expect(relatives).toHaveCount(0);
});

test('house rules combine, and a last card that the deck lacks is refused in the form', async ({
  player,
  page,
}) => {
  await player.open();
  await player.button('New game').click();
  await player.choose('Open', 'More games');
  await page.getByText('House rules').click();
  await player.button('6').click();
  await player.choose('Two-way', 'Chosen', 'Q', '♥', 'My cards');
  await player.button('Start').click();
  await player.pick('2H', '3C', '4D', '5S', '6C', '7D', '8H');
  await player.button('Play as a deal').click();
  await expect(page.locator('.fault').getByRole('img', { name: 'queen of hearts' })).toBeVisible();
  await page.getByRole('list', { name: 'Row' }).getByRole('button').first().click();
  await player.pick('QH');
  await player.button('Play as a deal').click();
  await player.pile('QH').click();
  await player.expectRow('3C 4D 5S 6C 7D QH');
});

test.describe('a move to the right', () => {
  /** 6♥ may go one place to either side. */
  const BOTH = 'cards=KC6S6H9H2D&rules=relaxed';

  test('is shown, named and tapped like one to the left', async ({ player }) => {
    await player.open(BOTH);
    await expect(player.pile('6H')).toHaveAccessibleName(
      'six of hearts, pile 3 of 5, moves onto six of spades to its left or nine of hearts to its right',
    );
    expect(await pictureOf(player).arrows()).toEqual(['6S', '6H', '9H']);
    await player.pile('6S').click();
    await player.expectRow('KC 6S 9H 2D');
  });

  test('has a key, and a distance that fits both sides only asks', async ({ player }) => {
    await player.open(BOTH);
    await player.press('End', 'ArrowLeft', 'ArrowLeft', '1');
    expect(await player.actions()).toEqual([]);
    await player.press('7');
    expect(await player.actions()).toEqual(['6H>9H']);
  });

  for (const reach of [1, 3, 6]) {
    test(`crosses a line break by its fold, at a reach of ${reach}`, async ({ player, page }) => {
      await player.open(`deal=617&rules=open,reach-${reach},two-way`);
      const { piles } = viewOf(await player.savedGame()).board;
      const tops = await player.piles.evaluateAll((all) =>
        all.map((pile) => pile.getBoundingClientRect().y),
      );
      const [move] = piles.flatMap(({ targets }, from) =>
        targets.filter(({ place }) => (tops[place] ?? 0) > (tops[from] ?? 0)),
      );
      const [mover = '', covered = ''] = move?.action.split('>') ?? [];
      const from = await boxOf(player.pile(mover));
      const folds = await Promise.all(
        (await page.locator(`[data-fold="${covered}"]`).all()).map(boxOf),
      );
      const fold = folds.find(({ x, y }) => Math.abs(y - from.y) < 1 && x > from.x);
      if (!fold) throw new Error(`${covered} has no fold beside ${mover}`);
      await drag(player, player.pile(mover), {
        x: fold.x + fold.width / 2,
        y: fold.y + fold.height / 2,
      });
      expect(await player.actions()).toEqual([move?.action]);
    });
  }
});

test('the last card is in view from the stock to the review, and the wrong one is no win', async ({
  player,
  page,
}) => {
  await player.open('cards=AS2S3S&rules=lenient,last-card-2S');
  const last = page.locator('[data-last-card]');
  await expect(last).toContainText('still to come');
  await player.play('deal', 'deal', 'deal');
  await expect(player.pile('2S')).toHaveAccessibleName(/the last card/);
  expect(await pictureOf(player).crowned()).toEqual(['2S']);
  await player.play('3S>2S');
  await expect(player.heard).toContainText('two of spades is covered');
  await player.play('3S>AS');
  await expect(player.result).toContainText('1 pile');
  await expect(player.result).not.toContainText('you win');
  await player.button('Review').click();
  await expect(last).toBeInViewport();
});

for (const rules of ['revenge', 'relaxed', '23-skidoo', 'idle-year-1883']) {
  test.describe(rules, () => {
    test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

    test('has hints, a verdict, a review, statistics and links', async ({ player, page }) => {
      const game = played(617, rules, NOON);
      await player.open(`deal=617&rules=${rules}`);
      const heading = await title(player).locator('p').innerText();
      const [name = ''] = heading.split(' · ');
      const firstMove = game.line.findIndex((action) => action !== 'deal');
      await player.play(...game.line.slice(0, firstMove));
      await player.press('h', 'h');
      await expect.poll(async () => (await pictureOf(player).advised()).length).toBeGreaterThan(1);
      await player.press('w');
      await expect(page.locator('.verdict')).toHaveText(/^(Winnable|Not winnable)/);
      await player.press('w');

      await player.play(...game.line.slice(firstMove));
      await expect(player.result).toContainText(`${game.piles} piles`);
      await player.button('Review').click();
      await expect(page.getByRole('img', { name: /best result/ })).toBeVisible({
        timeout: 120_000,
      });
      await player.button('Lines and sharing').click();
      await player.button('Copy a link to this position').click();
      const link = await page.evaluate(() => navigator.clipboard.readText());
      await player.openStatistics();
      await page.getByRole('dialog').getByRole('button', { name }).click();
      await expect(page.getByRole('dialog').getByRole('heading', { name }).first()).toBeVisible();

      await player.open(new URL(link).hash.slice(1));
      await expect(title(player)).toContainText(heading);
      await player.press('End');
      await expect(player.piles).toHaveCount(game.piles);
    });
  });
}
