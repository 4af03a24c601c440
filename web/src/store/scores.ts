// Reading 100,000 rows takes IndexedDB seconds, so every record's score is also kept, one a line,
// in one text for each span of about a day and a half.
import type { Summary } from '../generated';
import type { Database, Writing } from './database';

const SPAN_MS = 2 ** 27;

type Entry = Pick<Summary, 'at' | 'score'>;

function without(scores: string, score: string): string {
  return `\n${scores}`.replace(`\n${score}\n`, '\n').slice(1);
}

/** Changes to the scores, gathered so that each span is written once. */
export class ScoreEdits {
  readonly #spans = new Map<number, { added: string; removed: string[] }>();

  #span(at: number) {
    const key = Math.floor(at / SPAN_MS);
    const span = this.#spans.get(key) ?? { added: '', removed: [] };
    this.#spans.set(key, span);
    return span;
  }

  add({ at, score }: Entry) {
    this.#span(at).added += `${score}\n`;
  }

  remove({ at, score }: Entry) {
    this.#span(at).removed.push(score);
  }

  async write(writing: Writing) {
    const store = writing.objectStore('scores');
    const rewrites = [...this.#spans].map(async ([key, { added, removed }]) => {
      const scores = removed.reduce(without, ((await store.get(key)) ?? '') + added);
      await (scores ? store.put(scores, key) : store.delete(key));
    });
    await Promise.all(rewrites);
  }
}

/** Every score, but for the current game's while it is unfinished. */
export async function readScores(database: Database, currentId: string): Promise<string> {
  const reading = database.transaction(['games', 'scores']);
  const [current, spans] = await Promise.all([
    reading.objectStore('games').get(currentId),
    reading.objectStore('scores').getAll(),
  ]);
  return current?.piles === null ? without(spans.join(''), current.score) : spans.join('');
}
