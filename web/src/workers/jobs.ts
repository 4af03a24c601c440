import type { Answer, Card, Rules, SearchRequest } from '../generated';
import type { Imported } from '../store/import';

export interface ReadDeck {
  cards: Card[];
  rules: Rules | null;
  /** A title that was passed over, quoted. */
  skipped: string | null;
}

/** What a worker can be asked, and what it answers. */
export interface Jobs {
  search: { input: SearchRequest; output: Answer };
  warmUp: { input: null; output: null };
  readDeck: { input: Blob; output: ReadDeck };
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
