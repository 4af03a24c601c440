// The catalogue, on the page.
import * as wasm from '../generated/wasm/page';
import { catalogue } from './catalogue';

export { spoken, written, type MessageId, type PlainId, type Value } from './catalogue';

export const { say, text } = catalogue(wasm.say);
