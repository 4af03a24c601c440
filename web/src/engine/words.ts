// The catalogue, on the page.
import { catalogue } from './catalogue';

export { spoken, written, type MessageId, type PlainId, type Value } from './catalogue';

let render: Parameters<typeof catalogue>[0];
export const { say, text } = catalogue((id, values) => render(id, values));

/** Each module that loads has more messages than the one before. */
export function takeWordsFrom(latest: typeof render) {
  render = latest;
}
