import { say, spoken } from '../engine/words';
import type { Action, Card, Suit } from '../generated';

export const RANKS = [...'A23456789TJQK'];
export const SUITS: Record<string, Suit> = { S: 'spades', H: 'hearts', C: 'clubs', D: 'diamonds' };

export const suitOf = (card: Card): Suit => SUITS[card.charAt(1)] ?? 'spades';

export const nameOf = (card: Card) => spoken(say('page-card', { card: { card } }));

/** An action in words, for a screen reader. */
export function spokenAction(action: Action, dealt: Card | null = null): string {
  const [mover = '', covered] = action.split('>');
  if (!covered) return dealt ? nameOf(dealt) : action;
  return spoken(say('move', { mover: { card: mover }, covered: { card: covered } }));
}
