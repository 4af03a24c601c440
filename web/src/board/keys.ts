import type { Board } from '../generated';
import type { Controls, Hand } from './hand.svelte';

/** Whether a key is the game's, and not a dialog's or a browser shortcut. */
export function isGameKey(event: KeyboardEvent): boolean {
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  return !isShortcut && !document.querySelector('dialog[open]');
}

/** Acts on a key that concerns the piles, and says whether it was one. */
export function pressKey(
  { key, shiftKey, repeat }: KeyboardEvent,
  { piles }: Board,
  columns: number,
  hand: Hand,
  controls: Controls,
): boolean {
  const { cursor } = hand;
  if (!cursor) return false;
  const here = hand.placeOf(cursor.card);
  const selected = hand.pileOf(hand.selected);
  const stops = selected
    ? selected.targets.map((target) => target.place).reverse()
    : [...piles.keys()].filter((place) => !shiftKey || piles[place]?.targets.length);
  const goals: Record<string, number | undefined> = {
    ArrowLeft: stops.findLast((place) => place < here) ?? stops.at(-1),
    ArrowRight: stops.find((place) => place > here) ?? stops[0],
    ArrowUp: stops.findLast((place) => place <= here - columns),
    ArrowDown: stops.find((place) => place >= Math.min(here + columns, piles.length - 1)),
    Home: stops[0],
    End: stops.at(-1),
  };

  if (key in goals) {
    hand.watched = null;
    hand.point((piles[goals[key] ?? here] ?? cursor).card);
  } else if (/^[123]$/.test(key)) {
    const mover = selected ?? cursor;
    if (!repeat) hand.move(mover, hand.placeOf(mover.card) - Number(key));
  } else if (key === 'Escape' && selected) {
    hand.tap(selected);
  } else if (key.toLowerCase() === 'm') {
    controls.mark?.(cursor.rank);
  } else {
    return false;
  }
  return true;
}
