// Cards that were given away with no game to show for it, as by a replay link.
const REVEALED = 'accordion.seen.';

export function noteRevealed(deckKey: string) {
  localStorage.setItem(REVEALED + deckKey, '1');
}

export function isRevealed(deckKey: string): boolean {
  return localStorage.getItem(REVEALED + deckKey) !== null;
}
