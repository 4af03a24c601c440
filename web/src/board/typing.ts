// Choosing a pile by typing its card. Most ranks and suits are keys with other uses, so typing is a
// mode. In it no letter or digit moves a pile: only Enter does, once the move is on show.
import type { Board, Card, Rank } from '../generated';

export interface Typed {
  /** The rank typed last, which a suit would complete. */
  rank?: Rank;
  card?: Card;
  onto?: Card;
}

const rankOf = (key: string) => ('01'.includes(key) ? 'T' : key.toUpperCase());

/** Whether a key has no other use at this table, so that it can begin typing by itself. */
export function beginsTyping(key: string, board: Board): boolean {
  const isAim = board.piles.some(({ targets }) => targets.some((target) => target.key === key));
  return /^[4-9jk]$/.test(key) && !isAim && board.ways.every((way) => `${way.distance}` !== key);
}

/** What is typed after one more key, unless typing has no use for it. */
export function typedWith(typed: Typed, key: string, board: Board, isAny: boolean) {
  const piles = board.piles.filter(({ targets }) => isAny || targets.length > 0);
  if (typed.rank && /^[cdhs]$/.test(key)) {
    const card = typed.rank + key.toUpperCase();
    return { card: board.piles.find((pile) => pile.card === card)?.card } satisfies Typed;
  }
  if (!/^[a\dtjqk=-]$/.test(key)) return;
  const rank = rankOf(key);
  // After a card, a digit is taken as its distance until a suit shows it to be the next rank.
  const targets = board.piles.find(({ card }) => card === typed.card)?.targets;
  const target = targets?.find((target) => target.key === key);
  if (target) return { rank, card: typed.card, onto: board.piles[target.place]?.card };
  if (targets && board.ways.some(({ distance }) => `${distance}` === key)) return { rank };
  const [only, another] = piles.filter((pile) => pile.rank === rank);
  return { rank, card: another || key === '1' ? undefined : only?.card };
}
