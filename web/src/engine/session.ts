// The session, with the types that Rust generates. Errors are thrown as sentences.
import type { Action, Command, Preview, RecordText, Settings, Update } from '../generated';
import * as wasm from '../generated/wasm/page';

export class Session {
  readonly opening: Update;
  readonly #game: wasm.Game;

  constructor(settings: Partial<Settings> = {}, record?: RecordText) {
    const [seed = 0n] = crypto.getRandomValues(new BigUint64Array(1));
    this.#game = new wasm.Game(seed, Date.now(), JSON.stringify(settings), record);
    this.opening = JSON.parse(this.#game.opening());
  }

  /** Throws if a link or a deal number in the command cannot be read. */
  apply(command: Command): Update {
    return JSON.parse(this.#game.apply(checked(command), Date.now()));
  }

  preview(action: Action): Preview | null {
    return JSON.parse(this.#game.preview(action));
  }
}

function checked(command: Command): string {
  return JSON.stringify(command, (name, value) => {
    if (name === 'open_link') wasm.checkLink(value);
    if (name === 'number' && value !== null) wasm.checkDealNumber(value);
    // Rust refuses half of a surrogate pair, even in a field that it would pass over.
    return typeof value === 'string' ? value.replace(/\p{Surrogate}/gu, '\ufffd') : value;
  });
}
