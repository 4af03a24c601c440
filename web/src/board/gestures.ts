import type { Board, Card } from '../generated';
import type { Controller } from './controller.svelte';
import { HEIGHT, placeAt, spot, type Layout, type Point } from './layout';
import type { Motion } from './motion';
import { pileOf, placeOf } from './selection';

const DRAG_PX = 7;
const HOLD_MS = 450;
/** A mouse that crosses a pile in less time is on its way elsewhere. */
const HOVER_MS = 350;
/** A press that never strays this many card widths is a tap that slipped. */
const SLIP = 0.35;
/** Over this many card widths a dragged card slides under the pointer, so that both aim alike. */
const CENTRING = 0.7;

/** A flick is a drag that is over this soon, and within this many card widths. */
const FLICK_MS = 350;
const FLICK = 1.6;

interface Scene {
  table: HTMLElement;
  board: Board;
  layout: Layout;
  motion: Motion;
  controller: Controller;
}

interface Press {
  id: number;
  card: Card;
  /** The table's corner on the page. Points are measured from it. */
  corner: Point;
  start: Point;
  /** The farthest that the pointer has been from `start`, in pixels. */
  strayed: number;
  since: number;
}

/** Turns presses into taps, holds and drags. */
export class Gestures {
  #press: Press | undefined;
  #hovered: Card | null = null;
  #hoverTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly scene: () => Scene) {}

  get isPressing() {
    return !!this.#press;
  }

  /** Takes every press on the page, since a second pointer anywhere calls off the first. */
  down(event: PointerEvent, card: Card | undefined) {
    if (this.#press && this.#press.id !== event.pointerId) return this.cancel();
    if (!card || event.button !== 0 || !event.isPrimary) return;
    const { controller, table } = this.scene();
    const corner = table.getBoundingClientRect();
    const { pointerId: id, timeStamp: since } = event;
    const press = { id, card, corner, start: pointOf(event, corner), strayed: 0, since };
    this.#press = press;
    this.hover(null);
    controller.send({ type: 'press', card });
    setTimeout(() => this.#hold(press), HOLD_MS);
  }

  #hold(press: Press) {
    if (press === this.#press && this.#isSlip(press))
      this.scene().controller.send({ type: 'hold' });
  }

  /** Follows the mouse from pile to pile. */
  hover(card: Card | null) {
    if (card === this.#hovered || (card && this.#press)) return;
    const look = (over: Card | null) => this.scene().controller.send({ type: 'hover', over });
    this.#hovered = card;
    clearTimeout(this.#hoverTimer);
    if (this.scene().controller.state.previewed) look(null);
    if (card) this.#hoverTimer = setTimeout(() => look(card), HOVER_MS);
  }

  move(event: PointerEvent) {
    const press = this.#follow(event);
    if (!press) return;
    const { controller, motion, layout, board } = this.scene();
    if (press.strayed <= DRAG_PX || !controller.state.pressed) return;
    const point = pointOf(event, press.corner);
    if (!this.#isSlip(press)) controller.send({ type: 'drag', over: this.#cardAt(point) });

    const { x, y } = spot(layout, placeOf(board, press.card));
    const grip = Math.max(0, 1 - press.strayed / (layout.card * CENTRING));
    const middle = {
      x: point.x + grip * (x + layout.card / 2 - press.start.x),
      y: point.y + grip * (y + (layout.card * HEIGHT) / 2 - press.start.y),
    };
    motion.hold(press.card, middle, layout);
  }

  up(event: PointerEvent) {
    const press = this.#follow(event);
    if (!press) return;
    this.#press = undefined;
    const { controller, board } = this.scene();
    const over = this.#cardAt(pointOf(event, press.corner));
    // The events' own times decide, as the timer is late or early on a busy page.
    const isHold = event.timeStamp - press.since >= HOLD_MS;
    if (!this.#isSlip(press))
      controller.send({ type: 'drop', over: this.#flicked(press, event, over) ?? over });
    else if (isHold) controller.send({ type: 'lift' });
    // A slip onto the next pile could have been a tap or a drag, so it is neither.
    else if (press.strayed > DRAG_PX && over && over !== press.card)
      controller.send({ type: 'deselect' });
    else controller.send({ type: 'release' });
    if (press.strayed > DRAG_PX && this.scene().board === board) this.#putBack();
  }

  /** Of two piles to its left, a flick to the left means the nearer, and one upward the farther. */
  #flicked(press: Press, event: PointerEvent, over: Card | null): Card | undefined {
    const { board, layout } = this.scene();
    const targets = pileOf(board, press.card)?.targets ?? [];
    const cards = targets.map(({ place }) => board.piles[place]?.card);
    const isChoice = targets.length === 2 && targets.every(({ side }) => side === 'left');
    const isQuick = event.timeStamp - press.since < FLICK_MS;
    if (!isChoice || !isQuick || (over && cards.includes(over))) return;
    const { x, y } = pointOf(event, press.corner);
    const [leftward, upward] = [press.start.x - x, press.start.y - y];
    const isShort = press.strayed < FLICK * (leftward > upward ? layout.strip : layout.card);
    if (!isShort || Math.max(leftward, upward) < press.strayed * 0.8) return;
    return cards[leftward > upward ? 0 : 1];
  }

  /** Lets go of the pile, as when the table changes under it. */
  cancel() {
    const press = this.#press;
    if (!press) return;
    this.#press = undefined;
    this.scene().controller.send({ type: 'deselect' });
    if (press.strayed > DRAG_PX) this.#putBack();
  }

  /** The press that this event belongs to, brought up to date. */
  #follow(event: PointerEvent): Press | undefined {
    const press = this.#press;
    if (press?.id !== event.pointerId) return;
    const { x, y } = pointOf(event, press.corner);
    press.strayed = Math.max(press.strayed, Math.hypot(x - press.start.x, y - press.start.y));
    return press;
  }

  #isSlip({ strayed }: Press): boolean {
    return strayed <= Math.max(DRAG_PX, this.scene().layout.strip * SLIP);
  }

  #cardAt(point: Point): Card | null {
    const { board, layout } = this.scene();
    return board.piles[placeAt(layout, board.piles.length, point) ?? -1]?.card ?? null;
  }

  #putBack() {
    const { board, layout, motion } = this.scene();
    motion.settle(board, layout);
  }
}

function pointOf(event: PointerEvent, corner: Point): Point {
  return { x: event.clientX - corner.x, y: event.clientY - corner.y };
}
