import type { Board, Pile } from '../generated';
import type { Hand } from './hand.svelte';
import { distanceTo, HEIGHT, spot, type Layout, type Point } from './layout';
import type { Motion } from './motion';

const DRAG_PX = 7;
/** A drag shorter than this many card widths was a tap that slipped. */
const SLIP = 0.35;
/** A drop this near a legal target lands on it; this near any other pile, it is refused. */
const CATCH = 0.8;
const HIT = 0.6;
/** A second press this soon and this near is the rest of a double click. */
const REPEAT_MS = 400;
const REPEAT_PX = 28;

interface Scene {
  board: Board;
  layout: Layout;
  motion: Motion;
  hand: Hand;
}

const pointOf = (event: MouseEvent): Point => ({ x: event.clientX, y: event.clientY });
const between = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

/** Turns presses into taps and drags. */
export class Gestures {
  #press: { id: number; pile: Pile; start: Point; isDrag: boolean } | undefined;
  #lastTap = { time: -Infinity, point: { x: 0, y: 0 } };

  constructor(private readonly scene: () => Scene) {}

  /** Whether this press is a new one. The row moves under a double click's second half. */
  isFresh(event: MouseEvent): boolean {
    const { time, point } = this.#lastTap;
    return event.timeStamp - time > REPEAT_MS || between(point, pointOf(event)) > REPEAT_PX;
  }

  noteTap(event: MouseEvent) {
    this.#lastTap = { time: event.timeStamp, point: pointOf(event) };
  }

  down(event: PointerEvent, pile: Pile) {
    if (event.button !== 0 || !event.isPrimary || !this.isFresh(event)) return;
    this.#press = { id: event.pointerId, pile, start: pointOf(event), isDrag: false };
  }

  move(event: PointerEvent) {
    const press = this.#press;
    if (press?.id !== event.pointerId) return;
    press.isDrag ||= between(press.start, pointOf(event)) > DRAG_PX;
    if (!press.isDrag) return;
    const { hand, motion, layout } = this.scene();
    hand.watched = press.pile.card;
    motion.hold(press.pile.card, this.#middle(press.pile, press.start, event), layout);
  }

  up(event: PointerEvent) {
    const press = this.#press;
    if (press?.id !== event.pointerId) return;
    this.#press = undefined;
    this.noteTap(event);
    const { board, hand, layout } = this.scene();
    const { pile, start, isDrag } = press;
    if (!isDrag || between(start, pointOf(event)) < layout.card * SLIP) {
      hand.tap(pile);
    } else {
      const middle = this.#middle(pile, start, event);
      const away = (place: number) => distanceTo(layout, place, board.piles.length, middle);
      const nearest = (places: number[], limit: number) =>
        places.filter((place) => away(place) < limit).sort((a, b) => away(a) - away(b))[0];
      const legal = pile.targets.map((target) => target.place);
      const place = nearest(legal, CATCH) ?? nearest([...board.piles.keys()], HIT);
      if (place === undefined || board.piles[place] === pile) hand.drop();
      else hand.move(pile, place);
    }
    if (isDrag && this.scene().board === board) this.#release();
  }

  /** Lets go of the pile, as when the table changes under it. */
  cancel() {
    const wasDrag = this.#press?.isDrag;
    this.#press = undefined;
    if (!wasDrag) return;
    this.scene().hand.drop();
    this.#release();
  }

  #release() {
    const { board, layout, motion } = this.scene();
    motion.settle(board, layout);
  }

  #middle(pile: Pile, start: Point, event: PointerEvent): Point {
    const { layout, hand } = this.scene();
    const { x, y } = spot(layout, hand.placeOf(pile.card));
    return {
      x: x + layout.card / 2 + event.clientX - start.x,
      y: y + (layout.card * HEIGHT) / 2 + event.clientY - start.y,
    };
  }
}
