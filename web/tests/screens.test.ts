import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { WIN_617 } from './support/engine.ts';
import { pictureOf } from './support/picture.ts';
import { expect, test } from './support/test.ts';
import { SIZES, tour } from './support/tour.ts';

const LEAST_TARGET_PX = 44;

/** The controls of the header, the tabs' pages, practice and any sheet that are too small. */
async function smallTargets(page: Page): Promise<string[]> {
  const places = 'header, dialog, [aria-label=Learn], [aria-label=Daily], [aria-label=Task]';
  const controls = page.locator(places).locator('button, a, input, textarea, summary, select');
  expect(await controls.count()).toBeGreaterThan(0);
  return controls.evaluateAll((controls, least) => {
    return controls.flatMap((control) => {
      const target = control.closest('label') ?? control;
      const { width, height } = target.getBoundingClientRect();
      const isSmall = target.checkVisibility() && Math.min(width, height) < least - 0.01;
      return isSmall ? `${target.textContent.trim()}: ${width}×${height}` : [];
    });
  }, LEAST_TARGET_PX);
}

for (const [size, colorScheme] of [
  ['narrow', 'light'],
  ['desktop', 'dark'],
] as const) {
  test.describe(`${size}, ${colorScheme}`, () => {
    test.use({ isNewcomer: true, viewport: SIZES[size], colorScheme });

    test('every screen passes axe, and is easy to tap', async ({ player, page }) => {
      await tour(player, async (screen) => {
        const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
        const faults = violations.flatMap(({ id, nodes }) =>
          nodes.map(({ html }) => `${id}: ${html}`),
        );
        expect.soft(faults, screen).toEqual([]);
        expect.soft(await smallTargets(page), screen).toEqual([]);
      });
    });
  });
}

test('all 52 piles can be read on a small phone, and grow as the row shrinks', async ({
  player,
}) => {
  await player.open('deal=617&rules=open');
  const boxes = () =>
    player.piles.evaluateAll((all) => all.map((pile) => pile.getBoundingClientRect()));
  const full = await boxes();
  expect(full).toHaveLength(52);
  for (const { left, right, bottom, width } of full) {
    expect(left >= 0 && right <= 360 && bottom <= 640 && width >= 34).toBe(true);
  }
  await player.play(...WIN_617.slice(0, 36));
  expect((await boxes())[0]?.width).toBeGreaterThan(55);
});

test('the theme and four-colour suits are kept', async ({ player, page }) => {
  await player.open('cards=ACADAHAS&rules=open');
  const { inked } = pictureOf(player);
  const suits = () => Promise.all(['#0e6434', '#1553b3', '#b8271f', '#1c2430'].map(inked));
  expect(await suits()).toEqual([[], [], ['AD', 'AH'], ['AC', 'AS']]);
  await player.menu('Settings');
  await expect(page.getByRole('switch', { name: 'Sound' })).not.toBeChecked();
  await player.switchOn('Sound');
  await player.switchOn('Four-colour suits');
  await player.choose('Dark');
  expect(await suits()).toEqual([['AC'], ['AD'], ['AH'], ['AS']]);
  expect(await inked('#fbf6ea')).toHaveLength(4);
  await page.reload();
  await expect.poll(suits).toEqual([['AC'], ['AD'], ['AH'], ['AS']]);
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  await player.play('AD>AC', 'AH>AD', 'AS>AH');
  await expect(player.result).toContainText('you win');
});

test('every pile is painted in a very short window, and after a wide one narrows', async ({
  player,
  page,
}) => {
  await player.open('deal=617&rules=open');
  for (const [width, height] of [
    [480, 200],
    [2560, 900],
    [1800, 900],
  ] as const) {
    await page.setViewportSize({ width, height });
    await expect.poll(() => pictureOf(player).inked('var(--card)')).toHaveLength(52);
  }
});

for (const [colorScheme, theme] of [
  ['dark', 'Light'],
  ['light', 'Dark'],
] as const) {
  test(`${colorScheme} forced colours show the cursor under the ${theme} theme`, async ({
    player,
    page,
  }) => {
    await player.open('cards=9HAS2S&rules=open');
    await player.press('o');
    await player.choose(theme);
    await player.press('Escape', 'End');
    await page.emulateMedia({ colorScheme, forcedColors: 'active' });
    // The ink of the theme that suits the system's background.
    const ink = colorScheme === 'dark' ? '#f4efe1' : '#14302b';
    await expect.poll(pictureOf(player).ringed(ink)).toEqual(['2S']);
  });
}
