import type { RecordText, Summary } from '../generated';

/** A record that has been checked by replaying it. */
export interface Checked {
  id: string;
  text: RecordText;
  summary: Summary | null;
  /** Whether the other copy was of a different game, and so was left out. */
  isClash: boolean;
}

/** Checks a record and merges another copy into it. Throws if either cannot be read. */
export type Merge = (record: RecordText, other?: RecordText) => Checked;

/** Types the `merge` of the page's or the worker's WebAssembly. */
export function typedMerge(merge: (record: string, other?: string) => string): Merge {
  return (record, other) => {
    const [id, text, summary, isClash] = JSON.parse(merge(record, other));
    return { id, text, summary, isClash };
  };
}
