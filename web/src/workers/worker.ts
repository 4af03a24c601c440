// Everything slow runs here, so that the page never waits.
import { Records } from '../engine/records';
import { text } from '../engine/worker';
import { causeOf } from '../errors';
import init, * as wasm from '../generated/wasm/worker';
import { importHistory } from '../store/import';
import type { Jobs, Order, Reply } from './jobs';

declare const FileReaderSync: new () => { readAsText(blob: Blob): string };

const LARGEST_DECK_FILE = 2 ** 20;

const ready = init();
let searcher: wasm.Searcher | undefined;

const reply = (message: Reply<unknown>) => postMessage(message);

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
  async readDeck(file) {
    if (file.size > LARGEST_DECK_FILE) throw new Error(text('page-deck-too-long'));
    const deck = new FileReaderSync().readAsText(file);
    const [cards, rules, skipped] = JSON.parse(wasm.readDeckText(deck));
    return { cards, rules, skipped };
  },
  importHistory: (file) =>
    importHistory(file, new Records(wasm), (progress) => reply({ progress })),
  signature: async () => String(wasm.signature()),
};

async function carryOut<Name extends keyof Jobs>({ name, input, words }: Order<Name>) {
  try {
    await ready;
    if (words !== undefined) wasm.supplyWords(words);
    reply({ output: await handlers[name](input) });
  } catch (error) {
    reply({ error: causeOf(error) });
  }
}

addEventListener('message', (event: MessageEvent<Order>) => carryOut(event.data));
