import { caughtUp, isNewer, records } from '../engine/page';
import type { Lookup, Recall, RecordText } from '../generated';
import { openDatabase, PRACTICE, write, type Database, type Row } from './database';
import { readScores } from './scores';
import { hasSeen } from './seen';
import { kinRange, Shelf } from './shelf';

const EXPORT_PAGE = 100;
/** No index has a league's games by time, so they are sought among this many of the latest. */
const SHELF_DEPTH = 2000;
const RIVAL_ID = /-[0-9a-f]{16}$/;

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
    return (this.#opening ??= openDatabase(forget).catch((error) => {
      forget();
      throw error;
    }));
  }

  /** Merges a record with the stored copies of its game. */
  async shelve(text: RecordText) {
    const database = await this.#open();
    const record = records.check(text);
    await write(database, async (writing) => {
      const shelf = new Shelf(writing, records);
      shelf.shelve(record, await shelf.kin(record));
      await shelf.close();
    });
  }

  /** Version 0.1 could shelve one finish twice: under the game's id, and as a rival. */
  async mendRivals() {
    const ids = await (await this.#open()).getAllKeys('games');
    for (const id of ids.filter((id) => RIVAL_ID.test(id))) {
      const rival = await this.game(id);
      if (rival) await this.shelve(rival);
    }
  }

  async game(id: string): Promise<RecordText | undefined> {
    const row = await (await this.#open()).get('games', id);
    return row && isSound(row.text) ? row.text : undefined;
  }

  /** A record with whatever the history holds of its game. */
  async latest(record: RecordText): Promise<RecordText> {
    const kin = await (await this.#open()).getAll('games', kinRange(records.check(record)));
    return caughtUp(
      record,
      kin.map((row) => String(row.text)),
    );
  }

  async recall({ game, deck_key, most, league }: Lookup): Promise<Recall> {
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
    const [own, earlier, [honest], [assisted]] = await Promise.all([
      store.get(game),
      others('deck', deck_key, 'prev', most),
      others('honest', league, 'next', 1),
      others('assisted', league, 'next', 1),
    ]);
    return {
      game,
      earlier: earlier.map((row) => row.text).filter(isSound),
      bests: [honest?.honest_piles ?? null, assisted?.assisted_piles ?? null],
      own: own && isSound(own.text) ? own.text : null,
      seen: hasSeen(deck_key),
    };
  }

  async scores(currentId: string): Promise<Float64Array> {
    return readScores(await this.#open(), currentId);
  }

  /** Up to `most` of a league's latest sound records, newest first. */
  async shelf(league: string, most: number): Promise<RecordText[]> {
    const { store } = (await this.#open()).transaction('games');
    if (league === PRACTICE) {
      const rows = await store.index('deck').getAll(keyRange(PRACTICE));
      return rows
        .toReversed()
        .slice(0, most)
        .map((row) => row.text)
        .filter(isSound);
    }
    const found: RecordText[] = [];
    let others = 0;
    for await (const { value } of store.index('order').iterate(null, 'prev')) {
      if (found.length === most || others === SHELF_DEPTH) break;
      if (value.league !== league) others++;
      else if (isSound(value.text)) found.push(value.text);
    }
    return found;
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
