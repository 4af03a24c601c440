import { merge } from '../engine/page';
import type { Lookup, Recall, RecordText } from '../generated';
import { openDatabase, write, type Database, type Row } from './database';
import { readScores, ScoreEdits } from './scores';

const EXPORT_PAGE = 500;

/** Past games. IndexedDB runs transactions in order, so a read sees every earlier save. */
export class History {
  #opening: Promise<Database> | undefined;

  #open(): Promise<Database> {
    const forget = () => (this.#opening = undefined);
    return (this.#opening ??= openDatabase(forget).catch((error) => {
      forget();
      throw error;
    }));
  }

  /** Merges a record with the stored copy of its game. */
  async shelve(id: string, record: RecordText) {
    await write(await this.#open(), async (writing) => {
      const games = writing.objectStore('games');
      const old = await games.get(id);
      const { summary, text } = merge(record, old?.text);
      if (!summary || text === old?.text) return;
      const scores = new ScoreEdits();
      scores.replace(old, summary);
      await Promise.all([games.put({ ...summary, text }), scores.write(writing)]);
    });
  }

  async record(id: string): Promise<RecordText | undefined> {
    return (await (await this.#open()).get('games', id))?.text;
  }

  async recall({ game, deck_key, best_keys }: Lookup): Promise<Recall> {
    const { store } = (await this.#open()).transaction('games');
    // Two rows are enough, as at most one of them is the game that asks.
    const bestOf = async (key: string) => {
      const rows = await store.index('best').getAll(IDBKeyRange.bound([key], [key, []]), 2);
      return rows.find((row) => row.id !== game)?.piles ?? null;
    };
    const [ids, ...bests] = await Promise.all([
      store.index('deck').getAllKeys(deck_key, 2),
      bestOf(best_keys[0]),
      bestOf(best_keys[1]),
    ]);
    return { game, seen: ids.some((id) => id !== game), bests };
  }

  async scores(currentId: string): Promise<Float64Array> {
    return readScores(await this.#open(), currentId);
  }

  /** Up to `count` games, newest first, from before the row `after`. */
  async page(count: number, after?: Row): Promise<Row[]> {
    const order = (await this.#open()).transaction('games').store.index('order');
    const range = after && IDBKeyRange.upperBound([after.at, after.id], true);
    const rows = [];
    for await (const cursor of order.iterate(range, 'prev')) {
      if (rows.push(cursor.value) === count) break;
    }
    return rows;
  }

  /** Every record on a line of its own, oldest first. */
  async export(): Promise<Blob> {
    const order = (await this.#open()).transaction('games').store.index('order');
    const parts = [];
    for (let range: IDBKeyRange | undefined; ;) {
      const rows = await order.getAll(range, EXPORT_PAGE);
      const last = rows.at(-1);
      if (!last) return new Blob(parts, { type: 'application/jsonl' });
      parts.push(new Blob(rows.map((row) => `${row.text}\n`)));
      range = IDBKeyRange.lowerBound([last.at, last.id], true);
    }
  }
}
