// The session's catalogues, as text.
import { readdirSync, readFileSync } from 'node:fs';

const FOLDER = new URL('../../../crates/session/words/', import.meta.url);

export const LANGUAGES = readdirSync(FOLDER).flatMap((file) => /^.+(?=\.ftl$)/.exec(file) ?? []);

/** Each message's source, by its id. */
export function messagesOf(language: string): Map<string, string> {
  const source = readFileSync(new URL(`${language}.ftl`, FOLDER), 'utf8').replace(/^#.*/gm, '');
  const entries = source.matchAll(/^([a-z][\w-]*) *=(.*(?:\n+[ }].*)*)/gm);
  return new Map([...entries].map(([, id = '', text = '']) => [id, text.trim()]));
}
