import { text } from '../engine/words';
import type { Board, Pile, Target } from '../generated';

/** What a screen reader calls a pile. It hears a side only where piles can go either way. */
export function nameOf(board: Board, pile: Pile, hidesMoves: boolean): string {
  const targetName = ({ place, side }: Target) => {
    const card = board.piles[place]?.name ?? '';
    if (board.reach_right === 0) return card;
    return text(side === 'left' ? 'page-pile-leftward' : 'page-pile-rightward', { card });
  };
  const place = board.piles.indexOf(pile) + 1;
  const parts = [text('page-pile', { card: pile.name, place, piles: board.piles.length })];
  if (pile.is_last) parts.push(text('page-pile-last'));
  const signs = [
    ...board.marks.filter(({ card }) => card === pile.card),
    ...board.arrows.filter(({ from }) => from === pile.card),
  ];
  parts.push(...signs.flatMap(({ words }) => words || []));
  if (pile.targets.length > 0 && !hidesMoves) {
    parts.push(text('page-pile-moves', { targets: { or: pile.targets.map(targetName) } }));
  }
  return parts.reduce((head, tail) => text('list-comma', { head, tail }));
}
