// The page's figures in docs/benchmarks.md. It prints them, and asserts nothing about time.
// BASELINE may name another built site, such as a release's, to be measured turn about with this.
import { chromium, type Browser, type Locator, type Page } from '@playwright/test';
import { appendFileSync, mkdirSync, rmSync } from 'node:fs';
import type { Action } from '../src/generated';
import { history, NOON, played, WIN_617 } from '../tests/support/engine.ts';
import { Player } from '../tests/support/player.ts';
import { DIST, expect, serve, test } from '../tests/support/test.ts';
import { SIZES } from '../tests/support/tour.ts';

const RUNS = 15;
const GAMES = 5;
/** Chrome DevTools' "Fast 4G". */
const FAST_4G = {
  offline: false,
  latency: 165,
  downloadThroughput: (9_000_000 * 0.9) / 8,
  uploadThroughput: (1_500_000 * 0.9) / 8,
};

test.use({ reducedMotion: 'no-preference' });

/** Prints `runs` results for each site. */
async function compare(name: string, runs: number, measure: (site: string) => Promise<number>) {
  const folders = [DIST, ...(process.env.BASELINE ? [process.env.BASELINE] : [])];
  const sites = await Promise.all(
    folders.map(async (folder) => ({ folder, results: [] as number[], ...(await serve(folder)) })),
  );
  for (let run = 0; run < runs; run++) {
    for (const { address, results } of sites) results.push(Math.round(await measure(address)));
  }
  for (const { folder, results, close } of sites) {
    report(folder === DIST ? name : `${name}, baseline`, results);
    await close();
  }
}

function report(name: string, results: number[]) {
  results.sort((a, b) => a - b);
  console.log(`${name}: median ${results[results.length >> 1]} of ${results.join(', ')}`);
}

async function throttle(page: Page, rate: number) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate });
  return devtools;
}

/** Runs in the page. It logs the time of the frame after the first one that has `selector`. */
function logWhenDrawn(selector: string) {
  const log = () => console.log('drawn', performance.now());
  const look = () => requestAnimationFrame(document.querySelector(selector) ? log : look);
  look();
}

async function timeDrawn(page: Page, start: () => Promise<unknown>): Promise<number> {
  const isLog = (message: { text(): string }) => message.text().startsWith('drawn');
  const [log] = await Promise.all([page.waitForEvent('console', isLog), start()]);
  return Number(log.text().split(' ')[1]);
}

const PLAYABLE = '[data-card], [data-stock]';

