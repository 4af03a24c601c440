// Every input does what the player meant by it, and nothing else.
import {
  exported,
  history as pastGames,
  NOON,
  played,
  SLIP_1_1,
  viewOf,
} from './support/engine.ts';
import { pictureOf } from './support/picture.ts';
import { boxOf, drag, middleOf, presser } from './support/pointer.ts';
import { expect, test } from './support/test.ts';

/** 6♥ may slide onto 9♥ or leap onto 6♠. */
const FORK = 'cards=6SKC9H6H&rules=open';

test('with a pile chosen, a tap on another says why it cannot go there', async ({ player }) => {
  await player.open('deal=617&rules=open');
  await player.pile('7S').click();
  await player.pile('2C').click();
  await expect(player.heard).toContainText(/two of clubs is .*(places away|to the right)/i);
  expect(await player.actions()).toEqual([]);
  await player.pile('2C').click();
  expect(await player.actions()).toEqual(['2C>2S']);
});

test('a drop goes to the card under it, or is refused', async ({ player }) => {
  await player.open('deal=617&rules=open');
  const { x, y, height } = await boxOf(player.pile('4C'));
  await drag(player, player.pile('8D'), { x: x + 1, y: y + height / 2 });
  await expect(player.heard).toContainText('four of clubs');
  expect(await player.actions()).toEqual([]);
});

test('a pile dragged away and back again stays where it was', async ({ player }) => {
  await player.open('cards=AS2S9H&rules=open');
  const [home, away] = [await middleOf(player.pile('2S')), await middleOf(player.pile('9H'))];
  await drag(player, player.pile('2S'), away, home);
  expect(await player.actions()).toEqual([]);
  expect(await middleOf(player.pile('2S'))).toEqual(home);
});

test('a stuck pile hides neither the arrows nor a hint', async ({ player }) => {
  await player.open('cards=3D2C8S4C5C9HKDAH&rules=lenient');
  await player.play('deal', 'deal', 'deal', 'deal', 'deal');
  await player.pile('8S').click();
  expect(await pictureOf(player).arrows()).toContain('5C');
  await player.open('cards=3D2C8S4C5C9HKDAH');
  await player.play('deal', 'deal', 'deal', 'deal', 'deal');
  await player.pile('8S').click();
  await player.button('Hint').click();
  await expect.poll(pictureOf(player).advised).toHaveLength(1);
});

test('a hint puts down the chosen pile, and has colours of its own', async ({ player }) => {
  await player.open(FORK);
  await player.pile('6H').click();
  const { advised, aimed } = pictureOf(player);
  expect(await aimed()).toEqual(['6S', '9H', '6H']);
  await player.button('Hint').click();
  await expect.poll(advised).toHaveLength(1);
  expect(await player.isChoosing()).toBe(false);
  expect(await aimed()).toEqual([]);
});

test('a fold takes a first tap', async ({ player, page }) => {
  await player.open('deal=617&rules=open');
  const { piles } = viewOf(await player.savedGame()).board;
  const folded = await page
    .locator('[data-fold]')
    .evaluateAll((all) => all.map((fold) => fold.dataset.fold));
  const pile = piles.find(({ card, targets }) => targets.length === 1 && folded.includes(card));
  await page.locator(`[data-fold="${pile?.card}"]`).click();
  expect(await player.actions()).toEqual([pile?.targets[0]?.action]);
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true, isMobile: true });

  test('a tap does one thing, whatever comes to lie under the finger', async ({ player, page }) => {
    await player.open('cards=AS2S9H5D&rules=lenient');
    await player.play('deal');
    await page.locator('.next').tap();
    await player.expectRow('AS 2S');
    await player.pile('2S').tap();
    await player.expectRow('2S');
    expect(await player.actions()).toEqual(['deal', 'deal', '2S>AS']);
  });
});

test.describe('with quick play', () => {
  test.use({ reducedMotion: 'no-preference' });

  test.beforeEach(async ({ player, page }) => {
    await page.clock.install();
    await player.open('deal=1');
    await player.press('o');
    await player.switchOn('Auto deal');
    await player.switchOn('Auto move');
    await player.press('Escape');
    await page.clock.pauseAt(Date.now() + 3_600_000);
  });

  for (const key of ['1', '3', 'Enter', 'Space']) {
    test(`${key} during the steps only skips to their end`, async ({ player }) => {
      await player.page.evaluate(() => (location.hash = 'deal=21'));
      await expect(player.stock).toContainText('52');
      await player.press('Space');
      await expect(player.piles).toHaveCount(1);
      const saved = await player.savedGame();
      const { piles, stock } = viewOf(saved).board;
      await player.press(key);
      await expect(player.stock).toContainText(String(stock));
      await expect(player.pile(piles.at(-1)?.card ?? '')).toBeAttached();
      expect(await player.savedGame()).toBe(saved);
      await expect(player.said.locator('p')).toHaveCount(0);
    });
  }
});

