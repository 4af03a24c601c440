import { records } from '../engine/page';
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
  async shelve(record: RecordText) {
    await write(await this.#open(), async (writing) => {
      const games = writing.objectStore('games');
      const [ours, old] = await records.withStored(records.merge(record), (id) => games.get(id));
      const { summary, text } = records.merge(ours.text, old?.text);
      if (!summary || text === old?.text) return;
      const scores = new ScoreEdits();
      scores.replace(old, summary);
      await Promise.all([games.put({ ...summary, text }), scores.write(writing)]);
    });
  }

  /** A record with whatever the history holds of its game. */
  async latest(record: RecordText): Promise<RecordText> {
    const database = await this.#open();
    const find = (id: string) => database.get('games', id);
    const [ours, stored] = await records.withStored(records.merge(record), find);
    return records.merge(ours.text, stored?.text).text;
  }

  async recall({ game, deck_key, most, league }: Lookup): Promise<Recall> {
    const { store } = (await this.#open()).transaction('games');
    const others = async (
      index: 'deck' | 'honest' | 'assisted',
      key: string,
      direction: IDBCursorDirection,
      count: number,
    ) => {
      const [range, rows]: [IDBKeyRange, Row[]] = [IDBKeyRange.bound([key], [key, []]), []];
      for await (const { value } of store.index(index).iterate(range, direction)) {
        if (value.id !== game && rows.push(value) === count) break;
      }
      return rows;
    };
    const [earlier, [honest], [assisted]] = await Promise.all([
      others('deck', deck_key, 'prev', most),
      others('honest', league, 'next', 1),
      others('assisted', league, 'next', 1),
    ]);
    return {
      game,
      earlier: earlier.map((row) => row.text),
      bests: [honest?.honest_piles ?? null, assisted?.assisted_piles ?? null],
    };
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
