import { unwrap } from 'idb';
import type { Checked, Records, Shelving } from '../engine/records';
import { PRACTICE, type Row, type Writing } from './database';
import { ScoreEdits } from './scores';

export function kinRange({ kinFrom, kinTo }: Checked): IDBKeyRange {
  return IDBKeyRange.bound(kinFrom, kinTo, false, true);
}

/** Merges records into the history, within one transaction. */
export class Shelf {
  readonly #scores = new ScoreEdits();

  constructor(
    private readonly writing: Writing,
    private readonly records: Records,
  ) {}

  /** The rows that may be copies of a record's game. */
  kin(record: Checked): Promise<Row[]> {
    return this.writing.objectStore('games').getAll(kinRange(record));
  }

  /** Every id in the history, in order. */
  ids(): Promise<string[]> {
    return this.writing.objectStore('games').getAllKeys();
  }

  shelve(record: Checked, kin: Row[]): Shelving {
    const texts = kin.map((row) => String(row.text));
    if (texts.length === 1 && texts[0] === record.text)
      return { put: [], remove: [], isNew: false };
    const shelving = this.records.shelve(record.text, texts);
    const replaced = [...shelving.remove, ...shelving.put.map((row) => row.id)];
    for (const old of kin) {
      if (old.league !== PRACTICE && replaced.includes(old.id)) this.#scores.remove(old);
    }
    for (const id of shelving.remove) this.#games.delete(id);
    for (const row of shelving.put) this.put(row);
    return shelving;
  }

  /** Writes a row as it is. */
  put(row: Row) {
    const isPractice = row.league === PRACTICE;
    if (!isPractice) this.#scores.add(row);
    this.#games.put(isPractice ? { ...row, deck_key: PRACTICE } : row);
  }

  /** Writes are not awaited: one that fails aborts the transaction, which reports it. */
  get #games(): IDBObjectStore {
    return unwrap(this.writing).objectStore('games');
  }

  /** Settles when all the writes so far are over. */
  written(): Promise<unknown> {
    return this.writing
      .objectStore('games')
      .getKey('')
      .catch(() => undefined);
  }

  /** Call this last. */
  close(): Promise<void> {
    return this.#scores.write(this.writing);
  }
}
