import { unwrap } from 'idb';
import type { Checked, Records, Changes } from '../engine/records';
import type { Row, Writing } from './database';
import { ScoreEdits } from './scores';

export function copyRange({ idsFrom, idsTo }: Checked): IDBKeyRange {
  return IDBKeyRange.bound(idsFrom, idsTo, false, true);
}

/** Merges records into the history, within one transaction. */
export class Writer {
  readonly #scores = new ScoreEdits();

  constructor(
    private readonly writing: Writing,
    private readonly records: Records,
  ) {}

  /** The rows that may be copies of a record's game. */
  copies(record: Checked): Promise<Row[]> {
    return this.writing.objectStore('games').getAll(copyRange(record));
  }

  /** Every id in the history, in order. */
  ids(): Promise<string[]> {
    return this.writing.objectStore('games').getAllKeys();
  }

  merge(record: Checked, copies: Row[]): Changes {
    const texts = copies.map((row) => String(row.text));
    if (texts.length === 1 && texts[0] === record.text)
      return { put: [], remove: [], isNew: false };
    const changes = this.records.merge(record.text, texts);
    const replaced = [...changes.remove, ...changes.put.map((row) => row.id)];
    for (const old of copies) {
      if (replaced.includes(old.id)) this.#scores.remove(old);
    }
    for (const id of changes.remove) this.#games.delete(id);
    for (const row of changes.put) this.put(row);
    return changes;
  }

  /** Writes a row as it is. */
  put(row: Row) {
    this.#scores.add(row);
    this.#games.put(row);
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
