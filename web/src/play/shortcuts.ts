import { isGameKey } from '../board/keys';
import type { Game } from './game.svelte';

/** The keys, as the help lists them. They are the terminal game's too. */
export const KEYS: [keys: string[], does: string][] = [
  [['Space'], 'Deal a card'],
  [['←', '→', '↑', '↓'], 'Choose a pile; with Shift, only those that can move'],
  [['Enter'], 'Move the pile'],
  [['1', '2', '3'], 'Move it that many places'],
  [['U', 'R'], 'Undo, redo'],
  [['M'], 'Mark every card of its rank'],
  [['H'], 'Hint: the pile; again for the move and why'],
  [['A', '.'], 'The coach plays on, or takes one step'],
  [['W', 'B'], 'Can I still win? Go back to where I could'],
  [['V', 'C'], 'Review the finished game; copy its result'],
  [['N'], 'Next deal'],
  [['G', 'S', 'O', '?'], 'New game, statistics, settings, help'],
];

/** Whether the focus is where a click left it, and not where the keyboard took it. */
let isFocusClicked = false;

export function noteFocusMove(event: PointerEvent | KeyboardEvent) {
  if (!('key' in event)) isFocusClicked = true;
  else if (event.key === 'Tab') isFocusClicked = false;
}

function shortcutFor(game: Game, event: KeyboardEvent): (() => void) | undefined {
  const key = event.key.toLowerCase();
  const undo = () => game.send('undo');
  const redo = () => game.send('redo');
  const target = event.target instanceof Element ? event.target : document.body;
  if ((event.ctrlKey || event.metaKey) && !target.closest('dialog')) {
    return key === 'y' || (key === 'z' && event.shiftKey) ? redo : key === 'z' ? undo : undefined;
  }
  // Space presses a button that was tabbed to, but piles have Enter for that.
  const isOnButton = target.matches('button:not([data-card])') && !isFocusClicked;
  if (!isGameKey(event) || (key === ' ' && isOnButton)) return;
  const deal = () => game.send({ play: 'deal' });
  const shortcuts: Record<string, () => void> = {
    ' ': deal,
    d: deal,
    u: undo,
    r: redo,
    h: () => game.send('hint'),
    a: () => game.autoplay.toggle(),
    '.': () => game.autoplay.step(),
    escape: () => game.autoplay.stop(),
    w: () => game.configure({ show_verdict: !game.view.settings.show_verdict }),
    b: () => game.send('back_to_winnable'),
    v: () => game.send({ study: null }),
    n: () => game.send('next_game'),
  };
  return shortcuts[key];
}

export function pressShortcut(game: Game, event: KeyboardEvent) {
  const shortcut = shortcutFor(game, event);
  if (!shortcut) return;
  event.preventDefault();
  shortcut();
}
