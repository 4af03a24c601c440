// Under a pile: for each of its moves, an arrowhead for each place that it goes.
import type { Side, Target } from '../../generated';
import { pathOf, sans, stamp, type Pen } from './pen';

/** More arrowheads than these can't be counted at a glance, so figures stand in for them. */
const MOST_A_MOVE = 4;
const MOST_MARKS = 12;
const PITCH = 8;

function outlineOf(marks: string): string {
  const head = (mark: string, index: number) => {
    const x = (index - marks.length / 2) * PITCH;
    return { '<': `M${x} 0l8-5v10z`, '>': `M${x} -5l8 5l-8 5z` }[mark];
  };
  return [...marks].map(head).join('');
}

/** The pen is in the units of a pile, which is 100 by 140. */
export function paintMoves(pen: Pen, targets: Target[], isPlain: boolean) {
  const toward = (side: Side) =>
    targets.filter((target) => target.side === side).map(({ distance }) => distance);
  const [left, right] = [toward('left').reverse(), toward('right')];
  const marks = [...left.map((n) => '<'.repeat(n)), ...right.map((n) => '>'.repeat(n))].join(' ');
  const isCountable =
    marks.length <= MOST_MARKS && targets.every((it) => it.distance <= MOST_A_MOVE);
  const scale = Math.min(isPlain ? 1.4 : 0.9, isCountable ? 100 / (marks.length * PITCH) : 2);
  pen.transform(scale, 0, 0, scale, 50, 154);
  if (isCountable) return pen.fill(pathOf(outlineOf(marks)));

  // Figures that would run into the next pile's are left out. Choosing the pile shows them.
  const hasRoom = targets.length <= (isPlain ? 3 : 5);
  const sides = [left, right].filter((distances) => distances.length > 0);
  const figures = sides.map((distances) => (hasRoom ? distances.join('·') : '…')).join('  ');
  Object.assign(pen, { font: sans(16), textAlign: 'center' });
  const shift = (Math.sign(left.length) - Math.sign(right.length)) * 5;
  const edge = pen.measureText(figures).width / 2 + 6;
  pen.fillText(figures, shift, 5.5);
  for (const [distances, mark, x] of [
    [left, '<', shift - edge],
    [right, '>', shift + edge],
  ] as const) {
    if (distances.length > 0) stamp(pen, outlineOf(mark), x, 0, 1);
  }
}
