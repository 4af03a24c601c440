// Several fingers, long presses, quick taps and zoom.
import type { Point } from '../src/board/layout.ts';
import type { Player } from './support/player.ts';
import { boxOf, middleOf, presser } from './support/pointer.ts';
import { expect, test } from './support/test.ts';

test.use({ hasTouch: true, isMobile: true, isHasty: true });

/** Puts fingers down one by one, spreads them by `spread` pixels, and lifts them, all in no time. */
async function touch({ page }: Player, points: Point[], spread: number) {
  const devtools = await page.context().newCDPSession(page);
  const timestamp = Date.now() / 1000;
  const fingers = (by: number) => points.map(({ x, y }, id) => ({ id, x: x + by * id - by, y }));
  const send = (type: 'touchStart' | 'touchMove' | 'touchEnd', touchPoints: Point[]) =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
  await send('touchStart', fingers(0).slice(0, 1));
  await send('touchStart', fingers(0));
  if (spread) await send('touchMove', fingers(spread));
  await send('touchEnd', []);
}

test('a second finger, wherever it lands, calls off a tap, a drag or a deal', async ({
  player,
  page,
}) => {
  for (const [from, beside, spread] of [
    ['[data-card="2S"]', '[data-card="AS"]', 0],
    ['[data-card="2S"]', '[data-card="2S"]', 0],
    ['[data-card="2S"]', '.status', 0],
    ['.status', '[data-card="2S"]', 0],
    ['.next', '[data-card="2S"]', 0],
    ['[data-stock]', '[data-card="2S"]', 0],
    // The first finger ends on its pile's target.
    ['[data-card="2S"]', '.next', 70],
  ] as const) {
    await player.open('cards=AS2S9H5D&rules=lenient');
    await player.play('deal', 'deal');
    const points = await Promise.all([from, beside].map((it) => middleOf(page.locator(it))));
    await touch(player, points, spread);
    await player.rest();
    expect(await player.actions(), `${from} and ${beside}`).toEqual(['deal', 'deal']);
    await player.press('u', 'u');
  }
});

test('a mouse button held on a card moves nothing, and a click still does', async ({
  player,
  page,
}) => {
  await player.open('cards=AS2S9H&rules=open');
  const devtools = await page.context().newCDPSession(page);
  const point = await middleOf(player.pile('2S'));
  const [press, now] = [{ ...point, button: 'left', clickCount: 1 } as const, Date.now() / 1000];
  async function click(timestamp: number, seconds: number) {
    const send = 'Input.dispatchMouseEvent';
    await devtools.send(send, { ...press, type: 'mousePressed', timestamp });
    await devtools.send(send, { ...press, type: 'mouseReleased', timestamp: timestamp + seconds });
  }
  await click(now, 0.5);
  expect(await player.row()).toEqual(['AS', '2S', '9H']);
  await click(now + 2, 0.3);
  await player.expectRow('2S 9H');
});

test('on a narrow phone a quick tap on the next pile counts', async ({ player, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await player.open('deal=617&rules=open');
  const { tap } = await presser(player);
  const { x, y, width, height } = await boxOf(player.pile('7S'));
  await tap({ x: x + width / 3, y: y + height / 2 });
  expect(await player.isChoosing()).toBe(true);
  await tap({ x: x + width / 3 - 24, y: y + height / 2 }, 200);
  await expect.poll(() => player.actions()).toEqual([expect.stringMatching(/^7S>/)]);
});

test('the table is painted sharp after a pinch, and at a new pixel ratio', async ({
  player,
  page,
}) => {
  await player.open('cards=AS2S9H&rules=open');
  const devtools = await page.context().newCDPSession(page);
  const density = () =>
    page
      .locator('[data-table] canvas')
      .evaluate((canvas: HTMLCanvasElement) => Math.round(canvas.width / canvas.offsetWidth));
  await player.rest();
  expect(await density()).toBe(1);
  await devtools.send('Emulation.setPageScaleFactor', { pageScaleFactor: 3 });
  await expect.poll(density).toBe(3);
  await devtools.send('Emulation.setPageScaleFactor', { pageScaleFactor: 1 });
  const metrics = { width: 360, height: 640, deviceScaleFactor: 2, mobile: true };
  await devtools.send('Emulation.setDeviceMetricsOverride', metrics);
  // A real change of screen tells the media queries, and an emulated one does not.
  await devtools.send('Emulation.setEmulatedMedia', { media: 'screen' });
  await expect.poll(density).toBe(2);
});
