// Makes the committed pictures, and one of every screen in test-results/ to look over.
import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { NOON, played, WIN_617 } from '../tests/support/engine.ts';
import { expect, test } from '../tests/support/test.ts';
import { SIZES, tour } from '../tests/support/tour.ts';

/** Saves the page at rest, in 256 colours to keep the file small. */
async function portrait(page: Page, name: string) {
  await page.evaluate(() => (document.activeElement as HTMLElement).blur());
  await page.waitForTimeout(500);
  const image = sharp(await page.screenshot());
  await image.png({ colours: 256 }).toFile(`../docs/images/${name}`);
}

test.describe('for the README', () => {
  test.use({ colorScheme: 'dark' });

  test('desktop', async ({ player, page }) => {
    await page.setViewportSize({ width: 1200, height: 720 });
    await player.open('deal=617&rules=open');
    await player.play(...WIN_617.slice(0, 24));
    await player.press('h', 'h');
    await expect(player.said.getByRole('img').nth(1)).toBeVisible();
    await portrait(page, 'web-desktop.png');
  });

  test('phone', async ({ player, page }) => {
    await page.emulateMedia({ colorScheme: 'light' });
    await page.setViewportSize({ width: 390, height: 660 });
    await player.open('deal=3');
    await player.play(...played(3, 'classic', NOON).line.slice(0, 52));
    await player.press('h', 'h');
    await expect(player.said.getByRole('list')).toBeVisible();
    await portrait(page, 'web-phone.png');
  });
});

test('icons', async ({ page, site }) => {
  for (const size of [192, 512]) {
    await page.setViewportSize({ width: size, height: size });
    // Phones cut their own shape from a full square.
    await page.goto(`${site}icon.svg`);
    await page.locator('rect').evaluate((tile) => tile.removeAttribute('rx'));
    await page.screenshot({ path: `public/icon-${size}.png` });
  }
});

test.describe('every screen', () => {
  test.use({ isNewcomer: true });

  test('at each size, light and dark', async ({ player, page }) => {
    await tour(player, async (screen) => {
      for (const [name, size] of Object.entries(SIZES)) {
        await page.setViewportSize(size);
        for (const colorScheme of ['light', 'dark'] as const) {
          await page.emulateMedia({ colorScheme });
          await page.screenshot({
            path: `test-results/screens/${screen}-${name}-${colorScheme}.png`,
          });
        }
      }
      await page.setViewportSize(SIZES.phone);
    });
  });
});
