import type { RecordText, Summary } from '../generated';

/** A record that has been checked by replaying it. */
export interface Checked {
  id: string;
  text: RecordText;
  /** Other copies of its game have ids from `kinFrom` up to, but not including, `kinTo`. */
  kinFrom: string;
  kinTo: string;
}

/** What the history must do to take in a record. */
export interface Shelving {
  put: (Summary & { text: RecordText })[];
  remove: string[];
  isNew: boolean;
}

interface Bindings {
  check(record: string): string;
  shelve(record: string, stored: string[]): string;
}

/** What the page's and the worker's WebAssembly can both do. A bad record throws. */
export class Records {
  constructor(private readonly wasm: Bindings) {}

  check(record: RecordText): Checked {
    const [id, text, kinFrom, kinTo] = JSON.parse(this.wasm.check(record));
    return { id, text, kinFrom, kinTo };
  }

  shelve(record: RecordText, kin: RecordText[]): Shelving {
    const [rows, remove, isNew]: [[RecordText, Summary][], string[], boolean] = JSON.parse(
      this.wasm.shelve(record, kin),
    );
    return { put: rows.map(([text, summary]) => ({ ...summary, text })), remove, isNew };
  }
}
