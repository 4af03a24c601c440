import type { Action, Board, Card, Pile } from '../generated';
import { cardLabel, either } from '../words';

/** What a hand can do to a game. */
export interface Controls {
  reaches: number[];
  play(action: Action): void;
  tell(text: string, isRefusal?: boolean): void;
  mark?(rank: string): void;
}

/** The one selection that tap, drag and keyboard share. Whether a move is legal is not its affair. */
export class Hand {
  /** The pile that is waiting for its target. */
  selected: Card | null = $state(null);
  /** The pile whose reach is on show. */
  watched: Card | null = $state(null);
  /** The pile that the keys act on. */
  #cursor: Card | null = $state(null);

  constructor(
    private readonly board: () => Board,
    private readonly controls: () => Controls | undefined,
    private readonly shake: (card: Card) => void,
  ) {}

  placeOf(card: Card | null): number {
    return this.board().piles.findIndex((pile) => pile.card === card);
  }

  pileOf(card: Card | null): Pile | undefined {
    return this.board().piles[this.placeOf(card)];
  }

  get cursor(): Pile | undefined {
    return this.pileOf(this.#cursor) ?? this.board().piles.at(-1);
  }

  /** With no card, the cursor keeps to the end of the row. */
  point(card: Card | null) {
    this.#cursor = card;
  }

  /** Takes the cursor to the nearest pile that can move, unless its own can. */
  seekMove() {
    const here = this.placeOf(this.cursor?.card ?? null);
    const away = (pile: Pile) => Math.abs(this.placeOf(pile.card) - here);
    const movable = this.board().piles.filter((pile) => pile.targets.length > 0);
    this.#cursor = movable.sort((a, b) => away(a) - away(b))[0]?.card ?? this.#cursor;
  }

  drop() {
    this.selected = this.watched = null;
  }

  /** Moves the pile, or chooses it as a target, or asks which of its targets is meant. */
  tap(pile: Pile) {
    const [controls, selected] = [this.controls(), this.pileOf(this.selected)];
    if (!controls) return;
    const place = this.placeOf(pile.card);
    const chosen = selected?.targets.find((target) => target.place === place);
    this.drop();
    this.point(pile.card);
    if (selected && chosen) return this.move(selected, place);
    if (selected === pile) return controls.tell('', false);

    const [first, second] = pile.targets;
    if (first && !second) return this.move(pile, first.place);
    const label = cardLabel(pile.card);
    if (second) {
      this.selected = pile.card;
      const names = pile.targets.map(({ place }) => this.board().piles[place]?.card ?? '');
      return controls.tell(`Move ${label} onto ${either(names.map(cardLabel))}?`, false);
    }
    this.watched = pile.card;
    this.shake(pile.card);
    controls.tell(
      place === 0
        ? `${label} is the first pile, and piles move left.`
        : `${label} has no match in suit or rank ${either(controls.reaches)} places to its left.`,
    );
  }

  /** Asks for a move. The game refuses an illegal one, and says why. */
  move(pile: Pile, place: number) {
    const covered = this.board().piles[place];
    this.drop();
    this.point(pile.card);
    if (!pile.targets.some((target) => target.place === place)) this.shake(pile.card);
    if (covered) this.controls()?.play(`${pile.card}>${covered.card}`);
    else this.controls()?.tell(`There is no pile that far to the left of ${cardLabel(pile.card)}.`);
  }
}