test.describe('a double tap', () => {
  test.use({ isHasty: true });

  test('that is sloppy makes one move', async ({ player }) => {
    await player.open('cards=AS2S3S4S5S6S7S8S&rules=open');
    const { click } = await presser(player);
    const point = await middleOf(player.pile('2S'));
    await click(point, 1000, 9);
    await expect(player.piles).toHaveCount(7);
    await click({ x: point.x + 5, y: point.y + 4 }, 250, -9);
    expect(viewOf(await player.savedGame()).board.piles).toHaveLength(7);
    await click(point);
    await expect(player.piles).toHaveCount(6);
  });

  test('on Autoplay does not fall through the sheet', async ({ player, page }) => {
    await page.context().route('**/worker-*', () => undefined);
    await player.open('deal=617&rules=open');
    const { click } = await presser(player);
    await click(await middleOf(player.button('More')));
    const point = await middleOf(player.button('Autoplay'));
    await click(point);
    await click(point, 150);
    await expect(player.button('Pause')).toBeVisible();
    expect(await player.isChoosing()).toBe(false);
    expect(await player.actions()).toEqual([]);
  });

  test('on Show answer does not press Best line', async ({ player }) => {
    await player.open('cards=6S9HKC9C6H&rules=open');
    await player.play('6H>9H', '6H>6S', '9C>KC');
    await player.press('v');
    await player.button(/^Move 1: .*a mistake/).press('Enter');
    const { click } = await presser(player);
    const point = await middleOf(player.button('Show answer'));
    await click(point);
    await click(point, 150);
    await expect(player.button('Best line')).toHaveAttribute('aria-pressed', 'false');
  });
});

for (const [width, height] of [
  [320, 568],
  [1200, 800],
] as const) {
  test(`a late tap on Deal leaves the result alone at ${width} px`, async ({ player, page }) => {
    await page.setViewportSize({ width, height });
    await player.open('cards=AS5H9D');
    await player.play('deal', 'deal');
    const point = await middleOf(player.stock);
    await player.stock.click();
    await player.button('Next game').click({ trial: true });
    await page.mouse.click(point.x, point.y);
    await expect(player.result).toContainText('3 piles');
    await expect(player.button('Copied')).toHaveCount(0);
  });
}

test('a deal that could not be found does not arrive later', async ({ player, page, context }) => {
  await context.route('**/worker-*', (route) => route.abort());
  await player.open('cards=AS2S3S&rules=open');
  await player.button('New game').click();
  await player.choose('Winnable');
  await player.button('Start').click();
  await expect(player.said).toContainText('could not answer');
  await context.unrouteAll();
  await player.press('w');
  await expect(page.locator('.verdict')).toHaveText('Winnable');
  await player.play('2S>AS', '3S>2S');
  await expect(player.result).toContainText(/choice|chose/);
  await player.expectRow('3S');
});

for (const button of ['Stop', 'Pause']) {
  test(`${button} drops the move that the coach is working out`, async ({ player, context }) => {
    const held = new Promise<() => Promise<void>>((resolve) => {
      void context.route('**/worker-*', (route) => resolve(() => route.continue()), { times: 1 });
    });
    await player.open('cards=AS2S3S&rules=open');
    await player.press('a');
    const release = await held;
    await player.button(button).click();
    await release();
    await player.press('h');
    await expect(player.said).toContainText('Look at');
    await expect.poll(pictureOf(player).advised).toHaveLength(1);
    expect(await player.actions()).toEqual([]);
  });
}

