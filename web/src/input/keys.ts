// Every key, in one table that the handlers and the help both read.

interface Row {
  /** Where the keys work. The same key may mean something else in the review. */
  where: 'game' | 'review' | 'anywhere';
  does: string;
  /** Each action's keys, in lower case. The help shows the first. */
  keys: Record<string, readonly string[]>;
}

export const KEYS = [
  { where: 'game', does: 'Deal a card', keys: { deal: [' ', 'd'] } },
  {
    where: 'game',
    does: 'Choose a pile; with Shift, only those that can move',
    keys: { left: ['arrowleft'], right: ['arrowright'], up: ['arrowup'], down: ['arrowdown'] },
  },
  { where: 'game', does: 'The first or last pile', keys: { first: ['home'], last: ['end'] } },
  { where: 'game', does: 'Move the pile', keys: { confirm: ['enter'] } },
  { where: 'game', does: 'Move it that many places', keys: { aim: ['1', '2', '3'] } },
  { where: 'game', does: 'Put the pile down, or stop the coach', keys: { cancel: ['escape'] } },
  { where: 'game', does: 'Undo, redo', keys: { undo: ['u', 'ctrl+z'], redo: ['r', 'ctrl+y'] } },
  { where: 'game', does: 'Mark every card of its rank', keys: { mark: ['m'] } },
  { where: 'game', does: 'Hint: the pile; again for the move and why', keys: { hint: ['h'] } },
  {
    where: 'game',
    does: 'The coach plays on, or takes one step',
    keys: { autoplay: ['a'], coachStep: ['.'] },
  },
  {
    where: 'game',
    does: 'Can I still win? Go back to where I could',
    keys: { verdict: ['w'], rewind: ['b'] },
  },
  {
    where: 'game',
    does: 'Review the finished game; copy its result',
    keys: { review: ['v'], copy: ['c'] },
  },
  { where: 'game', does: 'Next deal', keys: { nextGame: ['n'] } },
  {
    where: 'anywhere',
    does: 'New game, statistics, settings, help',
    keys: { games: ['g'], results: ['s'], settings: ['o'], help: ['?'] },
  },
  {
    where: 'review',
    does: 'Step back or on; go to the start or the end',
    keys: { earlier: ['arrowleft'], later: ['arrowright'], start: ['home'], end: ['end'] },
  },
  { where: 'review', does: 'Next mistake', keys: { nextMistake: ['n'] } },
  { where: 'review', does: 'Play from here', keys: { retry: ['t'] } },
  { where: 'review', does: 'Close the review', keys: { close: ['escape'] } },
] as const satisfies Row[];

type NamesIn<Keys> = Keys extends unknown ? keyof Keys : never;
export type KeyAction = NamesIn<(typeof KEYS)[number]['keys']>;

/** Holding a key down repeats only these: any other would act on a table not yet seen. */
const REPEATING: KeyAction[] = [
  'deal',
  'left',
  'right',
  'up',
  'down',
  'undo',
  'redo',
  'earlier',
  'later',
];

const LABELS: Record<string, string> = {
  ' ': 'Space',
  arrowleft: '←',
  arrowright: '→',
  arrowup: '↑',
  arrowdown: '↓',
  home: 'Home',
  end: 'End',
  enter: 'Enter',
  escape: 'Esc',
};

/** A row's keys as the help shows them. */
export function shownKeys({ keys }: Row): string[] {
  return Object.entries(keys)
    .flatMap(([action, keys]) => (action === 'aim' ? keys : keys.slice(0, 1)))
    .map((key) => LABELS[key] ?? key.toUpperCase());
}

/** Whether the focus is where a click left it, and not where the keyboard took it. */
let isFocusClicked = false;
let wasKeyLast = false;

export const isUsingKeys = () => wasKeyLast;

export function noteInput(event: PointerEvent | KeyboardEvent) {
  wasKeyLast = 'key' in event;
  if (!('key' in event)) isFocusClicked = true;
  else if (event.key === 'Tab') isFocusClicked = false;
}

function nameOf({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  const name = key.toLowerCase();
  if (!ctrlKey && !metaKey) return name;
  return name === 'z' && shiftKey ? 'ctrl+y' : `ctrl+${name}`;
}

/** Whether a dialog, the browser or a focused control has a use of its own for this key. */
function isTaken({ key, altKey, target }: KeyboardEvent): boolean {
  if (altKey || document.querySelector('dialog[open]')) return true;
  if (!(target instanceof Element)) return false;
  if (target.matches('textarea')) return true;
  const isOnControl = target.matches('button:not([data-card]), a');
  return isOnControl && (key === 'Enter' || (key === ' ' && !isFocusClicked));
}

/** The actions that a key press asks for. */
export function actionsOf(event: KeyboardEvent, where: Row['where']): KeyAction[] {
  if (isTaken(event)) return [];
  return (KEYS as Row[])
    .filter((row) => row.where === where)
    .flatMap((row) => Object.entries(row.keys))
    .flatMap(([action, keys]) => (keys.includes(nameOf(event)) ? (action as KeyAction) : []));
}

/** Makes a `keydown` handler. */
export function onKeys(
  where: Row['where'],
  handlers: Partial<Record<KeyAction, (event: KeyboardEvent) => unknown>>,
) {
  return (event: KeyboardEvent) => {
    const action = actionsOf(event, where).find((action) => action in handlers);
    if (!action) return;
    event.preventDefault();
    if (!event.repeat || REPEATING.includes(action)) handlers[action]?.(event);
  };
}
