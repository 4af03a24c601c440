// Reads an exported history. It runs in a worker.
import { checked, type Checked, type CheckedFields, type Records } from '../engine/records';
import { text } from '../engine/worker';
import { causeOf } from '../errors';
import { Export } from '../generated/wasm/worker';
import { openDatabase, write } from './database';
import { Shelf } from './shelf';

declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

const MOST_GAMES = 1_000_000;
const MOST_BYTES = 2 ** 30;
const CHUNK_BYTES = 2 ** 20;
/** Checking is about this much of the work. */
const CHECKING = 0.2;

export interface Imported {
  added: number;
  updated: number;
  unchanged: number;
}

interface Found {
  line: number;
  record: Checked;
}

function atLine<Result>(line: () => number, read: () => Result): Result {
  try {
    return read();
  } catch (cause) {
    throw new Error(text('import-at-line', { line: line(), reason: causeOf(cause) }), { cause });
  }
}

/**
 * The file's records, a chunk at a time. It reads synchronously, because a transaction commits as
 * soon as it waits for anything else.
 */
function* chunksOf(file: Blob, onProgress: (share: number) => void): Generator<Found[]> {
  const [decoder, reader] = [new TextDecoder(), new Export()];
  for (let start = 0; start < file.size; start += CHUNK_BYTES) {
    onProgress(start / file.size);
    const isLast = start + CHUNK_BYTES >= file.size;
    const bytes = new FileReaderSync().readAsArrayBuffer(file.slice(start, start + CHUNK_BYTES));
    const found: [number, CheckedFields][] = atLine(
      () => reader.line(),
      () => JSON.parse(reader.read(decoder.decode(bytes, { stream: !isLast }), isLast)),
    );
    yield found.map(([line, fields]) => ({ line, record: checked(fields) }));
  }
}

function check(chunks: Iterable<Found[]>) {
  let games = 0;
  for (const chunk of chunks) {
    games += chunk.length;
    if (games > MOST_GAMES) throw new Error(text('import-too-many'));
  }
  if (games === 0) throw new Error(text('import-empty'));
}

async function store(chunks: Iterable<Found[]>, shelf: Shelf): Promise<Imported> {
  const counts = { added: 0, updated: 0, unchanged: 0 };
  for (const chunk of chunks) {
    // Asking for a chunk's rows together saves a round trip for each.
    const early = await Promise.all(chunk.map(({ record }) => shelf.kin(record)));
    const changed = new Set<string>();
    for (const [index, { line, record }] of chunk.entries()) {
      const kin = (!changed.has(record.kinFrom) && early[index]) || (await shelf.kin(record));
      const { put, isNew } = atLine(
        () => line,
        () => shelf.shelve(record, kin),
      );
      if (put.length > 0) changed.add(record.kinFrom);
      counts[isNew ? 'added' : put.length > 0 ? 'updated' : 'unchanged']++;
    }
  }
  await shelf.close();
  return counts;
}

/** Merges the file into the history: all of it or, if a record is bad, none. */
export async function importHistory(
  file: Blob,
  records: Records,
  onProgress: (share: number) => void,
): Promise<Imported> {
  if (file.size > MOST_BYTES) throw new Error(text('import-too-large'));
  const pass = (from: number, to: number) =>
    chunksOf(file, (share) => onProgress(from + share * (to - from)));
  check(pass(0, CHECKING));
  const database = await openDatabase();
  return write(database, (writing) =>
    store(pass(CHECKING, 1), new Shelf(writing, records)),
  ).finally(() => database.close());
}
