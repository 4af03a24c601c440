import { untrack } from 'svelte';
import type { Action, Card, Rank } from '../generated';
import { cardLabel, either } from '../words';
import { next, NO_SELECTION, pileOf, placeOf, type Effect, type Input } from './selection';

/** What a hand can do to a game. */
export interface Controls {
  reaches: number[];
  play(action: Action): void;
  tell(text: string, isRefusal?: boolean): void;
  mark?(rank: Rank): void;
  /** Skips to the end of the steps that are being shown. */
  catchUp?(): void;
  /** Stops whatever might change the table while the player chooses. */
  holdStill?(): void;
}

/** Keeps the selection, and carries out its effects. */
export class Hand {
  state = $state.raw(NO_SELECTION);
  /** While a component is torn down, as when a sheet hands the focus back, `state` reads stale. */
  #latest = NO_SELECTION;

  constructor(
    private readonly controls: () => Controls | undefined,
    private readonly shake: (card: Card) => void,
  ) {}

  take(input: Input) {
    untrack(() => {
      const [state, effect] = next(this.#latest, input);
      this.state = this.#latest = state;
      const controls = this.controls();
      if (effect && controls) this.#carryOut(effect, controls);
    });
  }

  #carryOut(effect: Effect, controls: Controls) {
    const { board } = this.#latest;
    switch (effect.type) {
      case 'play':
        if (!effect.isLegal) this.shake(effect.mover);
        return controls.play(effect.action);
      case 'ask': {
        const targets = pileOf(board, effect.card)?.targets ?? [];
        const names = targets.map(({ place }) => cardLabel(board.piles[place]?.card ?? ''));
        controls.holdStill?.();
        return controls.tell(`Move ${cardLabel(effect.card)} onto ${either(names)}?`, false);
      }
      case 'stuck':
        this.shake(effect.card);
        return controls.tell(
          placeOf(board, effect.card) === 0
            ? `${cardLabel(effect.card)} is the first pile, and piles move left.`
            : `${cardLabel(effect.card)} has no match in suit or rank ${either(controls.reaches)} places to its left.`,
        );
      case 'noPileThere':
        this.shake(effect.card);
        return controls.tell(`There is no pile that far to the left of ${cardLabel(effect.card)}.`);
      case 'putDown':
        return controls.tell('', false);
      case 'catchUp':
        return controls.catchUp?.();
    }
  }
}
