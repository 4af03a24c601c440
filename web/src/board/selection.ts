// The one selection that tap, drag and keys share. The engine says where each pile may go, so
// nothing here knows a distance or a direction of play.
import type { Action, Board, Card, Mark, MarkKind, Pile, Target } from '../generated';

export type Grip =
  /** It has several targets, and waits for the player to pick one. */
  | 'chosen'
  | 'dragged'
  /** It cannot move, and the game shows what it needs. */
  | 'stuck';

export interface Selection {
  /** The position on screen. */
  board: Board;
  /** Whether the game has gone on from `board`, and the screen is still catching up. */
  isBehind: boolean;
  /** They come and go while the position stays. */
  marks: Mark[];
  selected: { card: Card; grip: Grip } | null;
  /** The pile under a finger or mouse button that is still down. */
  pressed: Card | null;
  /** The pile that a dragged one would land on. */
  over: Card | null;
  /** The pile that a mouse or a finger rests on, or that the cursor was taken to. */
  previewed: Card | null;
  /** The pile that keys act on. Only an empty row has none. */
  cursor: Card | null;
  isCursorShown: boolean;
}

export type Step = 'left' | 'right' | 'up' | 'down' | 'first' | 'last';

export type Input =
  /** With `seeksMove`, the cursor goes to the nearest pile that can move. */
  | { type: 'show'; board: Board; isBehind: boolean; seeksMove: boolean }
  | { type: 'mark'; marks: Mark[] }
  | { type: 'deselect' }
  | { type: 'press'; card: Card }
  | { type: 'drag'; over: Card | null }
  /** The press ends as a tap. */
  | { type: 'release' }
  /** A finger or a mouse button has stayed on the pressed pile. */
  | { type: 'hold' }
  /** The press ends after a hold, and moves nothing. */
  | { type: 'lift' }
  | { type: 'drop'; over: Card | null }
  /** A screen reader's press, which has no down and up. */
  | { type: 'activate'; card: Card }
  | { type: 'hover'; over: Card | null }
  | { type: 'focus'; card: Card }
  | { type: 'showCursor'; isShown: boolean }
  | { type: 'step'; step: Step; columns: number; skipsStuck: boolean }
  | { type: 'confirm' }
  /** A typed card, and perhaps its target, are shown. Nothing moves until they are confirmed. */
  | { type: 'point'; at: Card | undefined; onto: Card | undefined }
  /** A key that may be one of a target's. */
  | { type: 'aim'; key: string };

export type Effect =
  /** An illegal move is passed on too, so that the game can say why it is refused. */
  | { type: 'play'; action: Action; mover: Card; isLegal: boolean }
  | { type: 'ask' | 'mark'; card: Card }
  | { type: 'explain'; card: Card; key: string | null }
  | { type: 'putDown' | 'catchUp' };

type Outcome = [Selection, Effect?];

export const NO_BOARD: Board = {
  piles: [],
  stock: 0,
  ways: [],
  reach_left: 0,
  reach_right: 0,
  last_card: null,
  marks: [],
  arrows: [],
};

export const NO_SELECTION: Selection = {
  board: NO_BOARD,
  isBehind: false,
  marks: [],
  selected: null,
  pressed: null,
  over: null,
  previewed: null,
  cursor: null,
  isCursorShown: false,
};

export function placeOf({ piles }: Board, card: Card | null | undefined): number {
  return piles.findIndex((pile) => pile.card === card);
}

export function pileOf(board: Board, card: Card | null | undefined): Pile | undefined {
  return board.piles[placeOf(board, card)];
}

/** Whether two boards differ at most in their marks and arrows. */
export function isSamePosition(a: Board, b: Board): boolean {
  return a.stock === b.stock && JSON.stringify(a.piles) === JSON.stringify(b.piles);
}

function firstWith(marks: Mark[], kind: MarkKind): Card | undefined {
  return marks.find((mark) => mark.kind === kind)?.card;
}

/** A pile's moves, without those that are discouraged unless it has no others. */
export function preferred({ targets }: Pile): Target[] {
  const sound = targets.filter((target) => !target.is_discouraged);
  return sound.length > 0 ? sound : targets;
}

function chosenPile({ board, selected }: Selection): Pile | undefined {
  return selected?.grip === 'chosen' ? pileOf(board, selected.card) : undefined;
}

