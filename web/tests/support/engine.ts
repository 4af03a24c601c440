// The same WebAssembly, run in Node: to check the screen against, and to make histories.
import { readFileSync } from 'node:fs';
import type {
  Action,
  Board,
  Card,
  Command,
  Link,
  RecordText,
  Update,
  View,
} from '../../src/generated';
import { Game, initSync } from '../../src/generated/wasm/page.js';

initSync({
  module: readFileSync(new URL('../../src/generated/wasm/page_bg.wasm', import.meta.url)),
});

/** A winning line for deal 617 under the open rules. */
export const WIN_617: Action[] = `
  QH>2H KH>QH TC>3C 5D>AD 6C>6H TC>6C TS>AS 9S>TS KD>5D 9C>9S KC>9C TH>AH TD>TH TD>2D KD>TD 8C>AC
  8H>5H QC>5C 8C>8H KC>TC 7C>QC 2C>2S 3S>5S 3S>3H 4S>3S 4D>KD KC>8C JS>8S 9D>9H QD>9D 7C>2C JD>JH
  QD>8D 3D>QD KS>4S JC>KC 7H>KH 7S>KS JC>JS 7C>JC 4D>JD 4D>4H 7D>3D 4D>4C 7D>4D 7D>6D 7S>6S 7S>QS
  7H>7S 7D>7H 7C>7D`
  .trim()
  .split(/\s+/);

/** The first puzzle of level 1, Q♦ Q♥ Q♣ 10♥ 10♣: a line that wins, and one that ends in a slip. */
export const WIN_1_1: Action[] = ['QC>QH', 'QC>QD', 'TC>TH', 'TC>QC'];
export const SLIP_1_1: Action[] = ['TC>TH', 'TC>QC'];

/** A line that wins a puzzle, if any does. */
export function winOf(row: Card[], lost = new Set<string>()): Action[] | undefined {
  if (row.length === 1) return [];
  if (lost.has(row.join())) return;
  lost.add(row.join());
  for (const [from, card] of row.entries()) {
    for (const to of [from - 1, from - 3]) {
      const covered = row[to];
      if (!covered || (covered[0] !== card[0] && covered[1] !== card[1])) continue;
      const rest = winOf(row.with(to, card).toSpliced(from, 1), lost);
      if (rest) return [`${card}>${covered}`, ...rest];
    }
  }
}

export function viewOf(record: RecordText): View {
  const game = new Game(0n, 0, '{}', record);
  return JSON.parse(game.opening()).view;
}

export function boardAfter(link: Link, line: Action[]): Board {
  const game = new Game(0n, 0, '{}');
  const commands: Command[] = [{ open_link: link }, ...line.map((play) => ({ play }))];
  const updates = commands.map((command) => game.apply(JSON.stringify(command), 0));
  return JSON.parse(updates.at(-1) ?? '').view.board;
}

export interface Played {
  record: RecordText;
  line: Action[];
  piles: number;
  replayLink: string;
}

/** Plays a deal to its end: by `line` while it lasts, then by the first legal move. */
export function played(deal: number, rules: string, at: number, line: Action[] = []): Played {
  const game = new Game(BigInt(deal), at, '{}');
  const apply = (command: Command): Update =>
    JSON.parse(game.apply(JSON.stringify(command), (at += 1500)));
  let { view, save } = apply({ open_link: `deal=${deal}&rules=${rules}` });
  const taken = [];
  while (!view.outcome) {
    const first = view.board.piles.flatMap((pile) => pile.targets)[0];
    const action: Action = line[taken.length] ?? first?.action ?? 'deal';
    taken.push(action);
    ({ view, save } = apply({ play: action }));
  }
  const { piles, replay_link } = view.outcome;
  return { record: save ?? '', line: taken, piles, replayLink: replay_link };
}

export const NOON = Date.UTC(2026, 2, 1, 12);

/** `count` finished classic games, an hour apart. */
export function history(count: number): Played[] {
  return Array.from({ length: count }, (_, i) => played(i + 1, 'classic', NOON + i * 3_600_000));
}

export function exported(games: Played[]): string {
  return games.map((game) => `${game.record}\n`).join('');
}
