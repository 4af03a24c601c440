// Which language the page speaks. A translation is fetched when it is first used, and then kept.
import { IS_EMBEDDED } from '../embed/embedded';
import LANGUAGES from '../generated/languages.json';

export { LANGUAGES };

const KEY = 'accordion.words';
const PATIENCE_MS = 10_000;
const FILES = import.meta.glob<string>('../generated/words-*.txt', {
  query: '?url',
  import: 'default',
  eager: true,
});

/** The language in use, and its text. English has none, as both modules come with it. */
export const language = { code: 'en', words: '' };

/** The player's choice if the game speaks it, or else the first of the browser's that it does. */
export function preferred(choice: string): string {
  const tags = [String(choice), ...navigator.languages].flatMap((tag) => [tag, tag.split('-')[0]]);
  const known = (tag = '') =>
    LANGUAGES.find(({ code }) => code.toLowerCase() === tag.toLowerCase());
  return tags.map(known).find(Boolean)?.code ?? 'en';
}

function kept(): { code?: string; address?: string; words?: string } {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? '{}') ?? {};
  } catch {
    return {};
  }
}

/** Throws if the text can't be had. Offline, that of an earlier release will do. */
export async function fetchWords(code: string): Promise<string> {
  const [address, old] = [FILES[`../generated/words-${code}.txt`], kept()];
  if (!address) return '';
  if (old.address === address && old.words) return old.words;
  try {
    const response = await fetch(address, { signal: AbortSignal.timeout(PATIENCE_MS) });
    if (!response.ok) throw new Error(response.statusText);
    const words = await response.text();
    keep(JSON.stringify({ code, address, words }));
    return words;
  } catch (error) {
    if (old.code === code && old.words) return old.words;
    throw error;
  }
}

function keep(entry: string) {
  if (IS_EMBEDDED) return;
  try {
    localStorage.setItem(KEY, entry);
  } catch {
    // It is fetched again on the next visit.
  }
}

/** Gives whether the language could be had. If not, the page stays English. */
export async function loadLanguage(code: string): Promise<boolean> {
  try {
    Object.assign(language, { code, words: await fetchWords(code) });
    document.documentElement.lang = code;
    return true;
  } catch {
    return false;
  }
}

/** For dates: the language in use, with the browser's region if it names one for it. */
export function locale(): string {
  return navigator.languages.find((tag) => tag.startsWith(`${language.code}-`)) ?? language.code;
}
