// Quick play, and what a finished game offers.
import sharp from 'sharp';
import { NOON, played } from './support/engine.ts';
import { pictureOf } from './support/picture.ts';
import { expect, test } from './support/test.ts';

test('quick play is offered once, and shows each card and move in turn', async ({
  player,
  page,
}) => {
  await page.clock.install();
  await player.open('cards=AS2S');
  await player.play('deal', 'deal', '2S>AS');
  await player.button('Try quick play').press('Enter');
  await expect(player.button('Quick play')).toHaveAttribute('aria-pressed', 'true');

  await player.open('cards=AS9H9D4C');
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await player.play('deal');
  for (const row of ['AS', 'AS 9H', 'AS 9H 9D']) {
    await player.expectRow(row);
    await page.clock.runFor(300);
  }
  await page.clock.runFor(100);
  expect(await pictureOf(player, false).advised()).toEqual(['9H', '9D']);
  await page.clock.runFor(280);
  await player.expectRow('AS 9D');
  await page.clock.resume();
  await expect(player.result).toBeVisible();

  await player.button('Quick play').click();
  await expect(player.button('Quick play')).toHaveAttribute('aria-pressed', 'false');
  await expect(player.button('Try quick play')).toHaveCount(0);
});

test('a result tells the skill, and its link challenges a friend', async ({ player, page }) => {
  await page.addInitScript(() => {
    navigator.share = async (data) => sessionStorage.setItem('shared', data?.text ?? '');
  });
  const { line, piles } = played(3, 'classic', NOON);
  await player.open('deal=3');
  await expect(player.stock).toHaveText('Deal 52 left');
  await player.play(...line);
  await expect(player.result).toContainText(/as blind to the stock as you.*chose well/);
  await expect(player.result).not.toContainText(/\bpar\b/i);
  await player.button('Share').press('Enter');
  const shared = await page.evaluate(() => sessionStorage.getItem('shared') ?? '');
  expect(shared).toContain(`${piles} piles; the coach left`);

  await player.press('s');
  await player.button('Classic').click();
  await expect(page.getByRole('dialog')).toContainText('Skill in Classic');

  await player.open(shared.split('#').at(-1));
  await expect(page.locator('.status')).toContainText(new RegExp(`beat a friend.s ${piles} piles`));
});

test('a win is saved as a picture', async ({ player, page }) => {
  await player.open('cards=KSQSQH&rules=open');
  await player.play('QS>KS', 'QH>QS');
  const download = page.waitForEvent('download');
  await player.button('Save as a picture').press('Enter');
  const image = sharp(await (await download).path());
  const { format, width, height } = await image.metadata();
  expect([format, width, height]).toEqual(['png', 2400, 1260]);
  const pixels = await image.ensureAlpha().raw().toBuffer();
  const colours = new Set(new Uint32Array(new Uint8Array(pixels).buffer));
  expect(colours.size).toBeGreaterThan(100);
});

test('where a canvas reads as noise, the picture is saved as a drawing', async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    OffscreenCanvasRenderingContext2D.prototype.getImageData = (_x, _y, width, height) =>
      new ImageData(new Uint8ClampedArray(4 * width * height).fill(93), width);
  });
  await player.open('cards=KSQSQH&rules=open');
  await player.play('QS>KS', 'QH>QS');
  const download = page.waitForEvent('download');
  await player.button('Save as a picture').press('Enter');
  expect((await download).suggestedFilename()).toBe('accordion-win.svg');
  const { format, width } = await sharp(await (await download).path()).metadata();
  expect([format, width]).toEqual(['svg', 1200]);
});
