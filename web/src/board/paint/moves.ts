// Under a pile: for each of its moves, an arrowhead for each place that it goes.
import type { Side, Target } from '../../generated';
import { pathOf, sans, stamp, type Pen } from './pen';
import type { FaceKind } from './pile';

/** More arrowheads than these can't be counted at a glance, so figures stand in for them. */
const MOST_A_MOVE = 4;
const MOST_MARKS = 12;
const PITCH = 8;
/** The opacity of a move that should not catch the eye. */
const FAINT = 0.25;

function outlineOf(marks: string): string {
  const head = (mark: string, index: number) => {
    const x = (index - marks.length / 2) * PITCH;
    return { '<': `M${x} 0l8-5v10z`, '>': `M${x} -5l8 5l-8 5z` }[mark];
  };
  return [...marks].map(head).join('');
}

/** Under an overlapped card there is room only for figures, one above another. */
function paintDistances(pen: Pen, targets: Target[]) {
  Object.assign(pen, { font: sans(16), textAlign: 'center' });
  const opacity = pen.globalAlpha;
  targets.slice(0, MOST_A_MOVE).forEach(({ distance, side, is_discouraged }, line) => {
    const [y, toward] = [154 + 17 * line, side === 'left' ? -1 : 1];
    pen.globalAlpha = is_discouraged ? opacity * FAINT : opacity;
    pen.fillText(String(distance), 50 - 4 * toward, y + 5.5);
    stamp(pen, outlineOf(side === 'left' ? '<' : '>'), 50 + 6 * toward, y, 1);
  });
}

/** The pen is in the units of a pile, which is 100 by 140. */
export function paintMoves(pen: Pen, targets: Target[], kind: FaceKind) {
  if (kind === 'edge') return paintDistances(pen, targets);
  const isPlain = kind === 'plain';
  const toward = (side: Side) => targets.filter((target) => target.side === side);
  const [left, right] = [toward('left').reverse(), toward('right')];
  const headsOf = ({ side, distance }: Target) => (side === 'left' ? '<' : '>').repeat(distance);
  const spell = (heads: (target: Target) => string) => [...left, ...right].map(heads).join(' ');
  const marks = spell(headsOf);
  const isCountable =
    marks.length <= MOST_MARKS && targets.every((it) => it.distance <= MOST_A_MOVE);
  const scale = Math.min(isPlain ? 1.4 : 0.9, isCountable ? 100 / (marks.length * PITCH) : 2);
  pen.transform(scale, 0, 0, scale, 50, 154);
  if (isCountable) {
    const strong = spell((it) => (it.is_discouraged ? ' '.repeat(it.distance) : headsOf(it)));
    pen.fill(pathOf(outlineOf(strong)));
    pen.globalAlpha *= FAINT;
    if (strong !== marks) pen.fill(pathOf(outlineOf(marks)));
    return;
  }
  if (targets.every((target) => target.is_discouraged)) pen.globalAlpha *= FAINT;

  // Figures that would run into the next pile's are left out. Choosing the pile shows them.
  const hasRoom = targets.length <= (isPlain ? 3 : 5);
  const sides = [left, right].filter((side) => side.length > 0);
  const figuresOf = (side: Target[]) => side.map(({ distance }) => distance).join('·');
  const figures = sides.map((side) => (hasRoom ? figuresOf(side) : '…')).join('  ');
  Object.assign(pen, { font: sans(16), textAlign: 'center' });
  const shift = (Math.sign(left.length) - Math.sign(right.length)) * 5;
  const edge = pen.measureText(figures).width / 2 + 6;
  pen.fillText(figures, shift, 5.5);
  for (const [side, mark, x] of [
    [left, '<', shift - edge],
    [right, '>', shift + edge],
  ] as const) {
    if (side.length > 0) stamp(pen, outlineOf(mark), x, 0, 1);
  }
}
