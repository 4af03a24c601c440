import type { RecordText, Summary } from '../generated';

/** A record that has been checked by replaying it. */
export interface Checked {
  id: string;
  text: RecordText;
  summary: Summary | null;
  /** Whether the other copy was of a different game, and so was left out. */
  isClash: boolean;
}

interface Bindings {
  merge(record: string, other?: string): string;
  rivalOf(record: string, stored: string): string | undefined;
}

/** What the page's and the worker's WebAssembly can both do. A bad record throws. */
export class Records {
  constructor(private readonly wasm: Bindings) {}

  /** Checks a record, and merges another copy into it. */
  merge(record: RecordText, other?: RecordText): Checked {
    const [id, text, summary, isClash] = JSON.parse(this.wasm.merge(record, other));
    return { id, text, summary, isClash };
  }

  /**
   * A record as it is to be shelved, and the row that it merges with. If the stored copy was
   * finished by another line, both count, and this one gets an id of its own.
   */
  async withStored<Row extends { text: RecordText }>(
    record: Checked,
    find: (id: string) => Promise<Row | undefined>,
  ): Promise<[Checked, Row | undefined]> {
    const stored = await find(record.id);
    const text =
      stored && stored.text !== record.text && this.wasm.rivalOf(record.text, stored.text);
    if (!text) return [record, stored];
    const rival = this.merge(text);
    return [rival, await find(rival.id)];
  }
}