test('playable: first visit, 4× slower CPU, fast 4G', async ({ browser }) => {
  await compare('Playable, ms', RUNS, async (url) => {
    const page = await browser.newPage({ viewport: SIZES.phone });
    // The browser is still busy for a moment after it has opened a window.
    await page.waitForTimeout(1000);
    const devtools = await throttle(page, 4);
    await devtools.send('Network.enable');
    await devtools.send('Network.emulateNetworkConditions', FAST_4G);
    await page.addInitScript(logWhenDrawn, PLAYABLE);
    return timeDrawn(page, () => devtools.send('Page.navigate', { url })).finally(() =>
      page.close(),
    );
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

async function returningPlayer(browser: Browser, site: string, size: keyof typeof SIZES) {
  const page = await browser.newPage({ viewport: SIZES[size] });
  await page.addInitScript(() => {
    localStorage['accordion.settings'] ??= '{"version":1,"look":{"taught":true}}';
  });
  return new Player(page, site);
}

for (const [rules, size, rate] of [
  ['open', 'phone', 4],
  ['classic', 'phone', 4],
  ['open', 'desktop', 1],
] as const) {
  test(`long tasks: ${rules}, ${size}, CPU ${rate}× slower`, async ({ browser }) => {
    const line = rules === 'open' ? WIN_617 : played(617, rules, NOON).line;
    await compare('Tasks over 50 ms', GAMES, async (site) => {
      const player = await returningPlayer(browser, site, size);
      await throttle(player.page, rate);
      await player.open(`deal=617&rules=${rules}`);
      if (rules === 'open') await player.press('w');
      await player.page.waitForTimeout(3000);
      const tasks = await player.page.evaluate(longTasksOver, line);
      await expect(player.result).toBeVisible();
      await player.page.close();
      console.log(`  ${tasks.length > 0 ? `The longest: ${Math.max(...tasks)} ms` : 'None'}`);
      return tasks.length;
    });
  });
}

/** Runs in the page. It gives the longest task after each key, or 0 if none is over 50 ms. */
async function longestTasksAfter(keys: string[]): Promise<number[]> {
  let longest = 0;
  new PerformanceObserver((list) => {
    longest = Math.max(longest, ...list.getEntries().map((task) => Math.round(task.duration)));
  }).observe({ type: 'longtask' });
  const rest = () => new Promise((resolve) => setTimeout(resolve, 1000));
  // This task is the driver's.
  await rest();
  const tasks = [];
  for (const key of keys) {
    longest = 0;
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
    await rest();
    tasks.push(longest);
  }
  return tasks;
}

test('long tasks: the board, Daily and Learn, phone, CPU 4× slower', async ({ browser, site }) => {
  const steps = [
    ['v', 'Opening the board'],
    ['ArrowRight', 'A step on it'],
    ['h', 'Its advice'],
    ['Escape', 'Leaving it'],
    ['y', 'Opening Daily'],
    ['l', 'Opening Learn'],
  ] as const;
  const runs: number[][] = [];
  for (let run = 0; run < GAMES; run++) {
    const player = await returningPlayer(browser, site, 'phone');
    await player.open('deal=617&rules=open');
    await player.play(...played(617, 'open', NOON).line);
    await throttle(player.page, 4);
    runs.push(
      await player.page.evaluate(
        longestTasksAfter,
        steps.map(([key]) => key),
      ),
    );
    await player.page.close();
  }
  steps.forEach(([, name], step) =>
    report(
      `${name}, ms`,
      runs.map((run) => run[step] ?? 0),
    ),
  );
});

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
    const mover = player.button(/moves onto/).first();
    const isOver = async () => JSON.parse(await player.savedGame()).result;
    while (!(await isOver())) {
      await player.rest();
      await tap(mover);
      if (await player.isChoosing()) await tap(page.locator('[data-card]:focus'));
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

/** The usual test profile keeps IndexedDB in memory. This one is on disk, like a player's. */
async function withProfile<Result>(site: string, use: (player: Player) => Promise<Result>) {
  const folder = test.info().outputPath('profile');
  const context = await chromium.launchPersistentContext(
    folder,
    test.info().project.use.launchOptions,
  );
  const player = new Player(await context.newPage(), site);
  await player.open();
  await player.button('Skip').click();
  // With a game in progress, a visit opens on the table.
  await player.open('deal=1');
  await player.play('deal');
  const result = await use(player);
  await context.close();
  rmSync(folder, { recursive: true });
  return result;
}

function historyFile(count: number): string {
  mkdirSync(test.info().outputDir, { recursive: true });
  const file = test.info().outputPath('games.jsonl');
  writeHistory(file, count);
  return file;
}

async function timeImport({ page }: Player, file: string): Promise<number> {
  await page.keyboard.press('s');
  await page.locator('dialog dd').first().waitFor();
  // A person takes longer than this to find a file, and the browser is busy at first.
  await page.waitForTimeout(3000);
  await page.locator('input[type=file]').evaluate((input) => {
    input.addEventListener('change', () => performance.mark('chosen'), { capture: true });
  });
  await page.locator('input[type=file]').setInputFiles(file);
  const time = await page.waitForFunction(
    () =>
      document.querySelector('[role=status]')?.textContent.includes('Added') &&
      performance.measure('import', 'chosen').duration,
    null,
    { timeout: 0, polling: 20 },
  );
  return Number(await time.jsonValue());
}

test('import: 10,000 games', async () => {
  const file = historyFile(10_000);
  await compare('Import, ms', GAMES, (site) => withProfile(site, (it) => timeImport(it, file)));
});

for (const count of [0, 100_000]) {
  test(`history: ${count} games`, async ({ site }) => {
    await withProfile(site, async (player) => {
      const { page } = player;
      if (count > 0) console.log(`Import: ${await timeImport(player, historyFile(count))} ms`);
      await page.addInitScript(logWhenDrawn, PLAYABLE);
      const [starts, sheets] = [[], []] as [number[], number[]];
      for (let run = 0; run < RUNS; run++) {
        starts.push(Math.round(await timeDrawn(page, () => player.open())));
        await page.waitForTimeout(1000);
        await page.evaluate(logWhenDrawn, 'dialog dd');
        const pressed = await page.evaluate(() => performance.now());
        sheets.push(Math.round((await timeDrawn(page, () => player.press('s'))) - pressed));
      }
      report('Start, ms', starts);
      report('Statistics, ms', sheets);
      await expect(player.figure('Finished').first()).toHaveText(count.toLocaleString('en'));
    });
  });
}
