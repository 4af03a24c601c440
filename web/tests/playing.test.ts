import { NOON, played, viewOf, WIN_617 } from './support/engine.ts';
import { pictureOf } from './support/picture.ts';
import { drag, middleOf, presser } from './support/pointer.ts';
import { expect, test } from './support/test.ts';

const CLASSIC = played(3, 'classic', NOON);
/** 6♥ may slide onto 9♥ or leap onto 6♠. */
const FORK = 'cards=6SKC9H6H&rules=open';

test('a whole game by mouse', async ({ player }) => {
  await player.open('deal=617&rules=open');
  const { click } = await presser(player);
  for (const [done, action] of WIN_617.entries()) {
    const [mover = '', covered = ''] = action.split('>');
    await click(await middleOf(player.pile(mover)));
    if (await player.isChoosing()) await click(await middleOf(player.pile(covered)));
    await expect(player.piles).toHaveCount(51 - done);
  }
  await expect(player.result).toContainText('you win');
  await expect(player.result).toContainText('A new best!');
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true, isMobile: true, isHasty: true });

  test('a whole game by touch', async ({ player }) => {
    await player.open('deal=3');
    const { tap } = await presser(player);
    for (const action of CLASSIC.line) {
      const [mover = '', covered] = action.split('>');
      await tap(covered ? player.pile(mover) : player.stock);
      if (covered && (await player.isChoosing())) await tap(player.pile(covered));
      await expect(player.heard).toContainText(covered ? 'Moved' : 'Dealt');
    }
    await expect(player.result).toContainText(`${CLASSIC.piles} piles`);
  });

  test('ten fast taps on the stock deal ten cards and do not zoom', async ({ player, page }) => {
    await player.open('deal=3&rules=lenient');
    const { tap } = await presser(player);
    for (let taps = 0; taps < 10; taps++) await tap(player.stock, 90);
    await expect(player.piles).toHaveCount(10);
    expect(await page.evaluate(() => visualViewport?.scale)).toBe(1);
    // Chromium never zooms a page that fits; Safari goes by this property.
    await expect(player.stock).toHaveCSS('touch-action', 'manipulation');
  });
});

test('a whole game by keyboard, with focus never lost', async ({ player, page }) => {
  await player.open('deal=3');
  const focused = () =>
    page.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      return (document.activeElement as HTMLElement).dataset.card;
    });
  for (const action of CLASSIC.line) {
    const [mover, covered] = action.split('>');
    if (!covered) {
      await player.press('Space');
      continue;
    }
    for (let presses = 0; (await focused()) !== mover; presses++) {
      expect(presses).toBeLessThan(52);
      await player.press('Shift+ArrowLeft');
    }
    await player.press('Enter');
    if (await player.isChoosing()) {
      if ((await focused()) !== covered) await player.press('ArrowLeft');
      await player.press('Enter');
    }
    await expect(page.locator(':focus')).toHaveCount(1);
  }
  await expect(player.result.getByRole('heading')).toBeFocused();
  await expect(player.result).toContainText(`${CLASSIC.piles} piles`);
});

test('Enter moves the card just dealt, even before the focus has reached it', async ({
  player,
  page,
}) => {
  await player.open('cards=AS9H2H3D');
  await player.play('deal', 'deal');
  await player.pile('AS').focus();
  await page.evaluate(async () => {
    for (const key of [' ', 'Enter']) {
      document.activeElement?.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
      await Promise.resolve();
    }
  });
  await player.expectRow('AS 2H');
  await expect(player.pile('2H')).toBeFocused();
});

test('a screen reader hears piles, moves and the result', async ({ player }) => {
  await player.open(FORK);
  await expect(player.pile('6H')).toHaveAccessibleName(
    'six of hearts, pile 4 of 4, moves onto nine of hearts or six of spades',
  );
  await player.pile('6H').dispatchEvent('click');
  await expect(player.heard).toHaveText('Move six of hearts onto nine of hearts or six of spades?');
  await expect(player.pile('9H')).toBeFocused();
  await player.pile('6S').dispatchEvent('click');
  await expect(player.page.getByRole('log')).toContainText(
    'Moved six of hearts onto six of spades. Game over. 3 piles',
  );
});

test('a drag moves a pile, and an illegal one says why', async ({ player }) => {
  await player.open(FORK);
  await drag(player, player.pile('6H'), player.pile('KC'));
  await expect(player.heard).toContainText('two places away');
  await player.expectRow('6S KC 9H 6H');
  await drag(player, player.pile('6H'), player.pile('6S'));
  await player.expectRow('6H KC 9H');
});

