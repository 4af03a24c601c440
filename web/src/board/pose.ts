import type { Point } from './layout';

/** A pile's top left corner, its width, and its tilt in degrees. */
export interface Pose extends Point {
  width: number;
  tilt: number;
}

/** A straight part of a flight. The legs of one flight take equal shares of it. */
export type Leg = [from: Pose, to: Pose];

export function poseAt({ x, y }: Point, width: number, tilt = 0): Pose {
  return { x, y, width, tilt };
}

export function isSamePose(a: Pose, b: Pose): boolean {
  return a.x === b.x && a.y === b.y && a.width === b.width && a.tilt === b.tilt;
}

/** Where a flight is. `progress` runs from 0 to 1, and past it in a flight that overshoots. */
export function poseAlong(legs: Leg[], progress: number): Pose | undefined {
  const index = Math.min(Math.floor(progress * legs.length), legs.length - 1);
  const [from, to] = legs[index] ?? [];
  if (!from || !to) return;
  const mix = (key: keyof Pose) =>
    from[key] + (to[key] - from[key]) * (progress * legs.length - index);
  return { x: mix('x'), y: mix('y'), width: mix('width'), tilt: mix('tilt') };
}
