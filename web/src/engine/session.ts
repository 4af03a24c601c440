// The session, with the types that Rust generates. Errors are thrown as sentences.
import type { Action, Command, Preview, RecordText, Settings, Update } from '../generated';
import * as first from '../generated/wasm/first';
import * as wasm from '../generated/wasm/page';
import { engine } from './page';

export class Session {
  readonly opening: Update;
  readonly #begin: (Game: typeof wasm.Game) => wasm.Game;
  /** None once the first module has trapped, as that leaves it halfway through a command. */
  #game: wasm.Game | undefined;
  /** What the first module has done, for the whole one to do again. */
  #done: [command: string, now: number][] | undefined;

  constructor(settings: Partial<Settings> = {}, record?: RecordText) {
    const [[seed = 0n], now] = [crypto.getRandomValues(new BigUint64Array(1)), Date.now()];
    this.#begin = (Game) => new Game(seed, now, JSON.stringify(settings), record);
    this.#done = engine.isWhole ? undefined : [];
    this.#game = this.#begin(engine.isWhole ? wasm.Game : first.Game);
    this.opening = JSON.parse(this.#game.opening());
  }

  /** Whether nothing can be done until the whole engine has come. */
  get isStalled(): boolean {
    return !this.#game && !engine.isWhole;
  }

  /**
   * Gives nothing if the command must wait for the whole engine. That throws if a link or a deal
   * number in it cannot be read.
   */
  apply(command: Command): Update | undefined {
    const now = Date.now();
    if (engine.isWhole) return JSON.parse(this.#wholeGame().apply(checked(command), now));
    try {
      const json = JSON.stringify(command);
      const update = JSON.parse(this.#game?.apply(json, now) ?? '');
      this.#done?.push([json, now]);
      return update;
    } catch {
      this.#game = undefined;
    }
  }

  preview(action: Action): Preview | null {
    return engine.isWhole ? JSON.parse(this.#wholeGame().preview(action)) : null;
  }

  #wholeGame(): wasm.Game {
    if (this.#game && !this.#done) return this.#game;
    const game = this.#begin(wasm.Game);
    for (const [command, now] of this.#done ?? []) game.apply(command, now);
    [this.#game, this.#done] = [game, undefined];
    return game;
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
