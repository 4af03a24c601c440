// The session's WebAssembly, with the types that Rust generates. Errors are thrown as clauses.
import type {
  CalendarDate,
  Command,
  Guide,
  PastGame,
  RecordText,
  Rules,
  Settings,
  Statistics,
  Update,
} from '../generated';
import init, * as wasm from '../generated/wasm/page';
import { Records } from './records';

export { init as loadEngine };
export const { isNewer, spoken } = wasm;
export const records = new Records({ merge: wasm.merge, rivalOf: wasm.rivalOf });

export class Session {
  readonly #game: wasm.Game;
  readonly opening: Update;

  constructor(settings: Partial<Settings> = {}, record?: RecordText) {
    const [seed = 0n] = crypto.getRandomValues(new BigUint64Array(1));
    this.#game = new wasm.Game(seed, Date.now(), JSON.stringify(settings), record);
    this.opening = JSON.parse(this.#game.opening());
  }

  apply(command: Command): Update {
    // Rust refuses half of a surrogate pair with a message about JSON, not about the text.
    const json = JSON.stringify(command, (_, value) =>
      typeof value === 'string' ? value.replace(/\p{Surrogate}/gu, '\ufffd') : value,
    );
    return JSON.parse(this.#game.apply(json, Date.now()));
  }
}

export function describe(record: RecordText, currentId: string): PastGame {
  return JSON.parse(wasm.describe(record, currentId));
}

export function statistics(scores: Float64Array, today: CalendarDate): Statistics {
  return JSON.parse(wasm.statistics(scores, today));
}

export function guide(): Guide {
  return JSON.parse(wasm.guide());
}

/** How many places to its left a pile may move. */
export function reaches(rules: Rules): number[] {
  return [...wasm.reaches(JSON.stringify(rules))];
}
