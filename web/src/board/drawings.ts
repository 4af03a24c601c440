import type { Card, MarkKind, Rank, Suit, Target } from '../generated';
import { kindsOn } from './marks.ts';
import { pileOf, placeOf, type Selection } from './selection.ts';

/** Why a pile stands out. Advice and the player's own choice have different colours. */
export type Glow =
  | 'hint'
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
  marks: MarkKind[];
  glow: Glow | undefined;
  bulk: 'single' | 'stacked' | 'thick';
  /** What a pile within reach of the selected one shows: how far it is, or its key. Or a mark's label. */
  badge: string | number | undefined;
  isLast: boolean;
  hasCursor: boolean;
}

export interface Drawing {
  face: Face;
  /** The moves to show under it. */
  moves: Target[];
}

export function glowOf(
  { board, selected, over, marks }: Selection,
  place: number,
): Glow | undefined {
  const card = board.piles[place]?.card;
  if (!selected || selected.grip === 'stuck') {
    return kindsOn(marks, card).find((kind) => kind === 'hint' || kind === 'target');
  }
  if (card === selected.card) return 'chosen';
  const isOption = pileOf(board, selected.card)?.targets.some((target) => target.place === place);
  if (isOption) return card === over ? 'landing' : 'option';
}

/** The row, from left to right. */
export function drawingsOf(selection: Selection, showsMoves: boolean) {
  const { board, marks, selected, cursor, isCursorShown } = selection;
  const [held, heldPlace] = [pileOf(board, selected?.card), placeOf(board, selected?.card)];
  const badgeOf = (card: Card, place: number) => {
    const target = held?.targets.find((target) => target.place === place);
    if (target && isCursorShown) return target.key;
    const way = held && board.ways.find(({ offset }) => heldPlace + offset === place);
    return marks.find((mark) => mark.card === card && mark.label)?.label ?? way?.distance;
  };
  return board.piles.map(({ card, rank, suit, depth, is_last, targets }, place): Drawing => {
    const badge = badgeOf(card, place);
    const face: Face = {
      card,
      rank,
      suit,
      marks: kindsOn(marks, card),
      glow: glowOf(selection, place),
      bulk: depth > 4 ? 'thick' : depth > 1 ? 'stacked' : 'single',
      badge,
      isLast: is_last,
      hasCursor: isCursorShown && card === cursor,
    };
    return { face, moves: showsMoves && !badge ? targets : [] };
  });
}
