import { spoken } from '../engine/page';
import type { Update, View } from '../generated';
import { counted } from '../words';
import { movesOn } from './stage.svelte';

const KEPT = 4;

/** The last few things said to a screen reader. Each is a new line, so that a repeat is heard. */
export const announcements: { id: number; text: string }[] = $state([]);
let lastId = 0;

export function announce(text: string) {
  if (!text) return;
  announcements.push({ id: ++lastId, text: spoken(text) });
  if (announcements.length > KEPT) announcements.shift();
}

/** Says what happened, and what a sighted player would see has changed. */
export function announceUpdate({ message, view }: Update, before: View) {
  const sentences = [message];
  const { piles } = view.board;
  if (message && !view.outcome && piles.length !== before.board.piles.length) {
    const moves = counted(movesOn(view.board).length, 'move');
    sentences.push(`${counted(piles.length, 'pile')}, ${moves}.`);
  }
  const details = (view: View) => [
    view.verdict?.state === 'thinking' ? '' : view.verdict?.text,
    view.outcome?.par_text,
    view.study?.review?.summary,
    view.study?.caption,
  ];
  const known = details(before);
  sentences.push(...details(view).flatMap((text, i) => (text && text !== known[i] ? text : [])));
  announce(sentences.join(' ').trim());
}
