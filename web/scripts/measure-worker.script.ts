// How long after being asked the worker sends a hint or a verdict, and how long the page waits for
// it. The wait includes whatever the page itself was doing when the answer came.
// Every game is a new visit, so its first search is also its worker's first.
import type { Player } from '../tests/support/player.ts';
import { test } from '../tests/support/test.ts';

const GAMES = Number(process.env.GAMES ?? 20);
/** A player looks at the cards for this long before asking for anything. */
const LOOKING_MS = 2000;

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

/** Runs in the page. It plays by hints, or at random with the verdict on, and times each search. */
async function play({ byHints, seed }: { byHints: boolean; seed: number }): Promise<Times[]> {
  const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
  const rest = () => new Promise((resolve) => setTimeout(resolve, 5));
  const settle = async () => {
    do await rest();
    while (searchesUnderWay > 0 || all('[data-moving]').length > 0);
  };
  const press = (key: string) => dispatchEvent(new KeyboardEvent('keydown', { key }));
  const times = [];
  while (all('[aria-label=Result]').length === 0) {
    const movers = all('[aria-label*="moves onto"]');
    seed = (seed * 48_271) % 2_147_483_647;
    if (!byHints && all('[data-card]').length === 41) press('w');
    await settle();
    searchTimes.length = 0;
    if (movers.length === 0) press('d');
    else if (byHints) press('h');
    else movers[seed % movers.length]?.click();
    await settle();
    if (all('[data-card][aria-pressed]').length > 0) press('Enter');
    await settle();
    const piles = all('[data-card]').length;
    if (byHints ? movers.length > 0 : piles >= 15) times.push(...searchTimes);
    else if (!byHints) break;
    if (byHints && movers.length > 0) press('.');
    await settle();
  }
  return times;
}

async function games(player: Player, rules: string, byHints: boolean): Promise<Times[][]> {
  player.page.on('worker', (worker) => void worker.evaluate(timeReplies).catch(() => undefined));
  await player.page.addInitScript(timeSearches);
  const times = [];
  for (let deal = 1; deal <= GAMES; deal++) {
    await player.page.evaluate(() => location.protocol === 'http:' && localStorage.clear());
    await player.open(`deal=${deal}&rules=${rules}`);
    await player.page.waitForTimeout(LOOKING_MS);
    times.push(await player.page.evaluate(play, { byHints, seed: deal * 7919 }));
  }
  return times;
}

function report(name: string, searches: Times[]) {
  for (const kind of ['worked', 'waited'] as const) {
    const times = searches.map((search) => search[kind]).sort((a, b) => a - b);
    const at = (share: number) => times[Math.ceil(times.length * share) - 1]?.toFixed(1);
    const figures = `median ${at(0.5)}, 95% ${at(0.95)}, 99% ${at(0.99)}, slowest ${at(1)} ms`;
    console.log(`${times.length} ${name}, ${kind}: ${figures}`);
  }
}

test('worker: verdicts at 15 to 40 piles of random open games', async ({ player }) => {
  report('verdicts', (await games(player, 'open', false)).flat());
});

for (const rules of ['open', 'classic']) {
  test(`worker: ${rules} hints`, async ({ player }) => {
    const times = await games(player, rules, true);
    report('hints', times.flat());
    report(
      'first hints',
      times.flatMap((game) => game.slice(0, 1)),
    );
  });
}
