import { written } from '../engine/words';
import type { Update } from '../generated';
import { durationOf } from './stage.svelte';

/** Two hundred words a minute. */
const WORD_MS = 300;

/** The game playing itself: the coach's step, on a timer. */
export class Autoplay {
  state: 'off' | 'playing' | 'paused' = $state('off');
  #timer: ReturnType<typeof setTimeout> | undefined;
  #lastReason = '';

  /** Whether the coach has been asked for a step, and has not taken it yet. */
  #isAwaited = false;

  constructor(
    private readonly askForStep: () => void,
    private readonly dropStep: () => void,
  ) {}

  toggle() {
    if (this.state === 'playing') return this.pause();
    this.state = 'playing';
    this.#takeStep();
  }

  step() {
    this.#halt('paused');
    this.#takeStep();
  }

  pause() {
    if (this.state !== 'off') this.#halt('paused');
  }

  stop() {
    this.#halt('off');
  }

  follow({ view, steps }: Update, isOtherGame: boolean) {
    if (!view.waiting) this.#isAwaited = false;
    if (isOtherGame || !view.can_hint || view.study) return this.stop();
    if (this.state !== 'playing' || steps.length === 0) return;
    // A reason that has just been read need not be read again.
    const reason = written(view.commentary ?? []);
    const words = reason && reason !== this.#lastReason ? reason.split(' ').length : 0;
    this.#lastReason = reason;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.#takeStep, durationOf(steps) + words * WORD_MS);
  }

  #takeStep = () => {
    this.#isAwaited = true;
    this.askForStep();
  };

  #halt(state: 'off' | 'paused') {
    clearTimeout(this.#timer);
    this.state = state;
    if (!this.#isAwaited) return;
    this.#isAwaited = false;
    this.dropStep();
  }
}
