// A pile's style always holds its true place. Flights are laid over that, start from wherever
// the pile is seen, and can be dropped at any moment.
import { prefersReducedMotion } from 'svelte/motion';
import type { TransitionConfig } from 'svelte/transition';
import type { Board, Card } from '../generated';
import { HEIGHT, spot, type Layout, type Point } from './layout';
import { isSamePose, poseAlong, poseAt, transformOf, type Leg, type Pose } from './pose';

const FLIGHT_MS = 280;
const GLIDE = 'cubic-bezier(0.25, 0.9, 0.3, 1)';
const SQUEEZE = 'cubic-bezier(0.3, 1.25, 0.5, 1)';

/** Keeps a covered pile in sight until the mover has landed on it. */
export const linger: (pile: Element) => TransitionConfig = () => {
  return {
    duration: prefersReducedMotion.current ? 0 : FLIGHT_MS * 0.75,
    css: (left: number) => `opacity: ${Math.min(1, left * 2.5)}`,
  };
};

interface Placed {
  place: number;
  depth: number;
  pose: Pose;
}

interface Track {
  pose: Pose;
  flight?: { animation: Animation; legs: Leg[] };
}

interface Flight {
  from?: Pose;
  /** Where the pile fades out, and where it fades back in. */
  gap?: Leg;
  /** Where the pile lands, before it goes on to its place. */
  via?: Pose;
  fadesIn?: boolean;
  isOnTop?: boolean;
  delay?: number;
  easing?: string;
}

/** A move, by where its two piles were. */
interface Merge {
  cards: { card: Card; by: Card };
  mover: Placed;
  covered: Placed;
}

function mergeOf(before: Map<Card, Placed>, { piles }: Board): Merge | undefined {
  const gone = [...before].find(([card]) => !piles.some((pile) => pile.card === card));
  const grown = piles.find(({ card, depth }) => depth > (before.get(card)?.depth ?? depth));
  const mover = grown && before.get(grown.card);
  return gone && mover && { cards: { card: gone[0], by: grown.card }, mover, covered: gone[1] };
}

export class Motion {
  #placed = new Map<Card, Placed>();
  #tracks = new WeakMap<Element, Track>();
  #covered: Merge['cards'] | undefined;
  #stock = 0;
  #columns = 0;

  constructor(private readonly table: HTMLElement) {}

  nodeOf(card: Card): HTMLElement | null {
    return this.table.querySelector(`[data-card="${card}"]`);
  }