/** The pile whose moves the player is weighing, and the one of them that is aimed at, if any. */
export function previewOf({ board, selected, over, previewed }: Selection) {
  const held = selected?.grip === 'stuck' ? undefined : selected?.card;
  const place = placeOf(board, held ?? previewed);
  const pile = board.piles[place];
  if (!pile?.targets.length) return;
  const goal = held ? placeOf(board, over ?? previewed) : -1;
  return { pile, place, aimed: pile.targets.find((target) => target.place === goal) };
}

export function next(state: Selection, input: Input): Outcome {
  // A covered pile is still drawn for a moment.
  if ('card' in input && !pileOf(state.board, input.card)) return [state];

  switch (input.type) {
    case 'show':
      return [show(state, input.board, input.isBehind, input.seeksMove)];
    case 'mark':
      return [mark(state, input.marks)];
    case 'deselect':
      return [deselected(state), chosenPile(state) && { type: 'putDown' }];
    case 'hover':
      return [{ ...state, previewed: input.over }];
    case 'focus':
      return [{ ...state, cursor: input.card }];
    case 'showCursor':
      return [{ ...state, isCursorShown: input.isShown }];
    case 'drag':
      return state.pressed ? drag(state, state.pressed, input.over) : [state];
    case 'release':
      return state.pressed ? tap(state, state.pressed) : [state];
    case 'hold':
      return hold(state);
    case 'lift':
      return [{ ...state, pressed: null, previewed: null }];
    case 'drop':
      return drop(state, input.over);
  }

  // What is left begins something new, which the player can only mean for a position they see.
  if (state.isBehind) return [state, { type: 'catchUp' }];
  if (input.type === 'press') return [{ ...state, pressed: input.card, isCursorShown: false }];
  if (state.pressed) return [state];
  if (input.type === 'activate') return activate(state, input.card);

  const shown = { ...state, isCursorShown: true };
  if (input.type === 'point') return [point(deselected(state), input.at, input.onto)];
  if (input.type === 'step') return [step(shown, input.step, input.columns, input.skipsStuck)];
  const mover = chosenPile(state) ?? pileOf(state.board, state.cursor);
  if (!mover || !state.cursor || !isCursorEvident(state)) return [shown];
  if (input.type === 'confirm') return activate(shown, state.cursor);
  return aim(shown, mover, input.key);
}

function point(state: Selection, card: Card | undefined, onto: Card | undefined): Selection {
  if (!card) return { ...state, isCursorShown: false };
  const selected = onto ? ({ card, grip: 'chosen' } as const) : null;
  return { ...state, selected, cursor: onto ?? card, previewed: onto ?? card, isCursorShown: true };
}

function aim(state: Selection, mover: Pile, key: string): Outcome {
  const { card, targets } = mover;
  const target = targets.find((target) => target.key === key);
  const onto = target && state.board.piles[target.place];
  if (targets.length === 0) return tap(deselected(state), card);
  if (!onto)
    return [
      { ...deselected(state), cursor: card },
      { type: 'explain', card, key },
    ];
  // A distance may be meant for either of two targets, until their keys are on show.
  const isClear = targets.every((other) => other === target || other.distance !== target.distance);
  return isClear || chosenPile(state) ? attempt(state, mover, onto.card) : activate(state, card);
}

/** Whether the player can see which pile a key would act on. */
function isCursorEvident({ isCursorShown, cursor, selected, marks }: Selection): boolean {
  return isCursorShown || cursor === (selected ? selected.card : firstWith(marks, 'hint'));
}

function deselected(state: Selection): Selection {
  return { ...state, selected: null, pressed: null, over: null, previewed: null };
}

function show(state: Selection, board: Board, isBehind: boolean, seeksMove: boolean): Selection {
  const isDealt = board.stock < state.board.stock;
  const kept = isDealt ? -1 : placeOf(board, state.cursor);
  const here = kept < 0 ? board.piles.length - 1 : kept;
  const away = (pile: Pile) => Math.abs(board.piles.indexOf(pile) - here);
  const movable = seeksMove && !isDealt ? board.piles.filter((pile) => pile.targets.length) : [];
  const cursor = movable.sort((a, b) => away(a) - away(b))[0] ?? board.piles[here];
  return { ...deselected(state), board, isBehind, cursor: cursor?.card ?? null };
}

