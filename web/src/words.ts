import type { Card, Rank } from './generated';

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function rankLabel(rank: Rank): string {
  return rank === 'T' ? '10' : rank;
}

/** A card as sentences write it: `10♦`. */
export function cardLabel(card: Card): string {
  return rankLabel(card.charAt(0)) + '♣♦♥♠'.charAt('CDHS'.indexOf(card.charAt(1)));
}

/** `1, 2 or 3`. */
export function either(choices: (string | number)[]): string {
  return [choices.slice(0, -1).join(', '), choices.at(-1)].filter(Boolean).join(' or ');
}
