// The timed figures in docs/web.md. It prints them, and asserts nothing about time.
import { chromium, type Locator, type Page } from '@playwright/test';
import { appendFileSync, mkdirSync, rmSync } from 'node:fs';
import type { Action } from '../src/generated';
import { history, NOON, played, WIN_617 } from '../tests/support/engine.ts';
import { Player } from '../tests/support/player.ts';
import { expect, test } from '../tests/support/test.ts';
import { SIZES } from '../tests/support/tour.ts';

const RUNS = 15;
/** Chrome DevTools' "Fast 4G". */
const FAST_4G = {
  offline: false,
  latency: 165,
  downloadThroughput: (9_000_000 * 0.9) / 8,
  uploadThroughput: (1_500_000 * 0.9) / 8,
};

test.use({ reducedMotion: 'no-preference' });

async function timed(name: string, measure: () => Promise<number>) {
  const times = [];
  for (let run = 0; run < RUNS; run++) times.push(Math.round(await measure()));
  times.sort((a, b) => a - b);
  console.log(`${name}: median ${times[RUNS >> 1]} ms of ${times.join(', ')}`);
}

async function throttle(page: Page, rate: number) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate });
  return devtools;
}

/** Runs in the page. It gives the time of the frame after the first one that shows `selector`. */
function whenDrawn(selector: string): Promise<number> {
  return new Promise((resolve) => {
    const look = () =>
      requestAnimationFrame(
        document.querySelector(selector) ? () => resolve(performance.now()) : look,
      );
    look();
  });
}

async function timeToPlayable(page: Page, site: string): Promise<number> {
  await page.goto(site, { waitUntil: 'commit' });
  return page.evaluate(whenDrawn, '[data-card], [data-stock]');
}

test('playable: first visit, 4× slower CPU, fast 4G', async ({ browser, site }) => {
  await timed('Playable', async () => {
    const page = await browser.newPage();
    const devtools = await throttle(page, 4);
    await devtools.send('Network.enable');
    await devtools.send('Network.emulateNetworkConditions', FAST_4G);
    return timeToPlayable(page, site).finally(() => page.close());
  });
});

/** Runs in the page, so that the driver's own scripts are not counted. */
async function longTasksOver(line: Action[]): Promise<number[]> {
  const tasks: number[] = [];
  new PerformanceObserver((list) => {
    tasks.push(...list.getEntries().map((task) => Math.round(task.duration)));
  }).observe({ type: 'longtask' });
  const rest = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));
  const click = (selector: string) => document.querySelector<HTMLElement>(selector)?.click();
  for (const [index, action] of line.entries()) {
    const [mover, covered] = action.split('>');
    if (index % 10 === 0) dispatchEvent(new KeyboardEvent('keydown', { key: 'h' }));
    await rest(150);
    click(covered ? `[data-card="${mover}"]` : '[data-stock]');
    await rest(50);
    if (document.querySelector('[data-card][aria-pressed]')) click(`[data-card="${covered}"]`);
  }
  await rest(3000);
  return tasks;
}

/** The page's five heaviest tasks by CPU time, which other programs disturb less. */
function busiestTasks(trace: string): number[] {
  const events: { name: string; tid: number; tdur?: number; args?: { name?: string } }[] =
    JSON.parse(trace).traceEvents;
  const pages = events.filter(({ args }) => args?.name === 'CrRendererMain').map(({ tid }) => tid);
  return events
    .filter(({ name, tid }) => name.endsWith('RunTask') && pages.includes(tid))
    .map(({ tdur = 0 }) => Math.round(tdur / 1000))
    .sort((a, b) => b - a)
    .slice(0, 5);
}

for (const [size, rate] of [
  ['phone', 1],
  ['desktop', 1],
  ['phone', 4],
] as const) {
  test(`long tasks: ${size}, CPU ${rate}× slower`, async ({ player, page, browser }) => {
    await page.setViewportSize(SIZES[size]);
    await throttle(page, rate);
    const games = { open: WIN_617, classic: played(617, 'classic', NOON).line };
    for (const [rules, line] of Object.entries(games)) {
      await player.open(`deal=617&rules=${rules}`);
      if (rules === 'open') await player.press('w');
      await player.rest();
      await browser.startTracing(page, { categories: ['toplevel'] });
      const tasks = await page.evaluate(longTasksOver, line);
      const busiest = busiestTasks(String(await browser.stopTracing()));
      await expect(player.result).toBeVisible();
      console.log(
        `Tasks over 50 ms in ${line.length} ${rules} actions: ${tasks.join(', ') || 'none'}`,
      );
      console.log(`  Most CPU time in a task: ${busiest.join(', ')} ms`);
    }
  });
}

test('taps in a classic game with quick play', async ({ player, page }) => {
  await player.open();
  await player.button('Quick play').click();
  const counts = [];
  for (let deal = 1; deal <= 20; deal++) {
    await player.open(`deal=${deal}`);
    let taps = 0;
    const tap = async (control: Locator) => {
      taps++;
      await control.dispatchEvent('click');
      // This saves waiting for the steps to be shown, and plays nothing.
      await player.press('Home');
    };
    await tap(player.stock);
    while (!(await player.result.isVisible())) {
      await tap(player.button(/moves onto/).first());
      if (await player.isChoosing()) await tap(page.locator('[data-card]:has(.option)').first());
    }
    // One more tap starts the next game.
    counts.push(taps + 1);
  }
  console.log(
    `Taps: mean ${counts.reduce((a, b) => a + b) / counts.length} of ${counts.join(', ')}`,
  );
});

/** Writes `count` games, ten minutes apart: a hundred real ones, under new ids and times. */
function writeHistory(path: string, count: number) {
  const games = history(100).map(({ record }) => JSON.parse(record));
  for (let first = 0; first < count; first += games.length) {
    const lines = games.map((game, index) => {
      const at = NOON - (count - first - index) * 600_000;
      const times = { started_at: at, updated_at: at, result: { ...game.result, at } };
      return `${JSON.stringify({ ...game, ...times, id: at.toString(16) })}\n`;
    });
    appendFileSync(path, lines.join(''));
  }
}

for (const count of [0, 10_000, 100_000]) {
  test(`history: ${count} games`, async ({ site, launchOptions }) => {
    // The usual test profile keeps IndexedDB in memory. This one is on disk, like a player's.
    const folder = test.info().outputPath('history');
    mkdirSync(folder);
    const context = await chromium.launchPersistentContext(`${folder}/profile`, launchOptions);
    const player = new Player(await context.newPage(), site);
    const { page } = player;
    await player.open();
    await player.button('Skip').click();
    if (count > 0) {
      writeHistory(`${folder}/games.jsonl`, count);
      await player.openStatistics();
      const start = performance.now();
      await page.locator('input[type=file]').setInputFiles(`${folder}/games.jsonl`);
      await page.getByRole('status').getByText('Added').waitFor({ timeout: 0 });
      console.log(`Import: ${((performance.now() - start) / 1000).toFixed(1)} s`);
    }
    await timed('Start', () => timeToPlayable(page, site));
    await timed('Statistics', async () => {
      await player.open();
      const start = await page.evaluate(() => {
        const pressed = performance.now();
        dispatchEvent(new KeyboardEvent('keydown', { key: 's' }));
        return pressed;
      });
      return (await page.evaluate(whenDrawn, 'dialog dd')) - start;
    });
    await expect(player.figure('Unaided games').first()).toHaveText(count.toLocaleString('en'));
    await context.close();
    rmSync(folder, { recursive: true });
  });
}
