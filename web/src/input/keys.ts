// Every key, in one table that the handlers and the help both read.
import { text, type PlainId } from '../engine/words';

interface Row {
  /** Where the keys work. The same key may mean something else in the review. */
  where: 'game' | 'review' | 'practice' | 'tab' | 'anywhere';
  does: PlainId;
  /** Each action's keys, in lower case. */
  keys: Record<string, readonly string[]>;
}

export const KEYS = [
  { where: 'game', does: 'page-key-deal', keys: { deal: [' ', 'd'] } },
  {
    where: 'game',
    does: 'page-key-choose',
    keys: { left: ['arrowleft'], right: ['arrowright'], up: ['arrowup'], down: ['arrowdown'] },
  },
  { where: 'game', does: 'page-key-ends', keys: { first: ['home'], last: ['end'] } },
  { where: 'game', does: 'page-key-move', keys: { confirm: ['enter'] } },
  { where: 'game', does: 'page-key-aim', keys: { aim: [...'1234567890-='] } },
  { where: 'game', does: 'page-key-type', keys: { type: ['/'] } },
  { where: 'game', does: 'page-key-cancel', keys: { cancel: ['escape'] } },
  { where: 'game', does: 'page-key-undo', keys: { undo: ['u', 'ctrl+z'], redo: ['r', 'ctrl+y'] } },
  { where: 'game', does: 'page-key-mark', keys: { mark: ['m'] } },
  { where: 'game', does: 'page-key-plan', keys: { plan: ['p'] } },
  { where: 'game', does: 'page-quick-play', keys: { quick: ['q'] } },
  { where: 'game', does: 'page-key-hint', keys: { hint: ['h'] } },
  {
    where: 'game',
    does: 'page-key-coach',
    keys: { autoplay: ['a'], coachStep: ['.'] },
  },
  {
    where: 'game',
    does: 'page-key-verdict',
    keys: { verdict: ['w'], rewind: ['b'] },
  },
  {
    where: 'game',
    does: 'page-key-result',
    keys: { review: ['v'], copy: ['c'] },
  },
  { where: 'game', does: 'page-next-deal', keys: { nextGame: ['n'] } },
  { where: 'anywhere', does: 'page-key-tabs', keys: { learn: ['l'], daily: ['y'] } },
  { where: 'tab', does: 'page-key-table', keys: { close: ['escape'] } },
  {
    where: 'anywhere',
    does: 'page-key-sheets',
    keys: { games: ['g'], results: ['s'], settings: ['o'], help: ['?'] },
  },
  {
    where: 'review',
    does: 'page-key-steps',
    keys: { earlier: ['arrowleft', 'u'], later: ['arrowright'], start: ['home'], end: ['end'] },
  },
  { where: 'review', does: 'page-key-mistake', keys: { nextMistake: ['n'] } },
  { where: 'review', does: 'page-try-mistake', keys: { tryMistake: ['f'] } },
  { where: 'review', does: 'page-key-board-move', keys: { up: ['arrowup'], down: ['arrowdown'] } },
  { where: 'review', does: 'page-key-move', keys: { confirm: ['enter'] } },
  { where: 'review', does: 'page-key-aim', keys: { aim: [...'1234567890-='] } },
  { where: 'review', does: 'page-key-type', keys: { type: ['/'] } },
  { where: 'review', does: 'page-key-deal', keys: { deal: [' ', 'd'] } },
  { where: 'review', does: 'page-advice', keys: { hint: ['h'] } },
  { where: 'review', does: 'page-close-review', keys: { close: ['escape'] } },
  { where: 'practice', does: 'page-key-offer', keys: { primary: ['enter'] } },
  { where: 'practice', does: 'page-key-again', keys: { retry: ['t'] } },
  { where: 'practice', does: 'page-key-leave', keys: { close: ['escape'] } },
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

const NAMES: Record<string, PlainId> = {
  ' ': 'page-key-space',
  home: 'page-key-home',
  end: 'page-key-end',
  enter: 'page-key-enter',
  escape: 'page-key-escape',
};
const SIGNS: Record<string, string> = {
  arrowleft: '←',
  arrowright: '→',
  arrowup: '↑',
  arrowdown: '↓',
};

function shownKey(key: string): string {
  if (key.startsWith('ctrl+')) return text('page-key-control', { key: key.slice(5).toUpperCase() });
  return NAMES[key] ? text(NAMES[key]) : (SIGNS[key] ?? key.toUpperCase());
}

/** Each of a row's actions, with its keys as the help shows them. */
export function shownKeys({ keys }: Row): string[][] {
  return Object.values(keys).map((keys) => keys.map(shownKey));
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
export function isTaken({ key, altKey, target }: KeyboardEvent): boolean {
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
