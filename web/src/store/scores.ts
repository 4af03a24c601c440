// Reading 100,000 rows takes IndexedDB seconds, so every game's time and score is also packed,
// in order, into one array for each span of about a day and a half.
import type { Summary } from '../generated';
import type { Database, Writing } from './database';

const SPAN_MS = 2 ** 27;

type Entry = Pick<Summary, 'at' | 'score'>;

/** Changes to the packed scores, gathered so that each span is written once. */
export class ScoreEdits {
  readonly #spans = new Map<number, { added: Entry[]; removed: Map<string, number> }>();

  #span(at: number) {
    const key = Math.floor(at / SPAN_MS);
    const span = this.#spans.get(key) ?? { added: [] as Entry[], removed: new Map() };
    this.#spans.set(key, span);
    return span;
  }

  add({ at, score }: Entry) {
    this.#span(at).added.push({ at, score });
  }

  remove(old: Entry) {
    const { removed } = this.#span(old.at);
    removed.set(nameOf(old), (removed.get(nameOf(old)) ?? 0) + 1);
  }

  async write(writing: Writing) {
    const store = writing.objectStore('scores');
    const rewrites = [...this.#spans].map(async ([key, { added, removed }]) => {
      const entries = [...unpack(await store.get(key)), ...added].filter((entry) => {
        const count = removed.get(nameOf(entry)) ?? 0;
        if (count > 0) removed.set(nameOf(entry), count - 1);
        return count === 0;
      });
      const packed = pack(entries.sort((a, b) => a.at - b.at));
      await (packed.length > 0 ? store.put(packed, key) : store.delete(key));
    });
    await Promise.all(rewrites);
  }
}

/** Every time and score, oldest first, but for the current game while it is unfinished. */
export async function readScores(database: Database, currentId: string): Promise<Float64Array> {
  const reading = database.transaction(['games', 'scores']);
  const [current, spans] = await Promise.all([
    reading.objectStore('games').get(currentId),
    reading.objectStore('scores').getAll(),
  ]);
  const entries = spans.flatMap(unpack);
  if (current?.piles === null) {
    const own = entries.findIndex(({ at, score }) => at === current.at && score === current.score);
    if (own >= 0) entries.splice(own, 1);
  }
  return pack(entries);
}

function nameOf({ at, score }: Entry): string {
  return `${at} ${score}`;
}

function pack(entries: Entry[]): Float64Array {
  const packed = new Float64Array(2 * entries.length);
  entries.forEach(({ at, score }, index) => {
    packed[2 * index] = at;
    packed[2 * index + 1] = score;
  });
  return packed;
}

function unpack(span: Float64Array = new Float64Array()): Entry[] {
  const entries = [];
  for (let i = 0; i < span.length; i += 2) {
    entries.push({ at: span[i] ?? 0, score: span[i + 1] ?? 0 });
  }
  return entries;
}
