// What lies under the piles: their folded copies, and faint marks where folds and dealt cards go.
import { rankLabel } from '../../parts/labels';
import type { Drawing, Face } from '../drawings';
import { foldsBeside, HEIGHT, spot, type Fold, type Layout, type Point } from '../layout';
import { LOOKS, signedOf } from '../marks';
import { fillBox, hatch, pip, serif, type Palette, type Pen } from './pen';

/** A browser takes long to ready a font at a new size, so the cards' own size is scaled. */
const TYPE_SIZE = 66;

export function paintCloth(
  pen: Pen,
  palette: Palette,
  layout: Layout,
  row: Drawing[],
  stock: number,
) {
  const { card, columns, lines } = layout;
  const end = Math.min(columns * lines, row.length + stock);
  for (let place = row.length; place < end; place++) {
    const { x, y } = spot(layout, place);
    fillBox(pen, palette.slot, [x, y, card, card * HEIGHT], card / 10);
  }
  const size = Math.min(layout.fold * 0.95, 7 + layout.fold * 0.38);
  Object.assign(pen, { font: serif(TYPE_SIZE), textAlign: 'center' });
  for (let line = 0; lines > 1 && line < lines; line++) {
    for (const fold of foldsBeside(layout, line)) {
      const face = line * columns < row.length ? row[fold.place]?.face : undefined;
      paintPleat(pen, layout, fold, face ? paperOf(face, fold, palette) : palette.slot);
      if (face) paintFold(pen, palette, layout, fold, face, size);
    }
  }
}

function paperOf({ glow }: Face, { isOdd }: Fold, palette: Palette): string {
  if (glow === 'option' || glow === 'landing') return palette['fold-aim'];
  return (glow === 'target' && LOOKS.marked.paper) || palette[isOdd ? 'fold-shade' : 'fold'];
}

function paintPleat(pen: Pen, { card, fold: width }: Layout, fold: Fold, colour: string) {
  const { x, y, isOdd } = fold;
  const [left, right] = isOdd ? [0.08, 0.14] : [0.14, 0.08];
  pen.beginPath();
  pen.moveTo(x, y + card * HEIGHT * left);
  pen.lineTo(x + width, y + card * HEIGHT * right);
  pen.lineTo(x + width, y + card * HEIGHT * (1 - right));
  pen.lineTo(x, y + card * HEIGHT * (1 - left));
  pen.fillStyle = colour;
  pen.fill();
}

/** `size` is the type's. The pen's path is still the pleat. */
function paintFold(
  pen: Pen,
  palette: Palette,
  layout: Layout,
  at: Point,
  face: Face,
  size: number,
) {
  const [width, height] = [layout.fold, layout.card * HEIGHT];
  const band = face.isLast ? 'card-last' : signedOf(face.marks)?.colour;
  if (band || face.marks.includes('behind')) {
    pen.save();
    pen.clip();
    pen.strokeStyle = '#4a5a7830';
    const top = at.y + (band === LOOKS.warning.colour ? height * 0.79 : 0);
    if (band) fillBox(pen, palette[band], [at.x, top, width, height * 0.21], 0);
    else hatch(pen, [at.x, at.y, width, height], 3, 7);
    pen.restore();
  }
  const [x, y] = [at.x + width / 2, at.y + height / 2];
  pen.fillStyle = palette[face.suit];
  pen.save();
  pen.transform(size / TYPE_SIZE, 0, 0, size / TYPE_SIZE, x, y - size * 0.16);
  pen.fillText(rankLabel(face.rank), 0, 0, TYPE_SIZE * 0.9);
  pen.restore();
  pip(pen, face.suit, x, y + size * 0.6, size * 0.85);
}
