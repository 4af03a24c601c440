import { readdirSync, readFileSync } from 'node:fs';
import type { Plugin, Rolldown } from 'vite';

/** The module that brings the whole catalogue with it. */
const SHEETS = 'src/engine/sheets.ts';

const LESSONS = '../crates/session/lessons';
const FRONT_END_SECTION = /^## (The page|The terminal|Plain mode).*\n((?!## ).*\n)*/gm;

/** Each message's text by its id, without comments. */
function messagesOf(catalogue: string): Map<string, string> {
  const entries = catalogue.replace(/^(#.*)?\n/gm, '').split(/^(?=[a-z][\w-]* *=)/m);
  return new Map(entries.map((entry) => [entry.split(/[ =]/, 1).join(), entry]));
}

const english = () => readFileSync('src/generated/words.ftl', 'utf8');

/** The messages that only lessons after the first name. They come with the game's screen. */
function laterLessons(): Map<string, string> {
  const files = readdirSync(LESSONS).sort();
  const [first = '', ...later] = files.map((file) => readFileSync(`${LESSONS}/${file}`, 'utf8'));
  const section = /^## Lessons.*\n((?!## ).*\n)*/m.exec(english())?.[0] ?? '';
  const isLater = (id: string) => !first.includes(id) && later.some((text) => text.includes(id));
  return new Map([...messagesOf(section)].filter(([id]) => isLater(`"${id}"`)));
}

/** The catalogue's messages that `code` names, and those that they refer to. */
function wordsFor(code: string, catalogue: string): string {
  const messages = messagesOf(catalogue);
  // The session puts together the ids of names and their sentences. The front ends never do.
  const sessions = messagesOf(catalogue.replace(FRONT_END_SECTION, ''));
  const isNamed = (id: string) =>
    code.includes(id) ||
    id.startsWith('language-') ||
    (sessions.has(id) && /-(name|about)$/.test(id));
  const wanted = new Set([...messages.keys()].filter(isNamed));
  for (const id of wanted) {
    for (const [, other = ''] of messages.get(id)?.matchAll(/\{ *([a-z][\w-]*) *\}/g) ?? []) {
      wanted.add(other);
    }
  }
  for (const id of laterLessons().keys()) wanted.delete(id);
  return [...messages].flatMap(([id, entry]) => (wanted.has(id) ? entry : [])).join('');
}

/** The page's WebAssembly, and every script that can run before the sheets' engine has loaded. */
function earlyCode(bundle: Rolldown.OutputBundle): string {
  const hasSheets = (file: string, seen = new Set<string>()): boolean => {
    const chunk = bundle[file];
    if (chunk?.type !== 'chunk' || seen.has(file)) return false;
    seen.add(file);
    return (
      chunk.moduleIds.some((id) => id.endsWith(SHEETS)) ||
      chunk.imports.some((other) => hasSheets(other, seen))
    );
  };
  const codeOf = ([name, file]: [string, Rolldown.OutputBundle[string]]) => {
    if (file.type === 'asset') {
      return /page_bg.*\.wasm$/.test(name) ? Buffer.from(file.source).toString('latin1') : '';
    }
    if (!hasSheets(name)) return file.code;
    if (file.isEntry) throw new Error(`the first download imports ${SHEETS}`);
    return '';
  };
  return Object.entries(bundle).map(codeOf).join('\n');
}

/**
 * Writes into the page just the messages that the first download can say, and provides the later
 * lessons' as `virtual:lesson-words`.
 */
export function firstWords(): Plugin {
  return {
    name: 'first-words',
    resolveId: (id) => (id === 'virtual:lesson-words' ? '\0lesson-words' : null),
    load(id) {
      if (id !== '\0lesson-words') return null;
      return `export default ${JSON.stringify([...laterLessons().values()].join(''))};`;
    },
    transformIndexHtml(_, { bundle = {} }) {
      const children = wordsFor(earlyCode(bundle), english());
      if (/<[/!]/.test(children)) throw new Error('a message would end the script that holds it');
      const attrs = { id: 'words', type: 'text/plain' };
      return [{ tag: 'script', injectTo: 'body', attrs, children: `\n${children}` }];
    },
  };
}
