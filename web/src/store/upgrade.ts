import type { Records } from '../engine/records';
import type { Writing } from './database';
import { Writer } from './writer';

const PAGE = 200;
const FORK_ID = /-[0-9a-f]{16}$/;

/**
 * Makes an older history's summaries and scores again from its records, and merges a finish that
 * was stored twice, under the game's id and as a fork. A row that cannot be read stays as it is.
 */
export async function upgrade(writing: Writing, records: Records) {
  const [games, writer] = [writing.objectStore('games'), new Writer(writing, records)];
  const forks = [];
  await writing.objectStore('scores').clear();
  for (let rows = await games.getAll(null, PAGE); rows.length > 0;) {
    for (const { id, text } of rows) {
      try {
        for (const row of records.merge(text, []).put) writer.put(row);
        if (FORK_ID.test(id)) forks.push(records.check(text));
      } catch {
        continue;
      }
    }
    rows = await games.getAll(IDBKeyRange.lowerBound(rows.at(-1)?.id, true), PAGE);
  }
  for (const fork of forks) {
    const copies = await writer.copies(fork);
    try {
      writer.merge(fork, copies);
    } catch {
      continue;
    }
  }
  await writer.close();
}
