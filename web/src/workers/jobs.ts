import type { Answer, Card, Link, Prose, Rules, SearchRequest } from '../generated';
import type { Imported } from '../store/import';

/** What some text turns out to be. A `skipped` title is quoted, and a `place` is a line and a column. */
export type Reading =
  | { kind: 'cards'; cards: Card[]; rules: Rules | null; skipped: string | null }
  | { kind: 'game'; link: Link; doubt: Prose | null }
  | { kind: 'fault'; prose: Prose; place: [number, number] | null };

/** What a worker can be asked, and what it answers. */
export interface Jobs {
  search: { input: SearchRequest; output: Answer };
  warmUp: { input: null; output: null };
  /** With the link of a board, the text may be moves for it. */
  read: { input: { file: Blob; here?: Link }; output: Reading & { text: string } };
  importHistory: { input: Blob; output: Imported };
  signature: { input: null; output: string };
}

export type Job<Name extends keyof Jobs = keyof Jobs> = {
  name: Name;
  input: Jobs[Name]['input'];
  /** The translation to speak. It is sent only when it is new to the worker. */
  words?: string;
};

/** A worker's first message, before which it takes no job. */
export type Greeting = { isReady: boolean };

export type Reply<Output> = { output: Output } | { error: Error } | { progress: number };
