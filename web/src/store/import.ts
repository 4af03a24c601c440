// Reads an exported history. It runs in a worker.
import type { Checked, Records } from '../engine/records';
import { text } from '../engine/worker';
import { causeOf } from '../errors';
import type { Summary } from '../generated';
import { Export } from '../generated/wasm/worker';
import { openDatabase, PRACTICE, write } from './database';
import { Writer } from './writer';

declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

const MOST_GAMES = 1_000_000;
const MOST_BYTES = 2 ** 30;
/** Small chunks keep the database at work while the next one is read. */
const CHUNK_BYTES = 2 ** 19;

export interface Imported {
  added: number;
  updated: number;
  unchanged: number;
  /** Attempts at lessons and puzzles that were added or updated. They are not games. */
  practice: number;
}

interface Found extends Checked {
  line: number;
  /** What to index, if the record needs no change to be stored where it has no copies. */
  alone: Summary | null;
}

type Facts = [line: number, id: string, idsFrom: string, idsTo: string, alone: Summary | null];

function atLine<Result>(line: () => number, read: () => Result): Result {
  try {
    return read();
  } catch (cause) {
    throw new Error(text('import-at-line', { line: line(), reason: causeOf(cause) }), { cause });
  }
}

/** `readAsText` would honour a byte-order mark by itself, but cannot read a file in pieces. */
function decoderFor(file: Blob): TextDecoder {
  const start = new Uint8Array(new FileReaderSync().readAsArrayBuffer(file.slice(0, 2))).join();
  return new TextDecoder({ '255,254': 'utf-16le', '254,255': 'utf-16be' }[start]);
}

/**
 * The file's records, a chunk at a time. It reads synchronously, because a transaction commits as
 * soon as it waits for anything else.
 */
function* chunksOf(file: Blob, onProgress: (share: number) => void): Generator<Found[]> {
  const [decoder, reader] = [decoderFor(file), new Export()];
  let games = 0;
  for (let start = 0; start < file.size; start += CHUNK_BYTES) {
    onProgress(start / file.size);
    const isLast = start + CHUNK_BYTES >= file.size;
    const bytes = new FileReaderSync().readAsArrayBuffer(file.slice(start, start + CHUNK_BYTES));
    const [facts = '', ...texts] = atLine(
      () => reader.line(),
      () => reader.read(decoder.decode(bytes, { stream: !isLast }), isLast).split('\n'),
    );
    games += texts.length;
    if (games > MOST_GAMES) throw new Error(text('import-too-many'));
    yield (JSON.parse(facts) as Facts[]).map(([line, id, idsFrom, idsTo, alone], index) => {
      return { line, id, idsFrom, idsTo, alone, text: texts[index] ?? '' };
    });
  }
  if (games === 0) throw new Error(text('import-empty'));
}

/** Whether any of some sorted ids may be a record's copies. */
function hasCopy(ids: string[], { idsFrom, idsTo }: Checked): boolean {
  let [low, high] = [0, ids.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((ids[middle] ?? '') < idsFrom) low = middle + 1;
    else high = middle;
  }
  return (ids[low] ?? idsTo) < idsTo;
}

async function store(chunks: Iterable<Found[]>, writer: Writer): Promise<Imported> {
  const counts = { added: 0, updated: 0, unchanged: 0, practice: 0 };
  // Most games have no copies, and looking for each one's would take longer than storing it.
  const stored = await writer.ids();
  const changed = new Set<string>();
  const isChanged = ({ id, idsFrom }: Found) => changed.has(idsFrom) || changed.has(id);
  let written: Promise<unknown> | undefined;

  for (const chunk of chunks) {
    const early = chunk.map((record) => (hasCopy(stored, record) ? writer.copies(record) : []));
    for (const [index, record] of chunk.entries()) {
      const copies = (await (isChanged(record) ? writer.copies(record) : early[index])) ?? [];
      const alone = copies.length === 0 && record.alone && { ...record.alone, text: record.text };
      if (alone) writer.put(alone);
      const { put, isNew } = alone
        ? { put: [alone], isNew: true }
        : atLine(
            () => record.line,
            () => writer.merge(record, copies),
          );
      for (const { id } of put) changed.add(id).add(record.idsFrom);
      const isGame = (put[0] ?? copies[0])?.league !== PRACTICE;
      if (isGame) counts[isNew ? 'added' : put.length > 0 ? 'updated' : 'unchanged']++;
      else if (put.length > 0) counts.practice++;
    }
    // Reading stays a chunk ahead of writing, and no more, so that memory does not fill.
    const earlier = written;
    written = writer.written();
    await earlier;
  }
  await writer.close();
  return counts;
}

/** Merges the file into the history: all of it or, if a record is bad, none. */
export async function importHistory(
  file: Blob,
  records: Records,
  onProgress: (share: number) => void,
): Promise<Imported> {
  if (file.size > MOST_BYTES) throw new Error(text('import-too-large'));
  const database = await openDatabase(records);
  return write(database, (writing) =>
    store(chunksOf(file, onProgress), new Writer(writing, records)),
  ).finally(() => database.close());
}
