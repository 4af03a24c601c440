// The site as a whole: offline play, updates, and agreement with native code.
import type { Page } from '@playwright/test';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeServiceWorker } from '../build/offline.ts';
import { accordion, native } from './support/native.ts';
import { pictureOf } from './support/picture.ts';
import { Player } from './support/player.ts';
import { DIST, expect, serve, test } from './support/test.ts';

const cached = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test('the page tells the same version as the program', async ({ player, page }, { outputDir }) => {
  await player.open();
  await player.menu('How to play');
  await page.getByText('About', { exact: true }).click();
  const version = accordion(outputDir, ['--version']).trim().split(' ')[1];
  await expect(page.getByRole('dialog')).toContainText(`Accordion ${version}`);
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
  const reply = await page.evaluate(async (script) => {
    const worker = new Worker(`assets/${script}`, { type: 'module' });
    const next = () => new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));
    await next();
    worker.postMessage({ name: 'signature', input: null });
    return next();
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
    // Only the court cards' pictures have this blue.
    await expect.poll(() => pictureOf(player).inked('#2b4a6f')).toContain('KS');
    await player.press('a');
    await expect(player.result).toContainText('the coach won it');
  });

  /** Plays on a copy of the site, and gives the page of a newer release to put there. */
  async function visitCopy(page: Page) {
    const folder = test.info().outputPath('site');
    cpSync(DIST, folder, { recursive: true });
    const server = await serve(folder);
    const player = new Player(page, server.address);
    await player.open('cards=AS2S3S4S&rules=open');
    await cached(page);
    const index = join(folder, 'index.html');
    const older = readFileSync(index, 'utf8');
    return {
      folder,
      server,
      player,
      index,
      older,
      newer: `${older}<template id="newer"></template>`,
    };
  }

  /** Looks for a new release, and says how its installation ended. */
  const update = (page: Page) =>
    page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing ?? registration.waiting;
      while (worker?.state === 'installing') {
        await new Promise((resolve) => (worker.onstatechange = resolve));
      }
      return worker?.state;
    });

  test('an update waits for a reload, and loses nothing', async ({ player: { page } }) => {
    const { folder, server, player, index, newer } = await visitCopy(page);
    await page.evaluate(() => caches.open(`accordion ${location.href} first`));
    const kept = () =>
      page.evaluate(async () => {
        const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
        return Promise.all(all.map(async (cache) => (await cache.keys()).length));
      });
    const [files] = await kept();

    writeFileSync(index, newer);
    await writeServiceWorker(folder);
    expect(await update(page)).toBe('installed');
    await player.play('2S>AS');
    await expect(page.locator('#newer')).toHaveCount(0);

    await page.reload({ waitUntil: 'commit' });
    await expect(page.locator('#newer')).toHaveCount(1);
    await player.expectRow('2S 3S 4S');
    expect(await kept()).toEqual([files]);
    await server.close();
  });

  test('a new worker served with the old page waits for the new page', async ({
    player: { page },
  }) => {
    const { folder, server, player, index, older, newer } = await visitCopy(page);
    writeFileSync(index, newer);
    await writeServiceWorker(folder);
    writeFileSync(index, older);
    expect(await update(page)).toBe('redundant');
    await page.reload();
    await player.play('2S>AS');

    writeFileSync(index, newer);
    await expect.poll(() => update(page)).toBe('installed');
    await page.reload({ waitUntil: 'commit' });
    await expect(page.locator('#newer')).toHaveCount(1);
    await player.expectRow('2S 3S 4S');
    await server.close();
  });
});
