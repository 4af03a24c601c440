// Cards that were given away with no game to show for it, as by a replay link.
const SEEN = 'accordion.seen.';

export function noteSeen(deckKey: string) {
  localStorage.setItem(SEEN + deckKey, '1');
}

export function hasSeen(deckKey: string): boolean {
  return localStorage.getItem(SEEN + deckKey) !== null;
}
