// Reads an exported history, one record a line. It runs in a worker.
import type { Checked, Records } from '../engine/records';
import { causeOf } from '../errors';
import { openDatabase, write, type Row, type Writing } from './database';
import { ScoreEdits } from './scores';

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

interface Line {
  number: number;
  text: string;
}

/** PowerShell's `>` writes UTF-16, with a byte-order mark. */
function encodingOf(file: Blob): string {
  const [first] = new Uint8Array(new FileReaderSync().readAsArrayBuffer(file.slice(0, 1)));
  return first === 0xff ? 'utf-16le' : first === 0xfe ? 'utf-16be' : 'utf-8';
}

/**
 * The file's lines, a chunk at a time, without the blank ones. It reads synchronously, because
 * a transaction commits as soon as it waits for anything else.
 */
function* chunksOf(file: Blob, onProgress: (share: number) => void): Generator<Line[]> {
  const decoder = new TextDecoder(encodingOf(file));
  let [rest, number] = ['', 0];
  for (let start = 0; start < file.size; start += CHUNK_BYTES) {
    onProgress(start / file.size);
    const isLast = start + CHUNK_BYTES >= file.size;
    const bytes = new FileReaderSync().readAsArrayBuffer(file.slice(start, start + CHUNK_BYTES));
    const texts = (rest + decoder.decode(bytes, { stream: !isLast })).split('\n');
    // An endless line is passed on unfinished, to be refused for its length.
    rest = isLast || texts.length === 1 ? '' : (texts.pop() ?? '');
    yield texts.map((text) => ({ number: ++number, text })).filter(({ text }) => text.trim());
  }
}

function atLine<Result>({ number }: Line, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw new Error(`line ${number}: ${causeOf(error)}`, { cause: error });
  }
}

function check(chunks: Iterable<Line[]>, records: Records) {
  let games = 0;
  for (const lines of chunks) {
    games += lines.length;
    if (games > MOST_GAMES) throw new Error('the file has more than 1,000,000 games');
    for (const line of lines) atLine(line, () => records.merge(line.text));
  }
  if (games === 0) throw new Error('the file holds no games');
}

async function store(
  chunks: Iterable<Line[]>,
  records: Records,
  writing: Writing,
): Promise<Imported> {
  const games = writing.objectStore('games');
  const scores = new ScoreEdits();
  const counts = { added: 0, updated: 0, unchanged: 0 };
  for (const lines of chunks) {
    const read = lines.map((line) => ({ line, record: records.merge(line.text) }));
    // Asking for a chunk's rows together saves a round trip for each.
    const found = await Promise.all(read.map(({ record }) => games.get(record.id)));
    const rows = new Map(read.map(({ record }, index) => [record.id, found[index]]));
    const find = async (id: string) => (rows.has(id) ? rows.get(id) : games.get(id));
    const changed = new Map<string, Row>();
    for (const { line, record: imported } of read) {
      const [record, old] = await records.withStored(imported, find);
      const { summary, text } = atLine(line, () => mergedInto(old?.text, record, records));
      if (!summary || text === old?.text) {
        counts.unchanged++;
        continue;
      }
      counts[old ? 'updated' : 'added']++;
      scores.replace(old, summary);
      const row = { ...summary, text };
      rows.set(row.id, row);
      changed.set(row.id, row);
    }
    await Promise.all([...changed.values()].map((row) => games.put(row)));
  }
  await scores.write(writing);
  return counts;
}

function mergedInto(stored: string | undefined, record: Checked, records: Records): Checked {
  if (stored === undefined || stored === record.text) return record;
  const merged = records.merge(stored, record.text);
  if (merged.isClash) throw new Error(`a different game already has the id ${record.id}`);
  return merged;
}

/** Merges the file into the history: all of it or, if a line is bad, none. */
export async function importHistory(
  file: Blob,
  records: Records,
  onProgress: (share: number) => void,
): Promise<Imported> {
  if (file.size > MOST_BYTES) throw new Error('the file is larger than 1 GiB');
  const pass = (from: number, to: number) =>
    chunksOf(file, (share) => onProgress(from + share * (to - from)));
  check(pass(0, CHECKING), records);
  const database = await openDatabase();
  return write(database, (writing) => store(pass(CHECKING, 1), records, writing)).finally(() =>
    database.close(),
  );
}
