// Where each pile is seen at any moment. A flight starts from wherever its pile is seen, so it can
// be turned back or dropped at any time.
import type { Board, Card } from '../generated';
import { HEIGHT, spot, type Layout, type Point } from './layout.ts';
import { isSamePose, poseAlong, poseAt, type Leg, type Pose } from './pose.ts';

const FLIGHT_MS = 280;
/** A covered pile stays in sight until the mover has landed on it. */
const LINGER_MS = 210;
const SHAKE_MS = 260;

const glide = (time: number) => 1 - (1 - time) ** 4;
const slow = (time: number) => 1 - (1 - time) ** 2;
const smooth = (time: number) => time * time * (3 - 2 * time);
/** It goes a little too far, and comes back. */
const squeeze = (time: number) => 1 + (time - 1) ** 2 * (1.8 * time - 1);

const fadeIn = (progress: number) => progress;
const fadeOutAndIn = (progress: number) => Math.abs(1 - 2 * progress);

interface Flight {
  from?: Pose;
  /** Where the first leg ends, and where the second begins. */
  halfway?: Leg;
  opacity?: (progress: number) => number;
  easing?: (time: number) => number;
  delay?: number;
  duration?: number;
  isOnTop?: boolean;
}

interface Track {
  place: number;
  depth: number;
  /** Where it comes to rest. */
  pose: Pose;
  flight?: Flight & { legs: Leg[]; start: number };
  isHeld?: boolean;
  shakenAt?: number;
  goneAt?: number;
}

/** A pile as it is seen. */
export interface Sight extends Pose {
  card: Card;
  opacity: number;
  layer: 'gone' | 'row' | 'flying' | 'held';
  isMoving: boolean;
}

export interface MotionOptions {
  /** Whether the player has asked for less motion. */
  isReduced(): boolean;
  /** Where dealt cards come from. */
  stock(): Pose | undefined;
  redraw(): void;
}

export class Motion {
  #tracks = new Map<Card, Track>();
  #gone = new Map<Card, Track>();
  #covered: { card: Card; by: Card } | undefined;
  #stock = 0;
  #columns = 0;
  #now = 0;

  constructor(private readonly options: MotionOptions) {}

