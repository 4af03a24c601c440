// The site as a whole: its size, offline play, updates, and agreement with native code.
import type { Page } from '@playwright/test';
import fc from 'fast-check';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { writeServiceWorker } from '../build/offline.ts';
import { Game as FirstGame } from '../src/generated/wasm/first.js';
import { Game } from '../src/generated/wasm/page.js';
import { FIRST_LESSON } from '../src/learn/first-lesson.ts';
import { NOON } from './support/engine.ts';
import { native } from './support/native.ts';
import { pictureOf } from './support/picture.ts';
import { Player } from './support/player.ts';
import { DIST, expect, serve, test } from './support/test.ts';

const BUDGET_BYTES = 180_000;

const cached = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test.describe('a first visit', () => {
  test.use({ isNewcomer: true });

  const LATER = /page_bg|worker|parts-|later-|sheets-/;

  /** Holds back all that is not for the first move, until the function returned is called. */
  async function holdBack(page: Page) {
    let release = () => {};
    const released = new Promise<void>((resolve) => (release = resolve));
    await page.route(LATER, (route) => released.then(() => route.continue()));
    return release;
  }

  test('needs at most 180 KB gzipped for the first move', async ({ player, page, site }) => {
    const fetched = new Set<string>();
    page.on('response', (response) =>
      fetched.add(response.url().slice(site.length) || 'index.html'),
    );
    await holdBack(page);
    await player.open();
    await player.play('9C>KC');
    await player.expectRow('6S 9H 9C 6H');
    const sizes = [...fetched].map((file) => gzipSync(readFileSync(join(DIST, file))).length);
    const total = sizes.reduce((sum, size) => sum + size);
    console.log(`${total} bytes gzipped in ${fetched.size} files for the first move`);
    expect(total).toBeLessThanOrEqual(BUDGET_BYTES);
  });

  test('goes on where it was when the whole engine comes', async ({ player, page }) => {
    const release = await holdBack(page);
    await player.open();
    await player.play('9C>KC');
    await player.button('Undo').click();
    // This tap is on a table that is about to change.
    await player.play('6H>6S');
    await player.expectRow('6S 9H 9C 6H');
    release();
    await player.expectRow('6S 9H KC 9C 6H');
    await player.play('9C>KC', '6H>6S', '9H>6H', '9C>9H');
    await expect(player.button('Continue')).toBeVisible();
  });

  test('reports a broken link that was opened before the whole engine came', async ({
    player,
    page,
  }) => {
    const release = await holdBack(page);
    await player.open();
    await page.evaluate(() => (location.hash = 'deal=x'));
    release();
    await expect(page.getByRole('alert')).toContainText('is not a deal number');
  });

  test('can be skipped before the whole engine has come, or if it fails at first', async ({
    player,
    page,
  }) => {
    await page.route(/page_bg/, (route) => route.abort());
    await player.open();
    await player.button('Skip').click();
    await expect(page.getByRole('alert')).toContainText('has not downloaded');
    await page.unrouteAll();
    await player.door('Play').click();
    await player.stock.click();
    await expect(player.piles).toHaveCount(1);
  });
});

test('the first module starts a lesson on any day, with any seed, and plays as the whole one', () => {
  const dates = fc.date({ min: new Date(NOON), max: new Date(2099, 0), noInvalidDate: true });
  const visits = fc.property(fc.bigInt(0n, 2n ** 64n - 1n), dates, (seed, date) => {
    const today = date.toISOString().slice(0, 10);
    const commands = [{ today }, { learn: FIRST_LESSON }, { play: '9C>KC' }];
    const [first, whole] = [FirstGame, Game].map((Session) => {
      const game = new Session(seed, date.getTime(), '{"hide_arrows":false}');
      return commands.map((command) => game.apply(JSON.stringify(command), date.getTime()));
    });
    expect(first).toEqual(whole);
  });
  fc.assert(visits, { seed: 1, numRuns: 300 });
});

test('a sheet that cannot be fetched says so, and the game goes on', async ({
  player,
  context,
}) => {
  await context.route('**/later-*', (route) => route.abort());
  await player.open('cards=AS2S3S&rules=open');
  await player.menu('Settings');
  await expect(player.page.getByRole('alert')).toContainText('has not downloaded');
  await player.pile('2S').click();
  await player.expectRow('2S 3S');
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
