// The session's catalogue. The type checker knows each message and the values that it needs.
import type { Card, Messages, Prose } from '../generated';

/** A whole number, a flag, text, a card, prose, or a list to be joined. */
export type Value =
  | number
  | boolean
  | string
  | { card: Card }
  | Prose
  | { or: Value[] }
  | { and: Value[] }
  | { series: Value[] };

export type MessageId = keyof Messages;
/** The messages that need no values. */
export type PlainId = { [Id in MessageId]: [Messages[Id]] extends [never] ? Id : never }[MessageId];

type Values<Id extends MessageId> = [Messages[Id]] extends [never]
  ? []
  : [values: Record<Messages[Id], Value>];

function given(value: Value): object {
  if (typeof value === 'number') return { number: value };
  if (typeof value === 'boolean') return { text: value ? 'yes' : 'no' };
  if (typeof value === 'string') return { text: value.replace(/\p{Surrogate}/gu, '\ufffd') };
  if (Array.isArray(value)) return { spans: value.map(given) };
  if ('card' in value) return { card: value.card };
  return Object.fromEntries(Object.entries(value).map(([join, list]) => [join, list.map(given)]));
}

/** `say` and `text` for the page's or a worker's WebAssembly. */
export function catalogue(render: (id: string, values: string) => string) {
  /** A message, with its cards as spans. */
  function say<Id extends MessageId>(id: Id, ...[values]: Values<Id>): Prose {
    const list = Object.entries<Value>(values ?? {}).map(([name, value]) => [name, given(value)]);
    return JSON.parse(render(id, JSON.stringify(list)));
  }

  /** A message as plain text, with a card as `10♦`. */
  function text<Id extends MessageId>(id: Id, ...values: Values<Id>): string {
    return written(say(id, ...values));
  }

  return { say, text };
}

export function written(prose: Prose): string {
  return prose.map((span) => (typeof span === 'string' ? span : span.label)).join('');
}

/** Prose with its cards in words, for speech. */
export function spoken(prose: Prose): string {
  return prose.map((span) => (typeof span === 'string' ? span : span.name)).join('');
}
