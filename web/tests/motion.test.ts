// Where piles are seen while they fly.
import { expect, test } from '@playwright/test';
import { arrange, spot } from '../src/board/layout.ts';
import { Motion } from '../src/board/motion.ts';
import type { Action } from '../src/generated';
import { boardAfter } from './support/engine.ts';

const SPAN = { before: 3, after: 0 };

function table(link: string, isReduced = false) {
  const motion = new Motion({ isReduced: () => isReduced, stock: () => undefined, redraw() {} });
  const show = (...line: Action[]) => {
    const board = boardAfter(link, line);
    const layout = arrange(board.piles.length, 350, 420, SPAN);
    motion.settle(board, layout);
    return board.piles.map(({ card }, place) => ({ card, ...spot(layout, place) }));
  };
  const seen = () => motion.sights().map(({ card, x, y }) => ({ card, x, y }));
  const start = show();
  motion.advance(1000);
  return { motion, show, seen, start };
}

test('a move sets the row flying, and it lands in its places', () => {
  const { motion, show, seen, start } = table('deal=617&rules=open');
  expect(seen()).toEqual(start);
  const end = show('6S>QS');
  expect(seen()).toEqual(start);
  motion.advance(200);
  expect(motion.sights().filter((sight) => sight.isMoving)).toHaveLength(52);
  motion.advance(300);
  expect(seen()).toEqual(end);
  expect(motion.sights().filter((sight) => sight.isMoving || sight.opacity < 1)).toEqual([]);
});

test('nothing flies when motion is reduced', () => {
  const { show, seen } = table('deal=617&rules=open', true);
  const end = show('6S>QS');
  expect(seen()).toEqual(end);
});

for (const ms of [215, 380]) {
  test(`a pile turned back after ${ms} ms starts from where it is seen`, () => {
    const { motion, show, seen, start } = table('deal=617&rules=open');
    show('6S>QS');
    motion.advance(ms);
    const flying = seen().slice(-30);
    expect(flying).not.toEqual(start.slice(-30));
    show();
    expect(seen().slice(-30)).toEqual(flying);
  });
}

test('a pile that moves right lands on its target before the row closes', () => {
  const { motion, show, seen, start } = table('cards=KC6S6H9D2DQH&rules=relaxed');
  show('6S>6H');
  motion.advance(210);
  expect(seen().find(({ card }) => card === '6S')).toEqual({ ...start[2], card: '6S' });
});
