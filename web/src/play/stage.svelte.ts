import { isSamePosition, NO_BOARD } from '../board/selection';
import type { Action, Board, Card, MarkKind, Pile, Step, Update } from '../generated';
import { sound } from './sound';

/** A step that the player did not make waits until the last one has landed, and has been seen. */
const DEAL_MS = 300;
const MOVE_MS = 400;
/** For this long before such a move, its two piles are pointed at. */
const WARNING_MS = 380;
/** A move that the guard has stopped stays for this long, so that it is seen to be taken back. */
const STOPPED_MS = 650;

export function movesOn(board: Board): Action[] {
  return board.piles.flatMap((pile) => pile.targets.map((target) => target.action));
}

function pointingAt(move: Action, board: Board): Board {
  const [from = '', to = ''] = move.split('>');
  const mark = (card: Card, kind: MarkKind) => ({ card, kind, words: '', label: '' });
  return { ...board, marks: [...board.marks, mark(from, 'hint'), mark(to, 'target')] };
}

/** How long the stage takes to show these steps. */
export function durationOf(steps: Step[]): number {
  const cost = ({ action }: Step) => (action === 'deal' ? DEAL_MS : MOVE_MS + WARNING_MS);
  return steps.reduce((sum, step) => sum + cost(step), 0);
}

/** The table on show. The game is always ahead: quick play's steps appear here one by one. */
export class Stage {
  board: Board = $state.raw(NO_BOARD);
  /** How many moves in a row were each opened up by the one before. */
  chain = $state(0);

  #waiting: Step[] = $state.raw([]);
  isBehind = $state(false);

  #latest = this.board;
  #earlierMoves: Action[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;

  show({ steps, view, refused }: Update) {
    const isStop = refused && view.guard?.has_stopped;
    if (isStop && view.board.piles.length > this.#latest.piles.length)
      return this.#takeBack(view.board);
    // A worker's answer must not cut the steps short.
    const isAside = steps.length === 0 && this.isBehind && isSamePosition(view.board, this.#latest);
    if (!isAside) this.catchUp();
    this.#latest = view.board;
    if (isAside) return;
    if (steps.length > 0) return this.#play(steps);
    if (view.study || view.board.piles.length !== this.board.piles.length) this.chain = 0;
    if (JSON.stringify(view.board) !== JSON.stringify(this.board)) this.board = view.board;
  }

  /** Whether the move on show is one that the guard has stopped. */
  get isTakingBack(): boolean {
    return this.isBehind && this.#waiting.length === 0;
  }

  #takeBack(board: Board) {
    this.catchUp();
    [this.#latest, this.isBehind, this.chain] = [board, true, 0];
    this.#timer = setTimeout(() => this.catchUp(), STOPPED_MS);
  }

  /** The cards that the game has dealt, and the table has yet to show. */
  get toCome(): Pile[] {
    const deals = this.#waiting.filter((step) => step.action === 'deal');
    return deals.flatMap((step) => step.board.piles.slice(-1));
  }

  catchUp() {
    clearTimeout(this.#timer);
    if (this.isBehind) this.board = this.#latest;
    this.#keep([]);
  }

  #play([step, ...rest]: Step[]) {
    if (!step) return;
    const isDeal = step.action === 'deal';
    const targets = this.board.piles.flatMap((pile) => pile.targets);
    const isDiscouraged = targets.some((it) => it.action === step.action && it.is_discouraged);
    const isOpened = !this.#earlierMoves.includes(step.action) && !isDiscouraged;
    this.chain = isDeal ? 0 : isOpened ? this.chain + 1 : 1;
    this.#earlierMoves = movesOn(this.board);
    this.board = rest.length > 0 ? step.board : this.#latest;
    if (isDeal) sound.deal();
    else sound.move(this.chain);

    this.#keep(rest);
    if (this.isBehind) this.#timer = setTimeout(() => this.#goOn(), isDeal ? DEAL_MS : MOVE_MS);
  }

  #keep(steps: Step[]) {
    this.#waiting = steps;
    this.isBehind = steps.length > 0;
  }

  #goOn() {
    const action = this.#waiting[0]?.action ?? 'deal';
    if (action === 'deal') return this.#play(this.#waiting);
    this.board = pointingAt(action, this.board);
    this.#timer = setTimeout(() => this.#play(this.#waiting), WARNING_MS);
  }
}
