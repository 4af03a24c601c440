// A card's rank, suit and art, on a card of 100 by 140.
import { rankLabel } from '../../parts/labels';
import type { Face } from '../drawings';
import { STRIP } from '../layout';
import { fillBox, pip, serif, type Box, type Pen } from './pen';

/** The middle of what shows of an overlapped card. */
export const EDGE = STRIP * 50 + 0.5;
const PANEL: Box = [6, 42, 88, 92];

/** Pips as column and row, each from -1 to 1. */
const pairs = (...rows: number[]) =>
  rows.flatMap((row) => [-1, 1].map((column) => [column, row] as const));
const middle = (...rows: number[]) => rows.map((row) => [0, row] as const);
const PATTERNS: Record<string, (readonly [number, number])[]> = {
  A: middle(0),
  2: middle(-1, 1),
  3: middle(-1, 0, 1),
  4: pairs(-1, 1),
  5: [...pairs(-1, 1), ...middle(0)],
  6: pairs(-1, 0, 1),
  7: [...pairs(-1, 0, 1), ...middle(-0.5)],
  8: [...pairs(-1, 0, 1), ...middle(-0.5, 0.5)],
  9: [...pairs(-1, -1 / 3, 1 / 3, 1), ...middle(0)],
  T: [...pairs(-1, -1 / 3, 1 / 3, 1), ...middle(-2 / 3, 2 / 3)],
};

/** One large rank above one large suit. */
export function paintPlainFace(pen: Pen, { rank, suit }: Face, colour: string) {
  Object.assign(pen, { fillStyle: colour, font: serif(66), textAlign: 'center' });
  pen.fillText(rankLabel(rank), 50, 61, 72);
  pip(pen, suit, 50, 99.5, 58);
}

/** The rank above the suit, along the edge that shows when cards overlap. */
export function paintEdgeFace(pen: Pen, { rank, suit }: Face, colour: string) {
  Object.assign(pen, { fillStyle: colour, font: serif(30), textAlign: 'center' });
  pen.fillText(rankLabel(rank), EDGE, 34, 22);
  pip(pen, suit, EDGE, 51, 21);
  pip(pen, suit, 62, 96, 48);
}

export function paintFullFace(pen: Pen, face: Face, colour: string, court?: HTMLImageElement) {
  const { rank, suit } = face;
  pen.globalAlpha = 0.07;
  fillBox(pen, colour, PANEL, 5);
  Object.assign(pen, { globalAlpha: 1, font: serif(36), textAlign: 'left' });
  pen.fillText(rankLabel(rank), 9, 34.5, 40);
  pip(pen, suit, 78.5, 21.5, 27);

  const size = rank === 'A' ? 54 : '789T'.includes(rank) ? 18 : 22;
  const spread = '9T'.includes(rank) ? 32 : 28;
  for (const [column, row] of PATTERNS[rank] ?? []) {
    pip(pen, suit, 50 + column * 24, 88 + row * spread, size);
  }
  if (!court) return;
  pen.save();
  pen.clip();
  pen.imageSmoothingQuality = 'medium';
  pen.drawImage(court, ...PANEL);
  pen.restore();
}
