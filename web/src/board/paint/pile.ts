// A pile, 100 by 140, with everything that singles it out.
import type { Drawing, Face } from '../drawings';
import { paperOf, signedOf } from '../marks';
import { EDGE, paintEdgeFace, paintFullFace, paintPlainFace } from './face';
import { fillBox, hatch, sans, stamp, type Box, type Palette, type Pen } from './pen';

const FACES = { full: paintFullFace, plain: paintPlainFace, edge: paintEdgeFace };
export type FaceKind = keyof typeof FACES;

export interface PaintOptions {
  palette: Palette;
  kind: FaceKind;
  /** A screen pixel in the pile's own units. */
  pixel: number;
  court: HTMLImageElement | undefined;
}

const CARD: Box = [0, 0, 100, 140];
const RADIUS = 10;
const CROWN = 'M-8-4l4.5 4L0-6l3.5 6L8-4 6 6H-6z';
/** How far below the top card each edge under it shows. */
const EDGES = { single: [], stacked: [3], thick: [5, 2] };

const grown = (by: number): Box => [-by, -by, 100 + 2 * by, 140 + 2 * by];

/** How far a pile's paint reaches beyond its card, in screen pixels. */
export function reachOf({ glow, hasCursor, isLast }: Face, width: number): number {
  return Math.max(glow || hasCursor ? 20 : 2, width * (isLast ? 0.21 : 0.16));
}

export function paintPile(pen: Pen, face: Face, options: PaintOptions) {
  const { palette, kind, pixel, court } = options;
  paintUnderside(pen, face, options);
  paintPaper(pen, face, palette);
  FACES[kind](pen, face, palette[face.suit], court);
  if (face.hasCursor) outline(pen, palette.ink, 5.25 * pixel, 2.5 * pixel);
  paintSigns(pen, face, options);
}

/** A line around the card, whose middle is `away` from the card's edge. */
function outline(pen: Pen, colour: string, away: number, width: number) {
  Object.assign(pen, { strokeStyle: colour, lineWidth: width });
  pen.beginPath();
  pen.roundRect(...grown(away), RADIUS + away);
  pen.stroke();
}

/** A canvas does not scale its shadows. */
function shadowed(pen: Pen, colour: string, blur: number, drop: number, paint: () => void) {
  const scale = pen.getTransform().a;
  pen.save();
  Object.assign(pen, { shadowColor: colour, shadowBlur: blur * scale });
  pen.shadowOffsetY = drop * scale;
  paint();
  pen.restore();
}

function paintUnderside(pen: Pen, { bulk, glow }: Face, { palette, pixel }: PaintOptions) {
  shadowed(pen, palette['card-shadow'], 12, 5, () => fillBox(pen, palette.card, CARD, RADIUS));
  for (const down of EDGES[bulk]) {
    fillBox(pen, palette['card-line'], [0, down + 1, 100, 140], RADIUS);
    fillBox(pen, palette['card-edge'], [0, down, 100, 140], RADIUS);
  }
  fillBox(pen, palette['card-line'], grown(pixel), RADIUS + pixel);
  if (!glow) return;
  const colour = glow === 'hint' || glow === 'target' ? palette.glow : palette.aim;
  if (glow !== 'hint' && glow !== 'chosen') {
    shadowed(pen, colour, 16 * pixel, 0, () => fillBox(pen, colour, CARD, RADIUS));
  }
  fillBox(pen, colour, grown(3 * pixel), RADIUS + 3 * pixel);
}

function paintPaper(pen: Pen, { marks, glow, isLast }: Face, palette: Palette) {
  const isLanding = glow === 'landing';
  const [isMarked, signed] = [marks.includes('marked'), signedOf(marks)];
  fillBox(pen, isLanding ? palette['fold-aim'] : (paperOf(marks) ?? palette.card), CARD, RADIUS);
  if (!isLanding && (isMarked || marks.includes('behind'))) {
    pen.save();
    pen.clip();
    Object.assign(pen, { strokeStyle: '#c9d2e4', fillStyle: '#a26a00' });
    // A mark has a turned corner, so that it does not rest on colour alone.
    if (isMarked) stamp(pen, 'M0 0v-19l-19 19z', 100, 140, 1);
    else hatch(pen, CARD, 7, 16);
    pen.restore();
  }
  if (isLast) outline(pen, palette['card-last'], -2, 4);
  else if (signed) outline(pen, palette[signed.colour], -2.5, 5);
}

function paintSigns(pen: Pen, face: Face, { palette, kind }: PaintOptions) {
  const isPlain = kind === 'plain';
  // On an overlapped card, the signs keep to the edge that shows.
  if (kind === 'edge') pen.translate(EDGE - 50, -6);
  if (face.isLast) {
    const [width, height, top] = isPlain ? [46, 30, -20] : [32, 22, -15];
    fillBox(pen, palette['card-last'], [50 - width / 2, top, width, height], height / 2);
    pen.fillStyle = '#fff';
    stamp(pen, CROWN, 50, top + height / 2, height / 22);
  }
  const signed = signedOf(face.marks);
  if (signed?.sign) {
    const [left, top, size] = isPlain ? [72, -12, 36] : [40, -6, 24];
    fillBox(pen, palette[signed.colour], [left, top, size, size], size / 2);
    pen.fillStyle = '#fff';
    stamp(pen, signed.sign, left, top, size / 20);
  }
}

/** It hangs from the card's lower edge. `pixel` is a screen pixel in the pile's units. */
export function paintBadge(
  pen: Pen,
  { badge, face: { glow, marks } }: Drawing,
  palette: Palette,
  pixel: number,
) {
  const colour =
    glow === 'option' || glow === 'landing' || marks.includes('wins')
      ? 'aim'
      : glow
        ? 'glow'
        : 'soft';
  const width = 11 + 7 * String(badge).length;
  pen.transform(pixel, 0, 0, pixel, 50, 140);
  fillBox(pen, palette[colour], [-width / 2, -4, width, 18], 9);
  Object.assign(pen, { fillStyle: palette.table, font: sans(12), textAlign: 'center' });
  pen.fillText(String(badge), 0, 9.25);
}
