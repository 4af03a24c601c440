// Which language the page speaks. A translation is fetched when it is first used, and then kept.
import { downloads } from '../downloads.svelte';
import { IS_EMBEDDED } from '../embed/embedded';
import LANGUAGES from '../generated/languages.json';
import * as wasm from '../generated/wasm/page';

export { LANGUAGES };

const KEY = 'accordion.words';
/** The game starts in English if a translation takes longer. */
const PATIENCE_MS = 2500;
const TIMEOUT_MS = 30_000;
const FILES = import.meta.glob<string>('../generated/words-*.txt', {
  query: '?url',
  import: 'default',
  eager: true,
});

/** The language in use, and its text. English has none, as both modules come with it. */
export const language = { code: 'en', words: '' };

/** The player's choice if the game speaks it, or else the first of the browser's that it does. */
export function preferred(choice: string): string {
  return wasm.firstSpoken([String(choice), ...navigator.languages]);
}

function kept(): { code?: string; address?: string; words?: string } {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? '{}') ?? {};
  } catch {
    return {};
  }
}

/** The translation's text, from this release. Throws if it can't be had. */
export async function fetchWords(code: string): Promise<string> {
  const [address, old] = [FILES[`../generated/words-${code}.txt`], kept()];
  if (!address) return '';
  if (old.address === address && old.words) return old.words;
  const response = await fetch(address, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (!response.ok) throw new Error(response.statusText);
  const words = await response.text();
  keep(JSON.stringify({ code, address, words }));
  return words;
}

function keep(entry: string) {
  if (IS_EMBEDDED) return;
  try {
    localStorage.setItem(KEY, entry);
  } catch {
    // It is fetched again on the next visit.
  }
}

const modules = new Set([wasm.supplyWords]);

/** Keeps another WebAssembly module speaking the page's language. */
export function shareLanguage(supplyWords: (words: string) => void) {
  modules.add(supplyWords);
  supplyWords(language.words);
}

function speak(code: string, words: string) {
  if (words === language.words) return;
  Object.assign(language, { code, words });
  document.documentElement.lang = code;
  for (const supplyWords of modules) supplyWords(words);
}

/** Ends when the game can start. If the language is not there by then, `onArrival` hears of it. */
export async function loadLanguage(code: string, onArrival: () => void) {
  const old = kept();
  if (old.code === code && old.words) {
    // An earlier release's text will do for this visit, and the next has the new one.
    speak(code, old.words);
    fetchWords(code).catch(() => undefined);
    return;
  }
  const load = async () => {
    speak(code, await fetchWords(code));
    onArrival();
  };
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  await Promise.race([downloads.wait(load(), load).catch(() => undefined), patience]);
}

/** For dates: the language in use, with the browser's region if it names one for it. */
export function locale(): string {
  return navigator.languages.find((tag) => tag.startsWith(`${language.code}-`)) ?? language.code;
}
