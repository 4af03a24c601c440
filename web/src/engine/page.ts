// The session's WebAssembly, with the types that Rust generates. Errors are thrown as sentences.
import type { Action, Command, Preview, RecordText, Settings, Update } from '../generated';
import init, * as wasm from '../generated/wasm/page';
import { language, loadLanguage } from './language';
import { Records } from './records';

declare global {
  /** The download that the page began before this script arrived. */
  var earlyModule: Promise<Response> | undefined;
}

/** Gives whether the language could be had. */
export async function loadEngine(code: string): Promise<boolean> {
  const [hasLanguage] = await Promise.all([
    loadLanguage(code),
    init(globalThis.earlyModule && { module_or_path: globalThis.earlyModule }),
  ]);
  supplyWords('');
  return hasLanguage;
}

/** Gives the engine its words: the translation, the English in the page, and `more` English. */
export function supplyWords(more: string) {
  const first = document.getElementById('words')?.textContent;
  wasm.supplyWords([language.words, first, more].join('\n'));
}

export const { caughtUp, isNewer } = wasm;
export const records = new Records({ check: wasm.check, shelve: wasm.shelve });

export class Session {
  readonly #game: wasm.Game;
  readonly opening: Update;

  constructor(settings: Partial<Settings> = {}, record?: RecordText) {
    const [seed = 0n] = crypto.getRandomValues(new BigUint64Array(1));
    this.#game = new wasm.Game(seed, Date.now(), JSON.stringify(settings), record);
    this.opening = JSON.parse(this.#game.opening());
  }

  /** Throws if a link or a deal number in the command cannot be read. */
  apply(command: Command): Update {
    const json = JSON.stringify(command, (name, value) => {
      if (name === 'open_link') wasm.checkLink(value);
      if (name === 'number' && value !== null) wasm.checkDealNumber(value);
      // Rust refuses half of a surrogate pair, even in a field that it would pass over.
      return typeof value === 'string' ? value.replace(/\p{Surrogate}/gu, '\ufffd') : value;
    });
    return JSON.parse(this.#game.apply(json, Date.now()));
  }

  preview(action: Action): Preview | null {
    return JSON.parse(this.#game.preview(action));
  }
}
