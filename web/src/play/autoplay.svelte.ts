import type { Update } from '../generated';

const AFTER_DEAL_MS = 320;
const AFTER_MOVE_MS = 700;

/** The game playing itself: the coach's step, on a timer. */
export class Autoplay {
  state: 'off' | 'playing' | 'paused' = $state('off');
  #timer: ReturnType<typeof setTimeout> | undefined;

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
    const last = steps.at(-1);
    if (this.state !== 'playing' || !last) return;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(
      this.#takeStep,
      last.action === 'deal' ? AFTER_DEAL_MS : AFTER_MOVE_MS,
    );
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
