// The first download's size, and what the page does when a download is slow or fails.
import type { BrowserContext, Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { NOON, played, WIN_1_1, WIN_617 } from './support/engine.ts';
import { DIST, expect, test } from './support/test.ts';

const BUDGET_BYTES = 325_000;
const DEAL = 'cards=AS2S3S&rules=open';
const WORKER_SCRIPT = /worker-/;
const WORKER_MODULE = /worker_bg/;
const LATER_SCRIPT = /later-/;

const loading = (page: Page) => page.getByText('Still loading…');
const warning = (page: Page) => page.getByRole('alert').filter({ hasText: 'has not downloaded' });

/** Holds downloads back, until the function returned is called. */
async function hold(context: BrowserContext, files: RegExp) {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await context.route(files, (route) => released.then(() => route.continue()));
  return release;
}

/** Fails downloads, until the function returned is called. */
async function fail(context: BrowserContext, files: RegExp) {
  await context.route(files, (route) => route.abort());
  return () => context.unrouteAll();
}

test.describe('a first visit', () => {
  test.use({ isNewcomer: true });

  test('needs at most 325 KB gzipped for the first move', async ({ player, page, context }) => {
    const fetched = new Set<string>();
    page.on('response', (response) =>
      fetched.add(response.url().slice(player.site.length) || 'index.html'),
    );
    await hold(context, /worker|later-/);
    await player.open();
    await player.play('9C>KC');
    await player.expectRow('6S 9H 9C 6H');
    const sizes = [...fetched].map((file) => gzipSync(readFileSync(join(DIST, file))).length);
    const total = sizes.reduce((sum, size) => sum + size);
    console.log(`${total} bytes gzipped in ${fetched.size} files for the first move`);
    expect(total).toBeLessThanOrEqual(BUDGET_BYTES);
  });

  test('can play the lesson and a game with nothing but the first download', async ({
    player,
    context,
  }) => {
    await hold(context, /worker|later-/);
    await player.open();
    await player.play('9C>KC');
    await player.button('Undo').click();
    await player.expectRow('6S 9H KC 9C 6H');
    await player.play('9C>KC', '6H>6S', '9H>6H', '9C>9H');
    await player.button('Continue').click();
    await player.button('Skip').click();
    await player.stock.click();
    await expect(player.piles).toHaveCount(1);
  });

  for (const [trouble, block, notice] of [
    ['slow', hold, loading],
    ['failed', fail, warning],
  ] as const) {
    test(`says that the coach’s download is ${trouble}, and then judges the moves`, async ({
      player,
      page,
      context,
    }) => {
      const mend = await block(context, WORKER_MODULE);
      await player.open('lesson=1');
      await player.play('6H>9H');
      await expect(notice(page)).toBeVisible();
      await expect(player.task).not.toContainText('Carry on');
      const unjudged = await player.task.innerText();
      await mend();
      await expect(notice(page)).toHaveCount(0);
      await expect.poll(() => player.task.innerText()).not.toBe(unjudged);
    });
  }
});

test('the splash says that the game is slow to come', async ({ player, page, context }) => {
  const release = await hold(context, /page_bg/);
  await page.goto(`${player.site}#${DEAL}`, { waitUntil: 'commit' });
  await expect(loading(page)).toBeVisible();
  release();
  await player.expectRow('AS 2S 3S');
  await expect(loading(page)).toHaveCount(0);
});

test('the game starts by itself after its download has failed', async ({
  player,
  page,
  context,
}) => {
  const mend = await fail(context, /page_bg/);
  await page.goto(`${player.site}#${DEAL}`);
  await expect(page.getByText('has not downloaded')).toBeVisible();
  await mend();
  await player.expectRow('AS 2S 3S');
  await expect(page.getByText('has not downloaded')).toHaveCount(0);
});

test('the splash says so if the script does not come', async ({ player, page, context }) => {
  await fail(context, /index-.*\.js/);
  await page.goto(player.site);
  await expect(page.getByText('could not start')).toBeVisible();
  await expect(loading(page)).toBeHidden();
});

for (const file of [LATER_SCRIPT, WORKER_MODULE]) {
  test(`a sheet says that it waits for ${file.source}`, async ({ player, page, context }) => {
    const release = await hold(context, file);
    await player.open(DEAL);
    await player.menu('Settings');
    await expect(loading(page)).toBeVisible();
    release();
    await expect(page.getByLabel('Language')).toBeVisible();
    await expect(loading(page)).toHaveCount(0);
  });

  test(`without ${file.source} the game goes on, and a sheet opens once it has come`, async ({
    player,
    page,
    context,
  }) => {
    const mend = await fail(context, file);
    await player.open(DEAL);
    await player.menu('Settings');
    await expect(warning(page)).toBeVisible();
    await player.pile('2S').click();
    await player.expectRow('2S 3S');
    await mend();
    await expect(warning(page)).toHaveCount(0);
    await player.menu('Settings');
    await expect(page.getByLabel('Language')).toBeVisible();
  });
}

for (const file of [WORKER_SCRIPT, WORKER_MODULE]) {
  test(`a hint says that it waits for ${file.source}`, async ({ player, page, context }) => {
    const release = await hold(context, file);
    await player.open(DEAL);
    await player.press('h');
    await expect(loading(page)).toBeVisible();
    release();
    await expect(player.said).toContainText('Look at');
    await expect(loading(page)).toHaveCount(0);
  });

  test(`the verdict comes, and the warnings go, once ${file.source} has come`, async ({
    player,
    page,
    context,
  }) => {
    const mend = await fail(context, file);
    await player.open(DEAL);
    await player.press('w', 'h');
    await expect(player.said).toContainText('has not downloaded');
    await mend();
    await expect(page.locator('.verdict')).toHaveText('Winnable');
    await expect(page.locator('main > :not([role=log])', { hasText: 'downloaded' })).toHaveCount(0);
  });
}

test.describe('a link outlasts a reload', () => {
  for (const isFollowed of [false, true]) {
    test(`to a puzzle that has not downloaded${isFollowed ? ', from a game' : ''}`, async ({
      player,
      page,
      context,
    }) => {
      const mend = await fail(context, WORKER_MODULE);
      if (isFollowed) await player.open(DEAL);
      await page.goto(`${player.site}#puzzle=1-1`);
      await expect(warning(page)).toBeVisible();
      await page.reload();
      await expect(warning(page)).toBeVisible();
      await mend();
      await player.expectRow('QD QH QC TH TC');
      await player.play(...WIN_1_1);
      await expect(player.button('Next puzzle')).toBeVisible();
    });
  }

  test('to a replay, until that is closed', async ({ player, page, context }) => {
    await player.open(DEAL);
    const mend = await fail(context, LATER_SCRIPT);
    await page.goto('about:blank');
    await page.goto(`${player.site}#${played(617, 'open', NOON, WIN_617).replayLink}`);
    await expect(warning(page)).toBeVisible();
    await mend();
    await expect(player.piles).toHaveCount(52);
    await page.reload();
    await expect(player.piles).toHaveCount(52);
    await player.tab('Play').click();
    await player.expectRow('AS 2S 3S');
    await page.reload();
    await player.expectRow('AS 2S 3S');
  });
});

test('a link that cannot be opened yet can be left for the game', async ({
  player,
  page,
  context,
}) => {
  await fail(context, WORKER_MODULE);
  await page.goto(`${player.site}#puzzle=1-1`);
  await expect(warning(page)).toBeVisible();
  await player.tab('Play').click();
  await expect(player.stock).toBeVisible();
  expect(page.url()).toBe(player.site);
});
