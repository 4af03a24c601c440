import { prefersReducedMotion } from 'svelte/motion';
import { NO_BOARD } from '../board/selection';
import type { Action, Board, Step, Update } from '../generated';
import { sound } from './sound';

const DEAL_MS = 130;
const MOVE_MS = 260;

export function movesOn(board: Board): Action[] {
  return board.piles.flatMap((pile) => pile.targets.map((target) => target.action));
}

/** The table on show. The game is always ahead: quick play's steps appear here one by one. */
export class Stage {
  board: Board = $state.raw(NO_BOARD);
  /** How many moves in a row were each opened up by the one before. */
  chain = $state(0);
  isBehind = $state(false);

  #latest = this.board;
  #earlierMoves: Action[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;

  show({ steps, view, save }: Update) {
    if (steps.length === 0 && !save && this.isBehind) return;
    this.catchUp();
    this.#latest = view.board;
    if (steps.length > 0) return this.#play(steps);
    if (view.study || view.board.piles.length !== this.board.piles.length) this.chain = 0;
    if (JSON.stringify(view.board) !== JSON.stringify(this.board)) this.board = view.board;
  }

  catchUp() {
    clearTimeout(this.#timer);
    if (this.isBehind) this.board = this.#latest;
    this.isBehind = false;
  }

  #play([step, ...rest]: Step[]) {
    if (!step) return;
    const isDeal = step.action === 'deal';
    this.chain = isDeal ? 0 : this.#earlierMoves.includes(step.action) ? 1 : this.chain + 1;
    this.#earlierMoves = movesOn(this.board);
    this.board = step.board;
    if (isDeal) sound.deal();
    else sound.move(this.chain);

    this.isBehind = rest.length > 0;
    if (prefersReducedMotion.current) this.catchUp();
    if (this.isBehind) this.#timer = setTimeout(() => this.#play(rest), isDeal ? DEAL_MS : MOVE_MS);
  }
}
