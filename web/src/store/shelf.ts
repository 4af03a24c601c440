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

  /** Writes are not awaited: one that fails aborts the transaction, which reports it. */
  shelve(record: Checked, kin: Row[]): Shelving {
    const games = this.writing.objectStore('games');
    const texts = kin.map((row) => String(row.text));
    const shelving = this.records.shelve(record.text, texts);
    const replaced = [...shelving.remove, ...shelving.put.map((row) => row.id)];
    for (const old of kin) {
      if (old.league !== PRACTICE && replaced.includes(old.id)) this.#scores.remove(old);
    }
    for (const id of shelving.remove) games.delete(id).catch(() => undefined);
    for (const row of shelving.put) {
      const isPractice = row.league === PRACTICE;
      if (!isPractice) this.#scores.add(row);
      games.put(isPractice ? { ...row, deck_key: PRACTICE } : row).catch(() => undefined);
    }
    return shelving;
  }

  /** Call this last. */
  close(): Promise<void> {
    return this.#scores.write(this.writing);
  }
}
