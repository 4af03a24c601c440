// Everything slow runs here, so that the page never waits.
import { Records } from '../engine/records';
import { text } from '../engine/worker';
import init, * as wasm from '../generated/wasm/worker';
import { importHistory } from '../store/import';
import type { Greeting, Jobs, Job, Reply } from './jobs';

declare const FileReaderSync: new () => { readAsText(blob: Blob): string };

const LARGEST_DECK_FILE = 2 ** 20;

let searcher: wasm.Searcher | undefined;

const reply = (message: Greeting | Reply<unknown>) => postMessage(message);

type Handlers = {
  [Name in keyof Jobs]: (input: Jobs[Name]['input']) => Promise<Jobs[Name]['output']>;
};

const handlers: Handlers = {
  async search(request) {
    searcher ??= new wasm.Searcher();
    return JSON.parse(searcher.answer(JSON.stringify(request)));
  },
  async warmUp() {
    (searcher ??= new wasm.Searcher()).warmUp();
    return null;
  },
  async read({ file, here }) {
    if (file.size > LARGEST_DECK_FILE) throw new Error(text('page-deck-too-long'));
    const read = new FileReaderSync().readAsText(file);
    return { ...JSON.parse(wasm.readText(read, here)), text: read };
  },
  importHistory: (file) =>
    importHistory(file, new Records(wasm), (progress) => reply({ progress })),
  signature: async () => String(wasm.signature()),
};

/** The browser's own faults are in English. Those of storage keep their names, for the page to word. */
function worded(error: unknown): Error {
  if (!(error instanceof Error)) return new Error(String(error));
  const isFileFault = ['NotReadableError', 'NotFoundError'].includes(error.name);
  return isFileFault ? new Error(text('page-file-unreadable')) : error;
}

async function carryOut<Name extends keyof Jobs>({ name, input, words }: Job<Name>) {
  try {
    if (words !== undefined) wasm.supplyWords(words);
    reply({ output: await handlers[name](input) });
  } catch (error) {
    reply({ error: worded(error) });
  }
}

addEventListener('message', (event: MessageEvent<Job>) => carryOut(event.data));
init().then(
  () => reply({ isReady: true }),
  () => reply({ isReady: false }),
);
