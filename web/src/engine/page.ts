// The session's WebAssembly. A first visit starts on a module that can do little more than the
// first lesson's first moves, and goes over to the whole one when that has come.
import initFirst, * as first from '../generated/wasm/first';
import init, * as wasm from '../generated/wasm/page';
import { language, loadLanguage } from './language';
import { Records } from './records';
import { takeWordsFrom } from './words';

declare global {
  /** The download that the page began before this script arrived, and which module it is. */
  var earlyModule: { response: Promise<Response>; isFirst: boolean } | undefined;
}

let isWhole = false;
let announceWhole = () => {};
let loading: Promise<void> | undefined;

export const engine = {
  /** Until this is so, only `Session` and the catalogue may be used. */
  get isWhole() {
    return isWhole;
  },
  /** It does not start the download, and never fails. */
  whole: new Promise<void>((resolve) => (announceWhole = resolve)),
};

const words = (more = '') =>
  [language.words, document.getElementById('words')?.textContent, more].join('\n');

/** Gives whether the language could be had. */
export async function loadEngine(code: string): Promise<boolean> {
  const [early, hasLanguage] = [globalThis.earlyModule, loadLanguage(code)];
  const source = early && { module_or_path: early.response };
  if (early?.isFirst) {
    await Promise.all([initFirst(source), hasLanguage]);
    first.supplyWords(words());
    takeWordsFrom(first.say);
  } else {
    await (loading = Promise.all([init(source), hasLanguage]).then(takeWhole));
  }
  return hasLanguage;
}

/** After a failure it can be called again. */
export function loadWholeEngine(): Promise<void> {
  return (loading ??= init().then(takeWhole, (error) => {
    loading = undefined;
    throw error;
  }));
}

function takeWhole() {
  supplyWords('');
  takeWordsFrom(wasm.say);
  isWhole = true;
  announceWhole();
}

/** Gives the whole engine its words: the translation, the English in the page, and `more` English. */
export function supplyWords(more: string) {
  wasm.supplyWords(words(more));
}

export const { caughtUp, isNewer } = wasm;
export const records = new Records({ check: wasm.check, shelve: wasm.shelve });
