// One deal or puzzle in another site's frame.
import { AxeBuilder } from '@axe-core/playwright';
import { readFileSync } from 'node:fs';
import { WIN_1_1 } from './support/engine.ts';
import type { Player } from './support/player.ts';
import { expect, test } from './support/test.ts';

test.use({ isNewcomer: true, viewport: { width: 420, height: 640 } });

const MANUAL = readFileSync(new URL('../../docs/site.md', import.meta.url), 'utf8');
const [, SNIPPET = ''] = /```html\n(.*?)```/s.exec(MANUAL) ?? [];

/** Shows the manual's snippet with this link. Its page shares the game's storage, to watch it. */
async function embed({ page, site }: Player, link: string) {
  const body = SNIPPET.replace(/src="[^"]*"/, `src="${site}#${link}&embed=1"`);
  await page.route(`${site}host`, (route) => route.fulfill({ contentType: 'text/html', body }));
  const results: string[] = [];
  page.on('console', (line) => line.type() === 'log' && results.push(line.text()));
  await page.goto(`${site}host`);
  const traces = () =>
    page.evaluate(async () => ({
      stored: localStorage.length + sessionStorage.length + (await indexedDB.databases()).length,
      entries: history.length,
    }));
  const frame = page.frameLocator('iframe');
  const button = (name: string) => frame.getByRole('button', { name, exact: true });
  async function play(...line: string[]) {
    for (const [mover, covered] of line.map((move) => move.split('>'))) {
      await frame.locator(`[data-card="${mover}"]`).dispatchEvent('click');
      if (await frame.locator('[data-card][aria-pressed]').count()) {
        await frame.locator(`[data-card="${covered}"]`).dispatchEvent('click');
      }
    }
  }
  return { frame, button, play, results, traces };
}

test('a deal posts its result, and leaves no trace', async ({ player, page }) => {
  const { frame, button, play, results, traces } = await embed(player, 'cards=AS2S9H&rules=open');
  const { entries } = await traces();
  await button('More').click();
  await frame.getByRole('switch', { name: 'Live verdict' }).check();
  await expect(button('Next deal')).toHaveCount(0);
  await page.keyboard.press('Escape');
  await play('2S>AS');
  await expect.poll(() => results).toEqual(['cards=AS2S9H&rules=open 2 false true']);
  await player.press('n', 'g', 'l');
  await expect(frame.getByRole('region', { name: 'Result' })).toContainText('2 piles');
  await expect(frame.getByRole('dialog')).toHaveCount(0);
  await button('Review').click();
  await button('Close the board').click();
  expect(results).toHaveLength(1);
  expect(await traces()).toEqual({ stored: 0, entries });
});

test('a puzzle stands alone, and a broken link shows only its fault', async ({ player, page }) => {
  const { frame, button, play, results, traces } = await embed(player, 'puzzle=1-1');
  await expect(frame.getByRole('region', { name: 'Task' })).toContainText('same suit or rank');
  await play(...WIN_1_1);
  await expect.poll(() => results).toEqual(['puzzle=1-1 1 true false']);
  await expect(button('Try again')).toBeVisible();
  await expect(frame.getByRole('button', { name: /Next|Leave|game/ })).toHaveCount(0);
  expect((await traces()).stored).toBe(0);

  await page.locator('iframe').evaluate((frame: HTMLIFrameElement) => {
    frame.src = frame.src.replace('puzzle=1-1', 'deal=x');
  });
  await expect(frame.getByRole('alert')).toContainText('link is broken');
  await expect(frame.getByRole('group', { name: 'Piles' })).toHaveCount(0);

  await player.open('puzzle=1-1&embed=1');
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
});

test('a result neither scrolls the host nor takes its focus', async ({ player, page }) => {
  const { frame, play } = await embed(player, 'cards=AS2S&rules=open');
  await page.locator('iframe').evaluate((frame) => {
    frame.insertAdjacentHTML('beforebegin', '<input><div style="height: 500px"></div>');
  });
  await page.locator('input').focus();
  await play('2S>AS');
  await expect(frame.getByRole('region', { name: 'Result' })).toContainText(/choice|chose/);
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await expect(page.locator('input')).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(0);
});
