import { text } from '../engine/words';
import type { Board, Pile, Rank, Target } from '../generated';

/** What a screen reader calls a pile. It hears a side only where piles can go either way. */
export function nameOf(board: Board, pile: Pile, marked: Rank | null, hidesMoves: boolean): string {
  const targetName = ({ place, side }: Target) => {
    const card = board.piles[place]?.name ?? '';
    if (board.reach_right === 0) return card;
    return text(side === 'left' ? 'page-pile-leftward' : 'page-pile-rightward', { card });
  };
  const place = board.piles.indexOf(pile) + 1;
  const parts = [text('page-pile', { card: pile.name, place, piles: board.piles.length })];
  if (pile.is_last) parts.push(text('page-pile-last'));
  if (pile.role_name) parts.push(pile.role_name);
  if (pile.targets.length > 0 && !hidesMoves) {
    parts.push(text('page-pile-moves', { targets: { or: pile.targets.map(targetName) } }));
  }
  if (pile.rank === marked) parts.push(text('page-pile-marked'));
  return parts.reduce((head, tail) => text('list-comma', { head, tail }));
}