/** New advice takes the cursor, unless that would change what the next press does. */
function mark(state: Selection, marks: Mark[]): Selection {
  const isNew = (kind: MarkKind) => firstWith(marks, kind) !== firstWith(state.marks, kind);
  const hinted = pileOf(state.board, firstWith(marks, 'hint'));
  const isBusy = state.pressed || chosenPile(state);
  // A stuck pile's matches are targets too, and no advice.
  const isAdvice = isNew('hint') || (isNew('target') && !state.selected);
  if (!hinted || isBusy || !isAdvice) return { ...state, marks };
  return { ...state, marks, selected: null, cursor: hinted.card };
}

/**
 * Marks are of little use while cards are still to come, so there a pile that can move is spared.
 * A mark replaces the sweepers, which a long look at a pile must not do.
 */
function hold(state: Selection): Outcome {
  const pile = pileOf(state.board, state.pressed);
  if (!pile) return [state];
  const previewing = { ...state, previewed: pile.card };
  const isFree = !chosenPile(state) && !firstWith(state.marks, 'sweeper');
  const marks = isFree && (state.board.stock === 0 || pile.targets.length === 0);
  return marks ? [previewing, { type: 'mark', card: pile.card }] : [previewing];
}

function drag(state: Selection, card: Card, over: Card | null): Outcome {
  const selected = { card, grip: 'dragged' } as const;
  const dragging = {
    ...state,
    selected,
    cursor: card,
    previewed: null,
    over: over === card ? null : over,
  };
  return [dragging, chosenPile(state) && { type: 'putDown' }];
}

function drop(state: Selection, over: Card | null): Outcome {
  const mover = pileOf(state.board, state.pressed);
  if (!mover) return [state];
  return over && over !== mover.card ? attempt(state, mover, over) : [deselected(state)];
}

function tap(state: Selection, card: Card): Outcome {
  const [pile, chosen] = [pileOf(state.board, card), chosenPile(state)];
  const free = deselected(state);
  if (!pile) return [free];
  if (state.selected?.card === card && state.selected.grip !== 'dragged')
    return [{ ...free, cursor: card }, { type: 'putDown' }];
  if (chosen) return attempt(state, chosen, card);

  const [only, another] = pile.targets.map(({ place }) => state.board.piles[place]?.card);
  if (only && !another) return attempt(state, pile, only);
  const selected = { card, grip: another ? 'chosen' : 'stuck' } as const;
  return [
    { ...free, cursor: card, selected },
    another ? { type: 'ask', card } : { type: 'explain', card, key: null },
  ];
}

/** A tap without a pointer. If it leaves a choice, the cursor goes to the likeliest target. */
function activate(state: Selection, card: Card): Outcome {
  const [tapped, effect] = tap(state, card);
  const chosen = chosenPile(tapped);
  const targets = chosen && preferred(chosen).map(({ place }) => state.board.piles[place]?.card);
  const advised = firstWith(state.marks, 'hint') === card && firstWith(state.marks, 'target');
  const cursor = targets?.find((target) => target === advised) ?? targets?.[0];
  return [cursor ? { ...tapped, cursor, isCursorShown: true } : tapped, effect];
}

function attempt(state: Selection, mover: Pile, onto: Card): Outcome {
  const legal = mover.targets.find(({ place }) => place === placeOf(state.board, onto));
  const action = legal?.action ?? `${mover.card}>${onto}`;
  return [
    { ...deselected(state), cursor: mover.card },
    { type: 'play', action, mover: mover.card, isLegal: !!legal },
  ];
}

/** With a pile chosen, the cursor keeps to its targets. */
function step(state: Selection, step: Step, columns: number, skipsStuck: boolean): Selection {
  const { piles } = state.board;
  const [here, chosen] = [placeOf(state.board, state.cursor), chosenPile(state)];
  const stops = chosen
    ? chosen.targets.map(({ place }) => place).sort((a, b) => a - b)
    : [...piles.keys()].filter((place) => !skipsStuck || piles[place]?.targets.length);
  const goal = {
    left: stops.findLast((place) => place < here) ?? stops.at(-1),
    right: stops.find((place) => place > here) ?? stops[0],
    up: stops.findLast((place) => place <= here - columns),
    down: stops.find((place) => place >= Math.min(here + columns, piles.length - 1)),
    first: stops[0],
    last: stops.at(-1),
  }[step];
  const cursor = piles[goal ?? here]?.card ?? null;
  return { ...state, cursor, previewed: cursor, selected: chosen ? state.selected : null };
}
