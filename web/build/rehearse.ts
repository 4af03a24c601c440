// Runs what a first visit needs before the whole engine has come, on a module that marks the code
// that runs. xtask keeps only that code in the first module.
import { readFileSync, writeFileSync } from 'node:fs';
import { catalogue } from '../src/engine/catalogue.ts';
import type { Command, Update } from '../src/generated';
import * as wasm from '../src/generated/wasm/page.js';
import { FIRST_LESSON } from '../src/learn/first-lesson.ts';

const FOLDER = 'src/generated/wasm';
const PAGE_BYTES = 2 ** 16;
const DAY_MS = 86_400_000;
/** Four years have every kind of date. */
const DAYS = 1461;
const PAUSES_MS = [0, 900, 90_000];

const { memory } = wasm.initSync({ module: readFileSync(`${FOLDER}/rehearsal.wasm`) });
const marks = memory.buffer.byteLength - PAGE_BYTES;
wasm.supplyWords(readFileSync('src/generated/words.ftl', 'utf8'));

/** A first visit on a day of its own, with a seed of its own. */
function visit(day: number, commands: Command[]): Update {
  let now = Date.UTC(2027, 0, 1 + day) + ((day * 7_654_321) % DAY_MS);
  const seed = BigInt.asUintN(64, BigInt(day) * 0x9e37_79b9_7f4a_7c15n);
  const game = new wasm.Game(seed, now, JSON.stringify({ hide_arrows: false }));
  const today = new Date(now).toISOString().slice(0, 10);
  // The page tells the date again, and refreshes, whenever it comes back into view.
  if (day % 2 === 0) commands = [{ today }, 'refresh', ...commands];
  const all: Command[] = [{ today }, { learn: FIRST_LESSON }, ...commands];
  const updates = all.map((command) =>
    game.apply(JSON.stringify(command), (now += PAUSES_MS[day % 3] ?? 0)),
  );
  return JSON.parse([game.opening(), ...updates].at(-1) ?? '');
}

const cards = visit(0, []).view.board.piles.map((pile) => pile.card);
const taps = cards.flatMap((card): Command[] => [
  { move_pile: { card, key: null } },
  ...cards.map((covered) => ({ play: `${card}>${covered}` })),
]);
const pairs = taps.flatMap((first) => taps.map((second) => [first, second]));
for (let day = 0; day < DAYS; day++) visit(day, pairs[day % pairs.length] ?? []);

const { say } = catalogue(wasm.say);
say('page-which-target', { mover: { card: 'TD' }, targets: { or: [1, 'é', true] } });

writeFileSync(`${FOLDER}/rehearsal.marks`, new Uint8Array(memory.buffer, marks, PAGE_BYTES));
