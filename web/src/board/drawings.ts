import type { Card, MarkKind, Rank, Suit, Target } from '../generated';
import { kindsOn } from './marks.ts';
import { pileOf, placeOf, preferred, type Selection } from './selection.ts';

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
  isLast: boolean;
  hasCursor: boolean;
}

export interface Drawing {
  face: Face;
  /** What a pile within reach of the selected one shows: how far it is, or its key. Or a mark's label. */
  badge: string | number | undefined;
  /** The moves to show under it. */
  moves: Target[];
}

export function glowOf(
  { board, selected, over, marks }: Selection,
  place: number,
): Glow | undefined {
  const card = board.piles[place]?.card;
  if (card === selected?.card) return 'chosen';
  const held = pileOf(board, selected?.card);
  if (!held || selected?.grip === 'stuck') {
    return kindsOn(marks, card).find((kind) => kind === 'hint' || kind === 'target');
  }
  const isHere = (target: Target) => target.place === place;
  if (card === over && held.targets.some(isHere)) return 'landing';
  if (preferred(held).some(isHere)) return 'option';
}

/** The row, from left to right. */
export function drawingsOf(selection: Selection, showsMoves: boolean) {
  const { board, marks, selected, cursor, isCursorShown } = selection;
  const stuck = selected?.grip === 'stuck' ? selected.card : undefined;
  const held = stuck ? undefined : pileOf(board, selected?.card);
  const heldPlace = placeOf(board, selected?.card);
  const badgeOf = (card: Card, place: number) => {
    const target = held?.targets.find((target) => target.place === place);
    if (target && isCursorShown) return target.key;
    const way = held && board.ways.find(({ offset }) => heldPlace + offset === place);
    return held ? way?.distance : marks.find((mark) => mark.card === card && mark.label)?.label;
  };
  return board.piles.map(({ card, rank, suit, depth, is_last, targets }, place): Drawing => {
    const badge = badgeOf(card, place);
    const face: Face = {
      card,
      rank,
      suit,
      // Asking what a pile needs is no mistake.
      marks: kindsOn(marks, card).filter((kind) => kind !== 'warning' || card !== stuck),
      glow: glowOf(selection, place),
      bulk: depth > 4 ? 'thick' : depth > 1 ? 'stacked' : 'single',
      isLast: is_last,
      hasCursor: isCursorShown && card === cursor,
    };
    return { face, badge, moves: showsMoves && !badge ? targets : [] };
  });
}