test.describe('the keyboard', () => {
  test('deals after New game', async ({ player, page }) => {
    await player.open();
    await player.press('Tab');
    await player.button('New game').press('Enter');
    await player.button('Start').press('Enter');
    await player.press('Space');
    await expect(player.piles).toHaveCount(1);
    await expect(page.getByRole('dialog')).toHaveCount(0);
  });

  test('shows its cursor before Enter moves anything', async ({ player }) => {
    await player.open('cards=9HAS2S&rules=open');
    await player.press('Enter');
    expect(await pictureOf(player).cursor()).toEqual(['2S']);
    expect(await player.actions()).toEqual([]);
    await player.press('Enter');
    expect(await player.actions()).toEqual(['2S>AS']);
  });

  test('takes the focus from a clicked tool', async ({ player }) => {
    await player.open('cards=AS2S9H');
    await player.play('deal', 'deal');
    await player.button('Undo').click();
    await player.press('Space');
    expect(await pictureOf(player).cursor()).toEqual(['2S']);
    await player.press('Enter');
    await player.expectRow('2S');
  });

  test('follows a hint, with Caps Lock on', async ({ player, page }) => {
    await player.open('deal=617&rules=open');
    await player.press('Home', 'H', 'H');
    await expect(player.said).toContainText('onto');
    const [covered, mover] = await pictureOf(player).advised();
    const move = `${mover}>${covered}`;
    await player.press('Enter');
    if (await player.isChoosing()) await player.press('Enter');
    expect(await player.actions()).toEqual([move]);
    await player.press('S');
    await expect(page.getByRole('dialog', { name: 'Statistics' })).toBeVisible();
  });

  test('keeps the focus when the control that had it goes', async ({ player, page }) => {
    const cursor = page.locator('[data-card]:focus');
    await player.open('puzzle=1-1');
    await player.play(...SLIP_1_1);
    await expect(player.button('Take it back')).toBeEnabled();
    await player.button('Take it back').press('Enter');
    await expect(cursor).toHaveCount(1);

    await player.open('cards=AS2S9H&rules=open');
    await player.play('2S>AS');
    await expect(player.result.getByRole('heading')).toBeFocused();
    await player.button('Undo').press('Enter');
    await expect(cursor).toHaveCount(1);

    await player.import(exported(pastGames(21)));
    await player.choose('Past games');
    await player.button('Show earlier games').press('Enter');
    await expect(player.button('Show earlier games')).toHaveCount(0);
    await expect(page.locator('dialog :focus')).toHaveCount(1);
  });

  test('makes one move for a key held down', async ({ player, page }) => {
    await player.open('cards=AS2S3S4S&rules=open');
    await player.press('End');
    for (let repeats = 0; repeats < 3; repeats++) await page.keyboard.down('1');
    expect(await player.actions()).toEqual(['4S>3S']);
  });
});

test('Back closes a sheet, then the review, and then leaves', async ({ player, page }) => {
  await player.open('cards=AS2S&rules=open');
  await player.play('2S>AS');
  await player.button('Review').click();
  await player.menu('Settings');
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.getByRole('region', { name: 'Review' })).toBeVisible();
  await page.goBack();
  await expect(player.result).toBeVisible();

  await player.menu('Settings');
  await player.button('Close').click();
  await page.evaluate(() => history.back());
  await expect(page).toHaveURL('about:blank');
});

test('on a phone, a hint covers no pile', async ({ player, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await player.open('deal=9');
  for (const action of played(9, 'classic', NOON).line) {
    if (action !== 'deal' && (await player.piles.count()) >= 18) break;
    await player.play(action);
  }
  await player.press('h', 'h');
  await expect(player.said).toContainText('onto');
  const { y } = await boxOf(player.said.locator('.bubble'));
  const bottoms = () =>
    player.piles.evaluateAll((all) => all.map((pile) => pile.getBoundingClientRect().bottom));
  await expect.poll(async () => Math.max(...(await bottoms()))).toBeLessThanOrEqual(y);
});

test.describe('a newcomer', () => {
  test.use({ isNewcomer: true });

  test('can play the first lesson with Enter alone', async ({ player }) => {
    await player.open();
    for (const count of [4, 3, 2, 1]) {
      await player.press('Enter');
      if (await player.isChoosing()) await player.press('Enter');
      await expect(player.piles).toHaveCount(count);
    }
  });

  test('never sees a full stop on a line of its own', async ({ player, page }) => {
    await player.open();
    const parted = await page.locator('.task').evaluate((lesson: HTMLElement) => {
      const card = [...lesson.querySelectorAll('.card')].at(-1);
      const rest = new Range();
      rest.selectNodeContents(lesson);
      if (card) rest.setStartAfter(card);
      return Array.from({ length: 300 }, (_, more) => 120 + more).filter((width) => {
        lesson.style.width = `${width}px`;
        const stop = [...rest.getClientRects()].at(-1);
        return !card || !stop || stop.top >= card.getBoundingClientRect().bottom - 4;
      });
    });
    expect(parted).toEqual([]);
  });
});
