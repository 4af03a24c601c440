import { expect, test } from '@playwright/test';
import fc from 'fast-check';
import { arrange, foldsOf, HEIGHT, placeAt, spot } from '../src/board/layout.ts';

const tables = fc
  .record({
    count: fc.integer({ min: 1, max: 52 }),
    width: fc.integer({ min: 300, max: 1700 }),
    height: fc.integer({ min: 200, max: 1000 }),
    before: fc.integer({ min: 1, max: 6 }),
    isTwoWay: fc.boolean(),
  })
  .map(({ count, width, height, before, isTwoWay }) => {
    const layout = arrange(count, width, height, { before, after: isTwoWay ? before : 0 });
    const boxes = [
      ...Array.from({ length: count }, (_, place) => {
        return { place, ...spot(layout, place), width: layout.card };
      }),
      ...foldsOf(layout, count).map((fold) => ({ ...fold, width: layout.fold })),
    ];
    return { count, width, height, layout, boxes };
  });

const RUNS = { seed: 617, numRuns: 400 };

test('any row fits any table', () => {
  const fits = fc.property(tables, ({ width, height, layout, boxes }) => {
    const outside = boxes.filter(
      (box) =>
        box.x < -1 ||
        box.y < 0 ||
        box.x + box.width > width + 1 ||
        box.y + layout.card * HEIGHT > height,
    );
    expect(outside).toEqual([]);
  });
  fc.assert(fits, RUNS);
});

test('whatever a pile can reach lies on its own line, in order', () => {
  const reaches = fc.property(tables, fc.nat(), ({ count, layout, boxes }, pick) => {
    const [place, { before, after }] = [pick % count, layout.span];
    const line = boxes.filter(({ y }) => y === spot(layout, place).y).sort((a, b) => a.x - b.x);
    const isWithin = (other: number) => other >= place - before && other <= place + after;
    expect(line.map((box) => box.place).filter(isWithin)).toEqual(
      [...Array(count).keys()].filter(isWithin),
    );
  });
  fc.assert(reaches, RUNS);
});

test('a point on a pile or a fold, even at its edge, is that pile', () => {
  const share = fc.integer({ min: 1, max: 99 });
  const hits = fc.property(tables, fc.nat(), share, share, (table, pick, across, down) => {
    const { count, layout, boxes } = table;
    const { place, x = 0, y = 0, width = 0 } = boxes[pick % boxes.length] ?? {};
    const point = { x: x + (width * across) / 100, y: y + (layout.card * HEIGHT * down) / 100 };
    expect(placeAt(layout, count, point)).toBe(place);
  });
  fc.assert(hits, RUNS);
});