  /** Puts every pile in its place. */
  settle(board: Board, layout: Layout) {
    const [before, now] = [this.#tracks, this.#now];
    const wasDealt = board.stock < this.#stock;
    const keepsShape = layout.columns === this.#columns;
    const lineOf = (place: number) => Math.floor(place / layout.columns);
    const beside = (place: number, cards: number) => {
      const { x, y } = spot(layout, place);
      return poseAt({ x: x + cards * layout.card, y }, layout.card);
    };
    [this.#tracks, this.#stock, this.#columns] = [new Map(), board.stock, layout.columns];

    const gone = [...before].filter(([card]) => !board.piles.some((pile) => pile.card === card));
    const grown = board.piles.find(({ card, depth }) => depth > (before.get(card)?.depth ?? depth));
    const [mover, [coveredCard, covered] = []] = [grown && before.get(grown.card), gone[0]];
    // A pile that moves right lands first, and then comes back with the row as its own gap closes.
    const via = mover && covered && mover.place < covered.place ? covered.pose : undefined;
    let moved = 0;

    const flightOf = (place: number, depth: number, old: Track | undefined): Flight => {
      const order = moved++;
      if (before.size === 0 && !wasDealt) {
        return { from: beside(place, -0.5), opacity: fadeIn, delay: order * 9 };
      }
      const isNewest = wasDealt && place === board.piles.length - 1;
      if (!old) return { from: isNewest ? this.options.stock() : undefined };
      const from = poseOf(old, now);
      if (old === mover && via) {
        return { from, halfway: [via, via], easing: smooth, duration: 420, isOnTop: true };
      }
      if (old.depth !== depth || old.isHeld) return { from, isOnTop: true };
      if (!keepsShape) return { from };
      // The row closes in a ripple, like bellows.
      const delay = (via ? FLIGHT_MS * 0.7 : 50) + Math.min(order * 12, 130);
      if (lineOf(old.place) === lineOf(place)) return { from, delay, easing: squeeze };
      // Crossing the whole table would draw the eye, so it leaves one line and joins the next.
      const nudge = Math.sign(old.place - place) * 0.7;
      const halfway: Leg = [beside(old.place, -nudge), beside(place, nudge)];
      return { from, halfway, opacity: fadeOutAndIn, delay, easing: slow };
    };

    board.piles.forEach(({ card, depth }, place) => {
      const [pose, old] = [beside(place, 0), before.get(card)];
      const stays = old && isSamePose(old.pose, pose) && !(old === mover && via);
      const flight = stays ? old.flight : this.#launch(flightOf(place, depth, old), pose, now);
      this.#tracks.set(card, { place, depth, pose, flight, shakenAt: old?.shakenAt });
      this.#gone.delete(card);
    });
    for (const [card, track] of this.options.isReduced() ? [] : gone) {
      this.#gone.set(card, { ...track, goneAt: now });
    }
    if (grown && coveredCard) {
      this.#covered = via ? undefined : { card: coveredCard, by: grown.card };
    }
    this.#tuckUnder(now);
    this.options.redraw();
  }

  /** When the row is centred afresh, a covered pile goes with the one that covers it. */
  #tuckUnder(now: number) {
    if (!this.#covered) return;
    const [track, top] = [this.#gone.get(this.#covered.card), this.#tracks.get(this.#covered.by)];
    if (!track || !top || isSamePose(track.pose, top.pose)) return;
    track.flight = this.#launch({ from: poseOf(track, now) }, top.pose, now);
    track.pose = top.pose;
  }

  #launch(flight: Flight, to: Pose, now: number): Track['flight'] {
    const { from, halfway, delay = 0 } = flight;
    if (!from || this.options.isReduced()) return;
    const first: Leg = [from, halfway?.[0] ?? to];
    return { ...flight, legs: halfway ? [first, [halfway[1], to]] : [first], start: now + delay };
  }

  /** Holds a pile with its middle at a point, until the next `settle`. */
  hold(card: Card, middle: Point, layout: Layout) {
    const track = this.#tracks.get(card);
    if (!track) return;
    const width = layout.card * 1.08;
    const corner = { x: middle.x - width / 2, y: middle.y - (width * HEIGHT) / 2 };
    Object.assign(track, { pose: poseAt(corner, width, -2), flight: undefined, isHeld: true });
    this.options.redraw();
  }

  shake(card: Card) {
    const track = this.#tracks.get(card);
    if (!track || this.options.isReduced()) return;
    track.shakenAt = this.#now;
    this.options.redraw();
  }

  /** Time passes only when this says so, so that a flight begins with its first frame. */
  advance(ms: number) {
    this.#now += ms;
  }

  /** Every pile in sight: those that are fading away, and then the row. */
  sights(): Sight[] {
    const now = this.#now;
    for (const [card, { goneAt = 0 }] of this.#gone) {
      if (now >= goneAt + LINGER_MS) this.#gone.delete(card);
    }
    return [...this.#gone, ...this.#tracks].map(([card, track]) => sightOf(card, track, now));
  }
}

/** How far a pile has flown, if it has not landed. */
function progressOf({ flight }: Track, now: number): number | undefined {
  if (!flight) return;
  const time = Math.max(now - flight.start, 0) / (flight.duration ?? FLIGHT_MS);
  return time < 1 ? (flight.easing ?? glide)(time) : undefined;
}

function poseOf(track: Track, now: number): Pose {
  const progress = progressOf(track, now);
  return (progress !== undefined && poseAlong(track.flight?.legs ?? [], progress)) || track.pose;
}

function sightOf(card: Card, track: Track, now: number): Sight {
  const { flight, isHeld, shakenAt = -Infinity, goneAt } = track;
  const [pose, progress] = [poseOf(track, now), progressOf(track, now)];
  if (goneAt !== undefined) {
    const opacity = Math.min(1, 2.5 * (1 - (now - goneAt) / LINGER_MS));
    return { ...pose, card, opacity, layer: 'gone', isMoving: true };
  }
  const shaken = Math.min((now - shakenAt) / SHAKE_MS, 1);
  const isFlying = progress !== undefined;
  return {
    ...pose,
    x: pose.x - 6 * (1 - shaken) * Math.sin(3 * Math.PI * shaken),
    card,
    opacity: isFlying ? (flight?.opacity?.(progress) ?? 1) : 1,
    layer: isHeld ? 'held' : isFlying && flight?.isOnTop ? 'flying' : 'row',
    isMoving: isFlying || shaken < 1,
  };
}
