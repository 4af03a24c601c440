import { pileOf, type Selection } from './selection';

/** Why a pile stands out. Advice and the player's own choice have different colours. */
export type Glow =
  | 'mover'
  | 'target'
  | 'chosen'
  | 'option'
  /** The option that a dragged pile is over. */
  | 'landing'
  | undefined;

export function glowOf({ board, inHand, over, advice }: Selection, place: number): Glow {
  const card = board.piles[place]?.card;
  if (!inHand || inHand.grip === 'stuck') {
    return card === advice?.mover ? 'mover' : card === advice?.covered ? 'target' : undefined;
  }
  if (card === inHand.card) return 'chosen';
  const isOption = pileOf(board, inHand.card)?.targets.some((target) => target.place === place);
  if (isOption) return card === over ? 'landing' : 'option';
}
