// A pile's style always holds its true place. Flights are laid over that, start from wherever
// the pile is seen, and can be dropped at any moment.
import { prefersReducedMotion } from 'svelte/motion';
import type { TransitionConfig } from 'svelte/transition';
import type { Board, Card } from '../generated';
import { HEIGHT, spot, type Layout, type Point } from './layout';

/** Piles are drawn this wide and scaled, so that growing costs no layout. */
export const DRAWN_PX = 100;
const FLIGHT_MS = 280;
const GLIDE = 'cubic-bezier(0.25, 0.9, 0.3, 1)';
const SQUEEZE = 'cubic-bezier(0.3, 1.25, 0.5, 1)';

function transformAt({ x, y }: Point, width: number, more = ''): string {
  return `translate(${x}px, ${y}px) scale(${width / DRAWN_PX}) ${more}`.trim();
}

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
  transform: string;
}

export class Motion {
  #placed = new Map<Card, Placed>();
  #flights = new WeakMap<Element, Animation>();
  #covered: { card: Card; by: Card } | undefined;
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
    [this.#placed, this.#stock, this.#columns] = [new Map(), board.stock, layout.columns];

    // Everything is read before anything is written, so that styles are computed once.
    const stock = wasDealt ? this.#stockTransform() : undefined;
    const changes = board.piles.flatMap(({ card, depth }, place) => {
      const transform = transformAt(spot(layout, place), layout.card);
      const [node, old] = [this.nodeOf(card), before.get(card)];
      this.#placed.set(card, { place, depth, transform });
      if (!node || old?.transform === transform) return [];
      const isFlying = this.#flights.get(node)?.playState === 'running';
      const seen = isFlying ? getComputedStyle(node).transform : node.style.transform;
      return [{ node, old, place, transform, seen, isMover: !!old && old.depth !== depth }];
    });

    changes.forEach(({ node, old, place, transform, seen, isMover }, order) => {
      node.style.transform = transform;
      const here = spot(layout, place);
      // The row closes in a ripple, like bellows.
      const delay = 50 + Math.min(order * 12, 130);
      if (before.size === 0 && !wasDealt) {
        const from = transformAt({ x: here.x - layout.card / 2, y: here.y }, layout.card);
        this.#fly(node, { transform: from, opacity: 0 }, { delay: order * 9 });
      } else if (!old) {
        this.#fly(node, stock && place === board.piles.length - 1 ? { transform: stock } : null);
      } else if (isMover || node.classList.contains('held')) {
        this.#fly(node, { transform: seen, zIndex: 3 }, { easing: GLIDE });
      } else if (keepsShape && lineOf(old.place) !== lineOf(place)) {
        // Crossing the whole table would draw the eye, so it leaves one line and joins the next.
        const nudge = Math.sign(old.place - place) * layout.card * 0.7;
        const hidden = ({ x, y }: Point, by: number) => ({
          transform: transformAt({ x: x + by, y }, layout.card),
          opacity: 0,
          offset: 0.5,
        });
        const path = [hidden(spot(layout, old.place), -nudge), hidden(here, nudge)];
        this.#fly(node, { transform: seen }, { delay, easing: 'ease-out' }, path);
      } else {
        this.#fly(node, { transform: seen }, keepsShape ? { delay, easing: SQUEEZE } : {});
      }
      node.classList.remove('held');
    });
    this.#tuckUnder(before);
  }

  /** When the row is centred afresh, a covered pile goes with the one that covers it. */
  #tuckUnder(before: Map<Card, Placed>) {
    const gone = [...before].find(([card]) => !this.#placed.has(card));
    const grown = [...this.#placed].find(
      ([card, { depth }]) => depth > (before.get(card)?.depth ?? depth),
    );
    if (gone && grown) this.#covered = { card: gone[0], by: grown[0] };
    if (!this.#covered || this.#placed.has(this.#covered.card)) return;
    const [node, top] = [this.nodeOf(this.#covered.card), this.#placed.get(this.#covered.by)];
    if (!node || !top) return;
    const seen = node.style.transform;
    node.style.transform = top.transform;
    if (node.style.transform !== seen) this.#fly(node, { transform: seen });
  }

  /** Holds a pile with its middle at a point, until the next `settle`. */
  hold(card: Card, middle: Point, layout: Layout) {
    const [node, placed] = [this.nodeOf(card), this.#placed.get(card)];
    if (!node || !placed) return;
    const width = layout.card * 1.08;
    const corner = { x: middle.x - width / 2, y: middle.y - (width * HEIGHT) / 2 };
    this.#flights.get(node)?.cancel();
    node.classList.add('held');
    node.style.transform = placed.transform = transformAt(corner, width, 'rotate(-2deg)');
  }

  shake(card: Card) {
    if (prefersReducedMotion.current) return;
    this.nodeOf(card)?.animate({ translate: ['0', '-5px', '4px', '-2px', '0'] }, 260);
  }

  #stockTransform(): string | undefined {
    const stock = document.querySelector('[data-stock]')?.getBoundingClientRect();
    if (!stock) return;
    const table = this.table.getBoundingClientRect();
    const corner = { x: stock.left - table.left + stock.width / 4, y: stock.top - table.top };
    return transformAt(corner, stock.width / 2, 'rotate(-8deg)');
  }

  #fly(
    node: HTMLElement,
    from: Keyframe | null,
    options: KeyframeAnimationOptions = {},
    path: Keyframe[] = [],
  ) {
    this.#flights.get(node)?.cancel();
    if (!from || prefersReducedMotion.current) return;
    const { zIndex, ...start } = from;
    node.style.zIndex = String(zIndex ?? '');
    const timing = { duration: FLIGHT_MS, easing: GLIDE, fill: 'backwards', ...options } as const;
    const flight = node.animate([{ ...start, offset: 0 }, ...path], timing);
    flight.onfinish = () => (node.style.zIndex = '');
    this.#flights.set(node, flight);
  }
}
