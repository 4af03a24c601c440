import type { Target } from '../generated';
import { pileOf, placeOf, type Selection } from './selection';

/** More previews than these would cover the row. */
const MOST_AT_ONCE = 2;

/** The moves that the player is weighing: the one aimed at, or else those of the pile in question. */
export function movesWeighed({ board, inHand, over, lookedAt, isPicking }: Selection): Target[] {
  if (isPicking) return [];
  const held = inHand?.grip === 'stuck' ? undefined : inHand?.card;
  const targets = pileOf(board, held ?? lookedAt)?.targets ?? [];
  const aimed = held && targets.find(({ place }) => place === placeOf(board, over ?? lookedAt));
  return aimed ? [aimed] : targets.slice(0, MOST_AT_ONCE);
}