  /** Puts every pile in its place. */
  settle(board: Board, layout: Layout) {
    const before = this.#placed;
    const wasDealt = board.stock < this.#stock;
    const keepsShape = layout.columns === this.#columns;
    const lineOf = (place: number) => Math.floor(place / layout.columns);
    const beside = (place: number, cards: number) => {
      const { x, y } = spot(layout, place);
      return poseAt({ x: x + cards * layout.card, y }, layout.card);
    };
    [this.#placed, this.#stock, this.#columns] = [new Map(), board.stock, layout.columns];

    const stock = wasDealt ? this.#stockPose() : undefined;
    const merge = mergeOf(before, board);
    // A pile that moves right lands first, and then comes back with the row as its own gap closes.
    const via = merge && merge.mover.place < merge.covered.place ? merge.covered.pose : undefined;
    let moved = 0;
    board.piles.forEach(({ card, depth }, place) => {
      const pose = beside(place, 0);
      const [node, old] = [this.nodeOf(card), before.get(card)];
      this.#placed.set(card, { place, depth, pose });
      const isMover = !!old && old === merge?.mover;
      if (!node || (old && isSamePose(old.pose, pose) && !(isMover && via))) return;
      const [from, order] = [this.#seen(node), moved++];
      // The row closes in a ripple, like bellows.
      const delay = (via ? FLIGHT_MS * 0.7 : 50) + Math.min(order * 12, 130);
      if (before.size === 0 && !wasDealt) {
        this.#put(node, pose, { from: beside(place, -0.5), fadesIn: true, delay: order * 9 });
      } else if (!old) {
        this.#put(node, pose, { from: place === board.piles.length - 1 ? stock : undefined });
      } else if (old.depth !== depth || node.classList.contains('held')) {
        this.#put(node, pose, { from, via: isMover ? via : undefined, isOnTop: true });
      } else if (keepsShape && lineOf(old.place) !== lineOf(place)) {
        // Crossing the whole table would draw the eye, so it leaves one line and joins the next.
        const nudge = Math.sign(old.place - place) * 0.7;
        const gap: Leg = [beside(old.place, -nudge), beside(place, nudge)];
        this.#put(node, pose, { from, gap, delay, easing: 'ease-out' });
      } else {
        this.#put(node, pose, keepsShape ? { from, delay, easing: SQUEEZE } : { from });
      }
      node.classList.remove('held');
    });
    if (merge) this.#covered = via ? undefined : merge.cards;
    this.#tuckUnder();
  }

  /** When the row is centred afresh, a covered pile goes with the one that covers it. */
  #tuckUnder() {
    if (!this.#covered || this.#placed.has(this.#covered.card)) return;
    const [node, top] = [this.nodeOf(this.#covered.card), this.#placed.get(this.#covered.by)];
    const track = node && this.#tracks.get(node);
    if (track && top && !isSamePose(track.pose, top.pose)) {
      this.#put(node, top.pose, { from: this.#seen(node) });
    }
  }

  /** Holds a pile with its middle at a point, until the next `settle`. */
  hold(card: Card, middle: Point, layout: Layout) {
    const [node, placed] = [this.nodeOf(card), this.#placed.get(card)];
    if (!node || !placed) return;
    const width = layout.card * 1.08;
    const corner = { x: middle.x - width / 2, y: middle.y - (width * HEIGHT) / 2 };
    placed.pose = poseAt(corner, width, -2);
    node.classList.add('held');
    this.#put(node, placed.pose, {});
  }

  shake(card: Card) {
    if (prefersReducedMotion.current) return;
    this.nodeOf(card)?.animate({ translate: ['0', '-5px', '4px', '-2px', '0'] }, 260);
  }

  #stockPose(): Pose | undefined {
    const stock = document.querySelector('[data-stock]')?.getBoundingClientRect();
    if (!stock) return;
    const table = this.table.getBoundingClientRect();
    const corner = { x: stock.left - table.left + stock.width / 4, y: stock.top - table.top };
    return poseAt(corner, stock.width / 2, -8);
  }

  /** This is worked out, because asking the browser would restyle every pile in flight. */
  #seen(node: Element): Pose | undefined {
    const { pose, flight } = this.#tracks.get(node) ?? {};
    const progress = flight?.animation.effect?.getComputedTiming().progress;
    return flight && typeof progress === 'number' ? poseAlong(flight.legs, progress) : pose;
  }

  #put(node: HTMLElement, pose: Pose, flight: Flight) {
    const { from, gap, via, fadesIn, isOnTop, delay = 0, easing = GLIDE } = flight;
    this.#tracks.get(node)?.flight?.animation.cancel();
    this.#tracks.set(node, { pose });
    node.style.transform = transformOf(pose);
    node.style.zIndex = '';
    if (!from || prefersReducedMotion.current) return;

    const start = { transform: transformOf(from), offset: 0, ...(fadesIn && { opacity: 0 }) };
    const unseen = (gap ?? []).map((at) => ({
      transform: transformOf(at),
      opacity: 0,
      offset: 0.5,
    }));
    const landed = via ? [{ transform: transformOf(via), offset: 0.5 }] : [];
    const pace = via
      ? { duration: FLIGHT_MS * 1.5, easing: 'ease-in-out' }
      : { duration: FLIGHT_MS, easing };
    const animation = node.animate([start, ...unseen, ...landed], {
      ...pace,
      delay,
      fill: 'backwards',
    });
    if (isOnTop) {
      node.style.zIndex = '3';
      animation.onfinish = () => (node.style.zIndex = '');
    }
    const halfway = gap ?? (via && [via, via]);
    const legs: Leg[] = halfway
      ? [
          [from, halfway[0]],
          [halfway[1], pose],
        ]
      : [[from, pose]];
    this.#tracks.set(node, { pose, flight: { animation, legs } });
  }
}
