import { caughtUp, isNewer, records } from '../engine/page';
import type { Loaded, Lookup, LookupResult, Query, RecordText } from '../generated';
import { openDatabase, PRACTICE, write, type Database, type Row } from './database';
import { readScores } from './scores';
import { isRevealed } from './revealed';
import { copyRange, Writer } from './writer';

const EXPORT_PAGE = 100;

export interface Exported {
  file: Blob;
  /** The ids of the games that were left out. */
  damaged: string[];
}

export function isSound(record: RecordText): boolean {
  try {
    records.check(record);
    return true;
  } catch {
    return false;
  }
}

/** Whether a record is faulty, and not just from a later release. */
export function isDamaged(record: RecordText): boolean {
  return !isSound(record) && !isNewer(String(record));
}

/** The entries of a two-part index whose first part is `key`. */
function keyRange(key: string): IDBKeyRange {
  return IDBKeyRange.bound([key], [key, []]);
}

/** Past games. IndexedDB runs transactions in order, so a read sees every earlier save. */
export class History {
  #opening: Promise<Database> | undefined;

  /** It lets the caller's task end first, as that has a move to draw. Callers keep their order. */
  async #open(): Promise<Database> {
    await new Promise((resolve) => setTimeout(resolve));
    const forget = () => (this.#opening = undefined);
    return (this.#opening ??= openDatabase(records, forget).catch((error) => {
      forget();
      throw error;
    }));
  }

  /** Merges a record with the stored copies of its game. */
  async merge(text: RecordText) {
    const database = await this.#open();
    const record = records.check(text);
    await write(database, async (writing) => {
      const writer = new Writer(writing, records);
      writer.merge(record, await writer.copies(record));
      await writer.close();
    });
  }

  async game(id: string): Promise<RecordText | undefined> {
    const row = await (await this.#open()).get('games', id);
    return row && isSound(row.text) ? row.text : undefined;
  }

  /** A record with whatever the history holds of its game. */
  async latest(record: RecordText): Promise<RecordText> {
    const copies = await (await this.#open()).getAll('games', copyRange(records.check(record)));
    return caughtUp(
      record,
      copies.map((row) => String(row.text)),
    );
  }

  async lookUp({ game, deck_key, most, category, open_category }: Lookup): Promise<LookupResult> {
    const { store } = (await this.#open()).transaction('games');
    const others = async (
      index: 'deck' | 'honest' | 'assisted',
      key: string,
      direction: IDBCursorDirection,
      count: number,
    ) => {
      const rows: Row[] = [];
      for await (const { value } of store.index(index).iterate(keyRange(key), direction)) {
        if (value.id !== game && rows.push(value) === count) break;
      }
      return rows;
    };
    const bestsOf = async (key: string): Promise<LookupResult['bests']> => {
      const [[honest], [assisted]] = await Promise.all([
        others('honest', key, 'next', 1),
        others('assisted', key, 'next', 1),
      ]);
      return [honest?.honest_piles ?? null, assisted?.assisted_piles ?? null];
    };
    const [own, earlier, bests, open_bests] = await Promise.all([
      store.get(game),
      others('deck', deck_key, 'prev', most),
      bestsOf(category),
      bestsOf(open_category),
    ]);
    return {
      game,
      earlier: earlier.map((row) => row.text).filter(isSound),
      bests,
      open_bests,
      own: own && isSound(own.text) ? own.text : null,
      revealed: isRevealed(deck_key),
    };
  }

  async scores(currentId: string): Promise<string> {
    return readScores(await this.#open(), currentId);
  }

  /** The sound records that the session asks for, and every score. */
  async load(queries: Query[]): Promise<Loaded> {
    const latest = async ({ category, most }: Query) => {
      const index = (await this.#open()).transaction('games').store.index('category');
      const found: RecordText[] = [];
      for await (const { value } of index.iterate(keyRange(category), 'prev')) {
        if (isSound(value.text) && found.push(value.text) === most) break;
      }
      return found;
    };
    const [scores, ...found] = await Promise.all([this.scores(''), ...queries.map(latest)]);
    return { records: found.flat(), scores };
  }

  /** Up to `count` sound games, newest first, from before the row `after`. Practice is no game. */
  async page(count: number, after?: Row): Promise<Row[]> {
    const order = (await this.#open()).transaction('games').store.index('order');
    const range = after && IDBKeyRange.upperBound([after.at, after.id], true);
    const rows = [];
    for await (const { value } of order.iterate(range, 'prev')) {
      if (value.league !== PRACTICE && !isDamaged(value.text) && rows.push(value) === count) break;
    }
    return rows;
  }

  /** Every sound record on a line of its own, oldest first. */
  async export(): Promise<Exported> {
    const order = (await this.#open()).transaction('games').store.index('order');
    const [parts, damaged]: [Blob[], string[]] = [[], []];
    for (let range: IDBKeyRange | undefined; ;) {
      const rows = await order.getAll(range, EXPORT_PAGE);
      const last = rows.at(-1);
      if (!last) return { file: new Blob(parts, { type: 'application/jsonl' }), damaged };
      const faulty = rows.filter((row) => isDamaged(row.text));
      damaged.push(...faulty.map((row) => row.id));
      parts.push(new Blob(rows.flatMap((row) => (faulty.includes(row) ? [] : `${row.text}\n`))));
      range = IDBKeyRange.lowerBound([last.at, last.id], true);
    }
  }
}
