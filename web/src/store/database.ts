// The history's schema. It is a promise: change it only under a new VERSION, with an upgrade.
import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';
import type { Records } from '../engine/records';
import type { RecordText, Summary } from '../generated';
import { upgrade } from './upgrade';

const VERSION = 2;

/** The category of lessons and puzzles. A row keeps its category in `league`. */
export const PRACTICE = 'practice';

export interface Row extends Summary {
  text: RecordText;
}

interface Schema extends DBSchema {
  games: {
    key: string;
    value: Row;
    indexes: {
      order: [number, string];
      deck: [string, number];
      category: [string, number];
      honest: [string, number];
      assisted: [string, number];
    };
  };
  /** See scores.ts. */
  scores: { key: number; value: string };
}

export type Database = IDBPDatabase<Schema>;
export type Writing = IDBPTransaction<
  Schema,
  ('games' | 'scores')[],
  'readwrite' | 'versionchange'
>;

/** Rejects with a VersionError, and touches nothing, if a later release has upgraded it. */
export async function openDatabase(records: Records, onClosed?: () => void): Promise<Database> {
  const database = await openDB<Schema>('accordion', VERSION, {
    upgrade(database, oldVersion, _, writing) {
      if (oldVersion < 1) {
        const games = database.createObjectStore('games', { keyPath: 'id' });
        games.createIndex('order', ['at', 'id']);
        games.createIndex('deck', ['deck_key', 'at']);
        games.createIndex('honest', ['league', 'honest_piles']);
        games.createIndex('assisted', ['league', 'assisted_piles']);
        database.createObjectStore('scores');
      }
      writing.objectStore('games').createIndex('category', ['league', 'at']);
      // A failure aborts the upgrade, which leaves the history as it was and fails the opening.
      writing.done.catch(() => undefined);
      if (oldVersion > 0) upgrade(writing, records).catch(() => writing.error ?? writing.abort());
    },
    blocking() {
      database.close();
      onClosed?.();
    },
    terminated: onClosed,
  });
  return database;
}

/** Runs `change` in one transaction: all of it is stored, or none. */
export async function write<Result>(
  database: Database,
  change: (writing: Writing) => Promise<Result>,
): Promise<Result> {
  const writing: Writing = database.transaction(['games', 'scores'], 'readwrite');
  const changed = change(writing).catch((error) => {
    if (!writing.error) writing.abort();
    throw error;
  });
  const [result, commit] = await Promise.allSettled([changed, writing.done]);
  if (result.status === 'rejected') throw writing.error ?? result.reason;
  if (commit.status === 'rejected') throw commit.reason;
  return result.value;
}
