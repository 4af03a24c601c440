// An arrow from one pile to another.
import type { MarkKind } from '../../generated';
import { foldsBeside, HEIGHT, spot, type Layout } from '../layout';
import type { Palette, Pen } from './pen';

export interface PlacedArrow {
  from: number;
  to: number;
  kind: MarkKind;
}

/** Each has its own dashes, so that it does not rest on colour alone. */
const STROKES: Partial<Record<MarkKind, [keyof Palette, number[]]>> = {
  target: ['aim', [2, 2]],
  wins: ['aim', [2, 2]],
  outcome: ['soft', [2, 2]],
  warning: ['alert', [0, 1.4]],
};

/** It arches over its own line to the pile or its fold, and otherwise goes straight across. */
function courseOf(layout: Layout, { from, to }: PlacedArrow) {
  const { card, strip, columns } = layout;
  const fold = foldsBeside(layout, Math.floor(from / columns)).find(({ place }) => place === to);
  const [start, end] = [spot(layout, from), fold ?? spot(layout, to)];
  const [x0, x1] = [start.x + strip / 2, end.x + (fold ? layout.fold : strip) / 2];
  if (start.y === end.y) {
    const y1 = end.y + card * (fold ? 0.24 : 0.08);
    return [x0, start.y, (x0 + 3 * x1) / 4, start.y - card * 0.42, x1, y1] as const;
  }
  const [leaves, enters] = end.y < start.y ? [0.05, 0.95] : [0.95, 0.05];
  const [y0, y1] = [start.y + card * HEIGHT * leaves, end.y + card * HEIGHT * enters];
  // A badge may hang from the middle of the lower edge, so the head lands beside that.
  const tip = end.y < start.y ? x1 + card * (x0 < x1 ? -0.42 : 0.42) : x1;
  return [x0, y0, (x0 + tip) / 2, (y0 + y1) / 2, tip, y1] as const;
}

/** The pen is in the table's pixels. */
export function paintArrow(pen: Pen, palette: Palette, layout: Layout, arrow: PlacedArrow) {
  const [x0, y0, bendX, bendY, x1, y1] = courseOf(layout, arrow);
  const [colour, dashes] = STROKES[arrow.kind] ?? ['glow', []];
  const width = Math.max(2.5, layout.card / 24) * (arrow.kind === 'warning' ? 1.3 : 1);
  const [shaft, head] = [new Path2D(), new Path2D()];
  shaft.moveTo(x0, y0);
  shaft.quadraticCurveTo(bendX, bendY, x1, y1);
  for (const turn of [-0.5, 0.5]) {
    const angle = Math.atan2(bendY - y1, bendX - x1) + turn;
    head.moveTo(x1, y1);
    head.lineTo(x1 + 3.5 * width * Math.cos(angle), y1 + 3.5 * width * Math.sin(angle));
  }
  pen.save();
  // An edge in the table's colour keeps it clear of the cards that it crosses.
  Object.assign(pen, { lineCap: 'round', strokeStyle: palette.table, lineWidth: width + 2.5 });
  for (const path of [shaft, head]) pen.stroke(path);
  Object.assign(pen, { strokeStyle: palette[colour], lineWidth: width });
  pen.stroke(head);
  pen.setLineDash(dashes.map((length) => length * width));
  pen.stroke(shaft);
  pen.restore();
}
