// Random inputs on random tables, beside a plain account of what the player has aimed at.
import { expect, test } from '@playwright/test';
import fc from 'fast-check';
import { glowOf } from '../src/board/drawings.ts';
import { next, NO_SELECTION, pileOf, type Input, type Selection } from '../src/board/selection.ts';
import type { Board, Card } from '../src/generated';

const CARDS = ['AS', '2H', '3D', '4C', '5S', '6H'];
const KEYS = ['1', '2', '3'];

/** A pile may have any others as its targets, near or far, on either side. */
const boards = fc
  .tuple(
    fc.shuffledSubarray(CARDS),
    fc.array(fc.shuffledSubarray(CARDS, { maxLength: 3 }), { minLength: 6 }),
    fc.nat(2),
  )
  .map(([cards, aims, stock]) => {
    const piles = cards.map((card, place) => {
      const onto = (aims[place] ?? []).filter((other) => other !== card && cards.includes(other));
      const targets = onto.map((to, index) => {
        const at = cards.indexOf(to);
        const distance = Math.abs(at - place);
        return { place: at, action: `${card}>${to}`, distance, key: KEYS[index] };
      });
      return { card, targets };
    });
    return { piles, stock } as Board;
  });

const card = fc.constantFrom(...CARDS);
const place = fc.option(card);
const none = fc.constant('');
const mark = fc.record({ card, kind: fc.constantFrom('hint', 'target'), words: none, label: none });
const input = <Type extends Input['type'], Rest>(
  type: Type,
  rest: { [K in keyof Rest]: fc.Arbitrary<Rest[K]> },
) => fc.record<Rest>(rest).map((fields) => ({ type, ...fields }));
const rarely = fc.nat(4).map((draw) => draw === 4);

const show = input('show', { board: boards, isBehind: rarely, seeksMove: fc.boolean() });
const [press, release] = [input('press', { card }), input('release', {})];
const steps = fc.constantFrom('left', 'right', 'up', 'down', 'first', 'last');
const single: fc.Arbitrary<Input> = fc.oneof(
  show,
  press,
  release,
  input('mark', { marks: fc.array(mark, { maxLength: 2 }) }),
  input('deselect', {}),
  input('drag', { over: place }),
  input('drop', { over: place }),
  input('activate', { card }),
  input('focus', { card }),
  input('showCursor', { isShown: fc.boolean() }),
  input('step', { step: steps, columns: fc.constant(2), skipsStuck: fc.boolean() }),
  input('confirm', {}),
  input('aim', { key: fc.constantFrom(...KEYS) }),
);
const runs = fc
  .tuple(show, fc.array(fc.oneof(fc.tuple(single), fc.tuple(press, release)), { size: 'medium' }))
  .map(([first, rest]): Input[] => [first, ...rest.flat()]);

/** What the player has done since the table last changed. */
interface Aim {
  down?: Card;
  asked?: Card;
}

function tapped({ asked }: Aim, board: Board, card: Card | null | undefined) {
  const pile = pileOf(board, card);
  if (!pile || asked === card) return;
  if (asked) return `${asked}>${card}`;
  return pile.targets.length === 1 ? pile.targets[0]?.action : undefined;
}

/** The only move that an input may play. */
function meant(aim: Aim, { board, cursor }: Selection, input: Input): string | undefined {
  if (input.type === 'release') return tapped(aim, board, aim.down);
  if (input.type === 'drop') return aim.down && `${aim.down}>${input.over}`;
  if (input.type === 'activate') return tapped(aim, board, input.card);
  if (input.type === 'confirm') return tapped(aim, board, cursor);
  if (input.type !== 'aim') return;
  const targets = pileOf(board, aim.asked ?? cursor)?.targets ?? [];
  const target = targets.find(({ key }) => key === input.key);
  const asFar = targets.filter(({ distance }) => distance === target?.distance);
  return aim.asked || asFar.length === 1 ? target?.action : undefined;
}

function check(
  look: (before: Selection, input: Input, outcome: ReturnType<typeof next>, aim: Aim) => void,
) {
  const property = fc.property(runs, (inputs) => {
    let [state, aim]: [Selection, Aim] = [NO_SELECTION, {}];
    for (const input of inputs) {
      const [after, effect] = next(state, input);
      look(state, input, [after, effect], aim);
      if (['show', 'deselect'].includes(input.type)) aim = {};
      else if (input.type === 'press' && !state.isBehind)
        aim.down = pileOf(state.board, input.card)?.card ?? aim.down;
      else if (['release', 'drop'].includes(input.type) && aim.down) aim = {};
      if (effect?.type === 'ask') aim.asked = effect.card;
      else if (effect && effect.type !== 'catchUp') aim.asked = undefined;
      state = after;
    }
  });
  fc.assert(property, { seed: 617, numRuns: 1000 });
}

test('an input plays the move aimed at, on the position on screen, or none', () => {
  const playedBy = new Set<string>();
  check((before, input, [, effect], aim) => {
    if (effect?.type !== 'play') return;
    playedBy.add(input.type);
    const isOnScreen = !before.isBehind && !!pileOf(before.board, effect.mover);
    if (!isOnScreen || effect.action !== meant(aim, before, input)) {
      throw new Error(`${input.type} played ${effect.action}`);
    }
  });
  expect([...playedBy].sort()).toEqual(['activate', 'aim', 'confirm', 'drop', 'release']);
});

test('a tap that has a move to mean plays it', () => {
  check((before, input, [, effect], aim) => {
    const move = input.type === 'release' && meant(aim, before, input);
    if (move && effect?.type !== 'play') throw new Error(`${move} was not played`);
  });
});

test('a key moves only a pile that stands out', () => {
  check((before, input, [, effect]) => {
    if (effect?.type !== 'play' || !['confirm', 'aim'].includes(input.type)) return;
    const glow = glowOf(
      before,
      before.board.piles.findIndex(({ card }) => card === effect.mover),
    );
    const hasCursor = before.isCursorShown && before.cursor === effect.mover;
    if (!glow && !hasCursor && before.selected?.card !== effect.mover) {
      throw new Error(`${effect.mover} was moved unseen`);
    }
  });
});

test('the cursor is always on a pile, and a new position leaves nothing in hand', () => {
  check((_, input, [{ board, cursor, selected, pressed }]) => {
    if (board.piles.length > 0 && !pileOf(board, cursor)) throw new Error('the cursor is lost');
    if (input.type === 'show' && (selected || pressed)) throw new Error('a pile is still in hand');
  });
});
