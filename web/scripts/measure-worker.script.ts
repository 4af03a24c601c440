// How long after being asked the worker sends a hint or a verdict, and how long the page waits for
// it. The wait includes whatever the page itself was doing when the answer came.
// Every game is a new visit, so its first search is also its worker's first.
import { accordion } from '../tests/support/native.ts';
import type { Player } from '../tests/support/player.ts';
import { test } from '../tests/support/test.ts';
import { SIZES } from '../tests/support/tour.ts';

const GAMES = Number(process.env.GAMES ?? 20);
/** A player looks at the cards for this long before asking for anything. */
const LOOKING_MS = 2000;
/** And for this long before each move, while the verdict is shown. */
const THINKING_MS = Number(process.env.THINKING_MS ?? 500);
const SLOWER = 4;

interface Times {
  worked: number;
  waited: number;
}

declare global {
  var searchTimes: Times[];
  var searchesUnderWay: number;
}

/** Runs in each worker. */
function timeReplies() {
  const reply: (message: object) => void = postMessage;
  globalThis.postMessage = (message) =>
    reply({ ...message, sentAt: performance.timeOrigin + performance.now() });
}

/** Runs in the page. */
function timeSearches() {
  [globalThis.searchTimes, globalThis.searchesUnderWay] = [[], 0];
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (order: { name: string }) {
    const began = performance.now();
    if (order.name === 'search') {
      searchesUnderWay++;
      const answer = this.onmessage;
      this.onmessage = (event) => {
        const waited = performance.now() - began;
        // A worker that has only just started may answer before it is timed.
        const { sentAt } = event.data;
        const worked = sentAt === undefined ? waited : sentAt - performance.timeOrigin - began;
        searchTimes.push({ worked, waited });
        searchesUnderWay--;
        answer?.call(this, event);
      };
    }
    post.call(this, order);
  };
}

/** Runs in the page. It plays by hints, and times each search. */
async function followHints(): Promise<Times[]> {
  const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
  const press = async (key: string) => {
    dispatchEvent(new KeyboardEvent('keydown', { key }));
    do await new Promise((resolve) => setTimeout(resolve, 5));
    while (searchesUnderWay > 0 || all('[data-moving]').length > 0);
  };
  const times = [];
  while (all('[aria-label=Result]').length === 0) {
    const canMove = all('[aria-label*="moves onto"]').length > 0;
    searchTimes.length = 0;
    await press(canMove ? 'h' : 'd');
    if (!canMove) continue;
    times.push(...searchTimes);
    await press('.');
  }
  return times;
}

interface Trial {
  /** The piles between which a move is timed. */
  piles: [number, number];
  /** The element that tells the answer. With none, the wait is for the worker. */
  waiting: string;
  seed: number;
  thinkingMs?: number;
}

/**
 * Runs in the page. It moves at random, and times how long after each move the page still waits.
 * `worked` is the worker's part of that.
 */
async function moveAtRandom({ piles, waiting, seed, thinkingMs = 0 }: Trial): Promise<Times[]> {
  const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
  const rest = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));
  const isUntold = () => /checking|^$/i.test(all(waiting)[0]?.textContent ?? '');
  const canMove = () => all('[aria-label*="moves onto"]').length > 0;
  const isWaiting = () => (waiting ? canMove() && isUntold() : searchTimes.length === 0);
  const times = [];
  for (let turn = 0; turn < 50; turn++) {
    await rest(all('[data-card]').length > piles[1] + 1 ? 0 : thinkingMs);
    while (all('[data-moving]').length > 0) await rest(5);
    const [count, movers] = [all('[data-card]').length, all('[aria-label*="moves onto"]')];
    if (movers.length === 0 || count <= piles[0]) break;
    seed = (seed * 48_271) % 2_147_483_647;
    const steps = [
      () => movers[seed % movers.length],
      () => all('[data-card][aria-pressed]').length > 0 && all('[data-card]:focus')[0],
      () => all('.question button')[0],
    ];
    searchTimes.length = 0;
    for (const step of steps) {
      const control = step();
      if (!control) continue;
      control.click();
      // The page is brought up to date in a microtask.
      await Promise.resolve().then(() => undefined);
    }
    const moved = performance.now();
    // A tap does nothing while the guard is taking a move back.
    if (all('[data-card]').length !== count - 1) continue;
    while (isWaiting()) await rest(1);
    const worked = searchTimes.reduce((sum, search) => sum + search.worked, 0);
    if (count <= piles[1] + 1) times.push({ worked, waited: performance.now() - moved });
  }
  return times;
}

