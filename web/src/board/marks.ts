// How each kind of mark looks: on a pile, on its fold, in a preview and in the plan's key.
import type { Card, Mark, MarkKind } from '../generated';

interface Look {
  /** The theme's colour for its ring and its sign. */
  colour: 'card-sweeper' | 'card-stranded' | 'glow' | 'soft';
  /** The card's tint. */
  paper?: string;
  /** The white shape on its sign, which is 20 by 20. */
  sign?: string;
}

/** Where a pile has several marks, the earlier one here shows. */
export const LOOKS: Record<MarkKind, Look> = {
  marked: { colour: 'soft', paper: '#ffe7a0' },
  warning: {
    colour: 'card-stranded',
    paper: '#ffe1db',
    sign: 'M8.4 3.8h3.2l-.5 7.8H8.9zM8.5 13.2h3v3h-3z',
  },
  sweeper: {
    colour: 'card-sweeper',
    paper: '#eadcff',
    sign: 'M10 2.8l2.1 4.6 5 .6-3.7 3.4 1 5L10 13.9l-4.4 2.5 1-5L2.9 8l5-.6z',
  },
  wins: { colour: 'soft', paper: '#dcf5e3' },
  outcome: { colour: 'soft' },
  behind: { colour: 'soft', paper: '#eef1f7' },
  hint: { colour: 'glow' },
  target: { colour: 'glow' },
};

export function kindsOn(marks: Mark[], card: Card | undefined): MarkKind[] {
  const kinds = marks.filter((mark) => mark.card === card).map((mark) => mark.kind);
  return (Object.keys(LOOKS) as MarkKind[]).filter((kind) => kinds.includes(kind));
}

export const paperOf = (kinds: MarkKind[]) => kinds.map((kind) => LOOKS[kind].paper).find(Boolean);

export const signedOf = (kinds: MarkKind[]) => kinds.map((it) => LOOKS[it]).find((it) => it.sign);
