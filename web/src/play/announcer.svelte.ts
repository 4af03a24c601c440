import { spoken, text } from '../engine/words';
import type { Update, View } from '../generated';
import { movesOn } from './stage.svelte';

const KEPT = 4;

/** The last few things said to a screen reader. Each is a new line, so that a repeat is heard. */
export const announcements: { id: number; text: string }[] = $state([]);
let lastId = 0;

export function announce(text: string) {
  if (!text) return;
  announcements.push({ id: ++lastId, text });
  if (announcements.length > KEPT) announcements.shift();
}

/** What can change on screen without the game saying so. */
function detailsOf({ board, notice, challenge, plan, verdict, outcome, study }: View) {
  return [
    notice,
    board.last_card && spoken(board.last_card.prose),
    verdict?.state === 'thinking' ? '' : verdict?.text,
    outcome?.skill_text,
    outcome?.challenge_text,
    challenge,
    plan && spoken(plan),
    study?.review?.summary,
    study && spoken(study.prose),
  ];
}

/** Says what happened, and what a sighted player would see has changed. */
export function announceUpdate({ prose, view }: Update, before: View) {
  const sentences = [spoken(prose)];
  const piles = view.board.piles.length;
  if (prose.length > 0 && !view.outcome && piles !== before.board.piles.length) {
    sentences.push(text('page-row', { piles, moves: movesOn(view.board).length }));
  }
  const known = detailsOf(before);
  sentences.push(...detailsOf(view).flatMap((text, i) => (text && text !== known[i] ? text : [])));
  announce(sentences.filter(Boolean).join(' '));
}
