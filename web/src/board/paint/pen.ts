// What the painters share: the theme's colours, its type, and a few shapes.
import type { Suit } from '../../generated';
import { GIRTH, PIPS, SUITS } from '../suits';

const COLOURS = [
  ...SUITS,
  ...([
    'table',
    'ink',
    'soft',
    'glow',
    'aim',
    'alert',
    'slot',
    'fold',
    'fold-shade',
    'fold-aim',
  ] as const),
  ...(['card', 'card-last', 'card-sweeper', 'card-stranded'] as const),
  ...(['card-edge', 'card-line', 'card-shadow'] as const),
];

export type Palette = Record<(typeof COLOURS)[number], string>;

/** Only a real property has `light-dark()` worked out, so each colour is tried on `probe`. */
export function readPalette(probe: HTMLElement): Palette {
  const read = (name: string) => {
    probe.style.color = `var(--${name})`;
    return [name, getComputedStyle(probe).color];
  };
  return Object.fromEntries(COLOURS.map(read));
}

export const serif = (size: number) => `600 ${size}px Fraunces, Georgia, serif`;
export const sans = (size: number) => `700 ${size}px Figtree, system-ui, sans-serif`;

export type Pen = CanvasRenderingContext2D;

/** A rectangle's left, top, width and height. */
export type Box = readonly [number, number, number, number];

export function fillBox(pen: Pen, colour: string, box: Box, radius: number) {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(...box, radius);
  pen.fill();
}

const paths = new Map<string, Path2D>();

export function pathOf(outline: string): Path2D {
  const path = paths.get(outline) ?? new Path2D(outline);
  paths.set(outline, path);
  return path;
}

/** Fills an outline that is moved to a point and scaled. */
export function stamp(pen: Pen, outline: string, x: number, y: number, scale: number, girth = 1) {
  pen.save();
  pen.transform(scale * girth, 0, 0, scale, x, y);
  pen.fill(pathOf(outline));
  pen.restore();
}

/** A suit's shape, `size` high, about a point. */
export function pip(pen: Pen, suit: Suit, x: number, y: number, size: number) {
  stamp(pen, PIPS[suit], x, y, size / 1000, GIRTH[suit]);
}

/** Slanting stripes, `width` wide and `pitch` apart, over a box and beyond it. */
export function hatch(pen: Pen, [x, y, across, down]: Box, width: number, pitch: number) {
  pen.beginPath();
  for (let along = width / Math.SQRT2; along < across + down + pitch; along += pitch * Math.SQRT2) {
    pen.moveTo(x + along + pitch, y - pitch);
    pen.lineTo(x + along - down - pitch, y + down + pitch);
  }
  pen.lineWidth = width;
  pen.stroke();
}
