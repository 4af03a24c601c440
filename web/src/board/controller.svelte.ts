import { untrack } from 'svelte';
import { say } from '../engine/words';
import type { Action, Card, Preview, Prose, Rank } from '../generated';
import { next, NO_SELECTION, pileOf, type Effect, type Input, type Selection } from './selection';

/** What the player can do to a game from the table. */
export interface Controls {
  play(action: Action): void;
  /** Shows what a pile that can't move needs, or says why it has no move for this key. */
  explain(card: Card, key: string | null): void;
  /** Puts a question, or with none takes back whatever was said of a pile. */
  ask(question: Prose | null): void;
  mark?(rank: Rank): void;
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
      const [state, effect = this.#onLeaving(state, input)] = next(this.#latest, input);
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

  /** What was shown of a stuck pile goes when the player turns from it. */
  #onLeaving({ selected }: Selection, { type }: Input): Effect | undefined {
    const hasLeft = this.#latest.selected?.grip === 'stuck' && selected?.grip !== 'stuck';
    if (hasLeft && type !== 'show' && type !== 'mark') return { type: 'putDown' };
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
        if (effect.key) this.shake(effect.card);
        return controls.explain(effect.card, effect.key);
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