/** Opens each link as a new visit, and gives what `play` then times. */
async function games(
  player: Player,
  links: string[],
  play: (seed: number) => Promise<Times[]>,
): Promise<Times[][]> {
  player.page.on('worker', (worker) => void worker.evaluate(timeReplies).catch(() => undefined));
  await player.page.addInitScript(timeSearches);
  const times = [];
  for (const [index, link] of links.entries()) {
    await player.page.evaluate(() => location.protocol === 'http:' && localStorage.clear());
    await player.open(link);
    await player.page.waitForTimeout(LOOKING_MS);
    times.push(await play((index + 1) * 7919));
  }
  return times;
}

const deals = (fields: string) =>
  Array.from({ length: GAMES }, (_, index) => `deal=${index + 1}&${fields}`);

function report(name: string, searches: Times[]) {
  for (const kind of ['worked', 'waited'] as const) {
    const times = searches.map((search) => search[kind]).sort((a, b) => a - b);
    const at = (share: number) => times[Math.ceil(times.length * share) - 1]?.toFixed(1);
    const figures = `median ${at(0.5)}, 95% ${at(0.95)}, 99% ${at(0.99)}, slowest ${at(1)} ms`;
    console.log(`${times.length} ${name}, ${kind}: ${figures}`);
  }
}

test('worker: verdicts at 15 to 40 piles of random open games', async ({ player }) => {
  const times = await games(player, deals('rules=open'), async (seed) => {
    await player.press('w');
    return player.page.evaluate(moveAtRandom, {
      piles: [15, 40],
      waiting: '.verdict',
      seed,
      thinkingMs: THINKING_MS,
    } satisfies Trial);
  });
  report('verdicts', times.flat());
});

test('worker: every move on the analysis board', async ({ player }) => {
  const times = await games(player, deals('rules=open&at=0'), async (seed) => {
    await player.press('h');
    const waiting = '[aria-label="Where each move leads"]';
    return player.page.evaluate(moveAtRandom, { piles: [8, 51], waiting, seed } satisfies Trial);
  });
  report('positions', times.flat());
});

test('worker: the guard on easy deals, on a slow phone', async ({ player, page }) => {
  const words = ['deal', '--rules', 'open', '--grade', 'easy', '--count', `${GAMES}`];
  const decks = accordion(test.info().outputDir, words).trim().replaceAll(' ', '').split('\n');
  await page.setViewportSize(SIZES.phone);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWER });
  const links = decks.map((cards) => `cards=${cards}&rules=open`);
  const times = await games(player, links, async (seed) => {
    await player.button('More').click();
    await player.switchOn('Guard');
    await player.button('Close').click();
    return page.evaluate(moveAtRandom, { piles: [8, 51], waiting: '', seed } satisfies Trial);
  });
  // Chromium slows only the page's own thread, so the worker's part is scaled here.
  const slowed = ({ worked, waited }: Times) => ({
    worked: worked * SLOWER,
    waited: waited + worked * (SLOWER - 1),
  });
  report('rulings', times.flat().map(slowed));
});

for (const rules of ['open', 'classic']) {
  test(`worker: ${rules} hints`, async ({ player }) => {
    const times = await games(player, deals(`rules=${rules}`), () =>
      player.page.evaluate(followHints),
    );
    report('hints', times.flat());
    report(
      'first hints',
      times.flatMap((game) => game.slice(0, 1)),
    );
  });
}
