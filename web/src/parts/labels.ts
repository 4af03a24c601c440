import { text, type PlainId } from '../engine/words';
import type { Rank } from '../generated';

const rankLabels: Partial<Record<Rank, string>> = {};

export function rankLabel(rank: Rank): string {
  return (rankLabels[rank] ??= text('page-rank-label', { rank }));
}

/** Short phrases on one line. */
export function beside(phrases: string[]): string {
  const [first = '', ...rest] = phrases;
  return rest.reduce((head, tail) => text('page-beside', { head, tail }), first);
}

/** A table of messages, in words. */
export function labels<Key extends string>(ids: Record<Key, PlainId>): Record<Key, string> {
  const entries = Object.entries<PlainId>(ids).map(([key, id]) => [key, text(id)]);
  return Object.fromEntries(entries);
}
