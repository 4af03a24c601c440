import type { Locator } from '@playwright/test';
import type { Point } from '../../src/board/layout.ts';
import type { Player } from './player.ts';

export async function boxOf(locator: Locator) {
  const box = await locator.boundingBox();
  if (!box) throw new Error('it is not on screen');
  return box;
}

export async function middleOf(locator: Locator): Promise<Point> {
  const box = await boxOf(locator);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export async function drag({ page }: Player, from: Locator, ...way: (Locator | Point)[]) {
  const start = await middleOf(from);
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  for (const stop of way) {
    const { x, y } = 'x' in stop ? stop : await middleOf(stop);
    await page.mouse.move(x, y, { steps: 2 });
  }
  await page.mouse.up();
}

/** Presses that carry their own time, so that a slow or fast machine changes nothing. */
export async function presser({ page }: Player) {
  const devtools = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  return {
    async tap(at: Locator | Point, afterMs = 1000) {
      timestamp += afterMs / 1000;
      const touchPoints = ['x' in at ? at : await middleOf(at)];
      await devtools.send('Input.dispatchTouchEvent', {
        type: 'touchStart',
        touchPoints,
        timestamp,
      });
      await devtools.send('Input.dispatchTouchEvent', {
        type: 'touchEnd',
        touchPoints: [],
        timestamp,
      });
    },
    async click(point: Point, afterMs = 1000, slip = 0) {
      timestamp += afterMs / 1000;
      const press = { button: 'left', clickCount: 1, timestamp, ...point } as const;
      const slipped = { ...press, x: point.x + slip };
      await devtools.send('Input.dispatchMouseEvent', { ...press, type: 'mousePressed' });
      await devtools.send('Input.dispatchMouseEvent', { ...slipped, type: 'mouseMoved' });
      await devtools.send('Input.dispatchMouseEvent', { ...slipped, type: 'mouseReleased' });
    },
  };
}
