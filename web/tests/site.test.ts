// The site as a whole: its size, offline play, updates, and agreement with native code.
import type { Page } from '@playwright/test';
import { appendFileSync, cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { native } from './support/native.ts';
import { Player } from './support/player.ts';
import { DIST, expect, serve, test } from './support/test.ts';

const BUDGET_BYTES = 250_000;

const cached = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test.describe('a first visit', () => {
  test.use({ isNewcomer: true });

  test('needs at most 250 KB gzipped before the first move', async ({ player, page, site }) => {
    const fetched = new Set<string>();
    page.on('request', (request) => fetched.add(request.url().slice(site.length) || 'index.html'));
    await player.open();
    await player.play('9C>KC');
    await expect(player.piles).toHaveCount(4);
    const sizes = [...fetched].map((file) => gzipSync(readFileSync(join(DIST, file))).length);
    const total = sizes.reduce((sum, size) => sum + size);
    console.log(`${total} bytes gzipped in ${fetched.size} files before the first move`);
    expect([...fetched].filter((file) => file.endsWith('.wasm'))).toHaveLength(1);
    expect(total).toBeLessThanOrEqual(BUDGET_BYTES);
  });
});

test('WebAssembly deals the same cards as native code', async ({ player }) => {
  for (const [deal, cards] of Object.entries(native.deals)) {
    await player.open(`deal=${deal}&rules=open`);
    await player.expectRow(cards);
  }
});

test('WebAssembly searches the same number of nodes as native code', async ({ player, page }) => {
  const script = readdirSync(join(DIST, 'assets')).find((file) => /^worker-.*\.js$/.test(file));
  await player.open();
  const reply = await page.evaluate((script) => {
    const worker = new Worker(`assets/${script}`, { type: 'module' });
    worker.postMessage({ name: 'signature', input: null });
    return new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));
  }, script);
  expect(reply).toEqual({ output: native.signature });
});

test.describe('with its service worker', () => {
  test.use({ serviceWorkers: 'allow', viewport: { width: 1000, height: 700 } });

  test('it can be installed, and plays with the server gone', async ({ player: { page } }) => {
    const server = await serve(DIST);
    const player = new Player(page, server.address);
    await player.open();
    await cached(page);
    const devtools = await page.context().newCDPSession(page);
    const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
    await server.close();

    await player.open('cards=KSQSQH&rules=open');
    await player
      .pile('KS')
      .locator('img')
      .evaluate((picture: HTMLImageElement) => picture.decode());
    await player.press('a');
    await expect(player.result).toContainText('That is par');
  });

  test('an update waits for a reload, and loses nothing', async ({ player: { page } }) => {
    const folder = test.info().outputPath('site');
    cpSync(DIST, folder, { recursive: true });
    const server = await serve(folder);
    const player = new Player(page, server.address);
    await player.open('cards=AS2S3S4S&rules=open');
    await cached(page);

    appendFileSync(join(folder, 'index.html'), '<template id="newer"></template>');
    const script = readFileSync(join(folder, 'sw.js'), 'utf8');
    writeFileSync(join(folder, 'sw.js'), script.replace('"version":"', '"version":"newer'));
    await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
    const isWaiting = async () => !!(await navigator.serviceWorker.ready).waiting;
    await expect.poll(() => page.evaluate(isWaiting)).toBe(true);
    await player.play('2S>AS');
    await expect(page.locator('#newer')).toHaveCount(0);

    await page.reload({ waitUntil: 'commit' });
    await expect(page.locator('#newer')).toHaveCount(1);
    await player.expectRow('2S 3S 4S');
    expect(await page.evaluate(() => caches.keys())).toEqual([expect.stringContaining('newer')]);
    await server.close();
  });
});
