import type { RecordText, Summary } from '../generated';

/** A record that has been checked by replaying it. */
export interface Checked {
  id: string;
  text: RecordText;
  /** Other copies of its game have ids from `idsFrom` up to, but not including, `idsTo`. */
  idsFrom: string;
  idsTo: string;
}

/** What the history must do to take in a record. */
export interface Changes {
  put: (Summary & { text: RecordText })[];
  remove: string[];
  isNew: boolean;
}

interface Bindings {
  check(record: string): string;
  merge(record: string, stored: string[]): string;
}

/** What the page's and the worker's WebAssembly can both do. A bad record throws. */
export class Records {
  constructor(private readonly wasm: Bindings) {}

  check(record: RecordText): Checked {
    const [id, text, idsFrom, idsTo] = JSON.parse(this.wasm.check(record));
    return { id, text, idsFrom, idsTo };
  }

  merge(record: RecordText, copies: RecordText[]): Changes {
    const [rows, remove, isNew]: [[RecordText, Summary][], string[], boolean] = JSON.parse(
      this.wasm.merge(record, copies),
    );
    return { put: rows.map(([text, summary]) => ({ ...summary, text })), remove, isNew };
  }
}
