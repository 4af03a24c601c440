// The catalogue, on the page.
import * as wasm from '../generated/wasm/page';
import { catalogue } from './catalogue';

export { spoken, written, type MessageId, type PlainId, type Value } from './catalogue';

let render = wasm.say;
export const { say, text } = catalogue((id, values) => render(id, values));

/** The page starts with the first download's messages only, and the sheets bring the rest. */
export function takeWordsFrom(whole: typeof render) {
  render = whole;
}