test('a pile can be dropped on the fold of one in the line above', async ({ player, page }) => {
  await player.open('deal=617&rules=open');
  await drag(player, player.pile('JD'), page.locator('[data-fold="JH"]'));
  await expect(player.heard).toContainText('Moved jack of diamonds onto jack of hearts');
});

test('a tap or a key that cannot move says why', async ({ player }) => {
  await player.open('cards=6SKC9C6H&rules=open');
  await player.pile('KC').click();
  await expect(player.said).toContainText('has no match to move onto');
  await player.press('End', '1');
  await expect(player.said).toContainText('share neither suit nor rank');
  await player.press('ArrowLeft', '2');
  await expect(player.heard).toContainText(/one or three|1 or 3/);
  await player.press('3');
  await expect(player.said).toContainText('no pile three places to the left');
  await player.expectRow('6S KC 9C 6H');
});

test.describe('with animation', () => {
  test.use({ reducedMotion: 'no-preference' });

  for (const [rules, line] of [
    ['deal=617&rules=open', WIN_617.slice(0, 12)],
    ['deal=3', ['deal']],
  ] as const) {
    test(`fifty rapid undos and redos leave the screen equal to the engine: ${rules}`, async ({
      player,
      page,
    }) => {
      await player.open(rules);
      await player.press('o');
      await player.switchOn('Auto deal');
      await player.switchOn('Auto move');
      await player.press('Escape');
      await player.play(...line);
      await page.evaluate(async (keys) => {
        for (const [index, key] of [...keys].entries()) {
          document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
          await new Promise((resolve) => setTimeout(resolve, (index * 7) % 40));
        }
      }, 'uuuruurrur'.repeat(5));
      const { piles } = viewOf(await player.savedGame()).board;
      await player.expectRow(piles.map((pile) => pile.card));
      await player.rest();
      expect(await player.row()).toEqual(piles.map((pile) => pile.card));
      expect(await pictureOf(player).inked('var(--card)')).toEqual(await player.row());
    });
  }
});

test('a move is drawn at once if motion is reduced, and otherwise over several frames', async ({
  player,
  page,
}) => {
  await player.open('cards=AS2S3S4S&rules=open');
  const picturesAfter = async (card: string) => {
    await player.rest();
    return player.pile(card).evaluate(async (pile: HTMLElement) => {
      const [canvas, pictures] = [document.querySelector('canvas'), new Set()];
      const before = canvas?.toDataURL();
      pile.click();
      do {
        await new Promise(requestAnimationFrame);
        pictures.add(canvas?.toDataURL());
      } while (canvas?.dataset.moving);
      pictures.delete(before);
      return pictures.size;
    });
  };
  const calm = await picturesAfter('2S');
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  // A slow machine paints one pile a frame, but flights last at least five frames.
  expect(calm).toBeLessThanOrEqual(3);
  expect(await picturesAfter('3S')).toBeGreaterThanOrEqual(5);
});

test('honest mode refuses help, and free move reaches two places', async ({ player }) => {
  await player.open();
  await player.button('New game').click();
  await player.choose('Open', 'Number');
  await player.page.getByLabel('Deal number').fill('617');
  await player.choose('More games');
  await player.page.getByText('House rules').click();
  await player.button('2').click();
  await player.switchOn('Honest mode');
  await player.button('Start').click();
  await player.pile('8S').focus();
  await player.press('ArrowLeft', '2');
  await expect(player.heard).toContainText('Moved three of diamonds onto jack of diamonds');
  await player.press('u');
  await expect(player.said).toContainText('Honest mode has no undo');
  await player.press('h');
  await expect(player.said).toContainText('Honest mode has no hints');
  await expect(player.piles).toHaveCount(51);
});

test('a rank can be marked', async ({ player, page }) => {
  await player.open('deal=617&rules=open');
  await player.pile('7D').click({ button: 'right' });
  await expect(page.getByRole('button', { name: /^seven.*, marked/ })).toHaveCount(4);
  await player.button('More').click();
  await player.button('7').click();
  await expect(page.getByRole('button', { name: /, marked/ })).toHaveCount(0);
});

test('Space deals after a click on a tool, and presses one that was tabbed to', async ({
  player,
}) => {
  await player.open('cards=AS5H9D2C&rules=lenient');
  await player.press('Space', 'Space');
  await player.button('Undo').click();
  await player.press('Space', 'Space');
  await player.expectRow('AS 5H 9D');
  await player.press('Tab');
  await player.button('Undo').press('Space');
  await player.expectRow('AS 5H');
});
