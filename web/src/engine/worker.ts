// The catalogue, in a worker.
import * as wasm from '../generated/wasm/worker';
import { catalogue } from './catalogue';

export const { text } = catalogue(wasm.say);
