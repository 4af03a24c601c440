import { untrack } from 'svelte';
import { say } from '../engine/words';
import type { Action, Card, Preview, Prose, Rank } from '../generated';
import { next, NO_SELECTION, pileOf, type Effect, type Input } from './selection';

/** What the player can do to a game from the table. */
export interface Controls {
  play(action: Action): void;
  /** Says why a pile has no move, or none for this key. */
  explain(card: Card, key: string | null): void;
  /** Puts a question, or with none takes it back. */
  ask(question: Prose | null): void;
  mark?(rank: Rank): void;
  /** If this is given, choosing any pile calls it, and nothing moves. */
  pick?(card: Card): void;
  preview?(action: Action): Preview | null;
  /** Skips to the end of the steps that are being shown. */
  catchUp?(): void;
}

/** Keeps the selection, and carries out its effects. */
export class Controller {
  state = $state.raw(NO_SELECTION);
  /** While a component is torn down, as when a sheet hands the focus back, `state` reads stale. */
  #latest = NO_SELECTION;
  #isActing = false;

  constructor(
    private readonly controls: () => Controls | undefined,
    private readonly shake: (card: Card) => void,
  ) {}

  send(input: Input) {
    // The game deselects before any command, which need not hold for the table's own.
    if (this.#isActing && input.type === 'deselect') return;
    untrack(() => {
      const controls = this.controls();
      const [state, effect] = next({ ...this.#latest, isPicking: !!controls?.pick }, input);
      this.state = this.#latest = state;
      if (!effect || !controls) return;
      this.#isActing = true;
      try {
        this.#carryOut(effect, controls);
      } finally {
        this.#isActing = false;
      }
    });
  }

  #carryOut(effect: Effect, controls: Controls) {
    const { board } = this.#latest;
    switch (effect.type) {
      case 'play':
        if (!effect.isLegal) this.shake(effect.mover);
        return controls.play(effect.action);
      case 'ask': {
        const places = pileOf(board, effect.card)?.targets.map(({ place }) => place) ?? [];
        const or = places.flatMap((place) => board.piles[place] ?? []);
        return controls.ask(say('page-which-target', { mover: effect, targets: { or } }));
      }
      case 'explain':
        this.shake(effect.card);
        return controls.explain(effect.card, effect.key);
      case 'pick':
        return controls.pick?.(effect.card);
      case 'mark': {
        const pile = pileOf(board, effect.card);
        return pile && controls.mark?.(pile.rank);
      }
      case 'putDown':
        return controls.ask(null);
      case 'catchUp':
        return controls.catchUp?.();
    }
  }
}
