import type { Card, Rank, Role, Suit, Target } from '../generated';
import { pileOf, placeOf, type Selection } from './selection.ts';

/** Why a pile stands out. Advice and the player's own choice have different colours. */
export type Glow =
  | 'mover'
  | 'target'
  | 'chosen'
  | 'option'
  /** The option that a dragged pile is over. */
  | 'landing';

/** All that decides how a pile looks, wherever it lies. */
export interface Face {
  card: Card;
  rank: Rank;
  suit: Suit;
  role: Role | null;
  glow: Glow | undefined;
  bulk: 'single' | 'stacked' | 'thick';
  /** What a pile within reach of the selected one shows: how far it is, or else its key. */
  badge: string | number | undefined;
  isLast: boolean;
  isMarked: boolean;
  hasCursor: boolean;
}

export interface Drawing {
  face: Face;
  /** The moves to show under it. */
  arrows: Target[];
}

export function glowOf(
  { board, selected, over, advice }: Selection,
  place: number,
): Glow | undefined {
  const card = board.piles[place]?.card;
  if (!selected || selected.grip === 'stuck') {
    return card === advice?.mover ? 'mover' : card === advice?.covered ? 'target' : undefined;
  }
  if (card === selected.card) return 'chosen';
  const isOption = pileOf(board, selected.card)?.targets.some((target) => target.place === place);
  if (isOption) return card === over ? 'landing' : 'option';
}

/** The row, from left to right. */
export function drawingsOf(selection: Selection, marked: Rank | null, hasArrows: boolean) {
  const { board, selected, cursor, isCursorShown } = selection;
  const [held, heldPlace] = [pileOf(board, selected?.card), placeOf(board, selected?.card)];
  const badgeOf = (place: number) => {
    const target = held?.targets.find((target) => target.place === place);
    if (target && isCursorShown) return target.key;
    return held && board.ways.find(({ offset }) => heldPlace + offset === place)?.distance;
  };
  return board.piles.map(({ card, rank, suit, role, depth, is_last, targets }, place): Drawing => {
    const badge = badgeOf(place);
    const face: Face = {
      card,
      rank,
      suit,
      role,
      glow: glowOf(selection, place),
      bulk: depth > 4 ? 'thick' : depth > 1 ? 'stacked' : 'single',
      badge,
      isLast: is_last,
      isMarked: rank === marked,
      hasCursor: isCursorShown && card === cursor,
    };
    return { face, arrows: hasArrows && !badge ? targets : [] };
  });
}
