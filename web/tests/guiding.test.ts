// The way to a first win: the guard, protected sweepers, stuck piles, a loss's slip and the habits.
import type { Action } from '../src/generated';
import { pictureOf } from './support/picture.ts';
import type { Player } from './support/player.ts';
import { boxOf } from './support/pointer.ts';
import { expect, test } from './support/test.ts';

const ROW = '6S 9H KC 9C 6H';
const GAME = 'cards=6S9HKC9C6H&rules=open';
const WIN: Action[] = ['9C>KC', '6H>6S', '9H>6H', '9C>9H'];

async function openGuided(player: Player) {
  await player.open(GAME);
  await player.button('More').click();
  await player.switchOn('Guard');
  await player.button('Close').click();
}

test('a losing move is seen, taken back and explained, and the win is a win', async ({
  player,
  page,
}) => {
  const [stop, status] = [page.locator('.stop'), page.locator('.status')];
  await page.clock.install();
  await openGuided(player);
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await player.play('6H>9H');
  await expect(stop).toContainText('Not');
  await player.expectRow('6S 6H KC 9C');
  await page.clock.resume();
  await player.expectRow(ROW);
  await expect(status).toContainText('1 stop');
  expect(await pictureOf(player).inked('var(--alert)')).toContain('9H');

  await player.pile('KC').click();
  await expect(player.said).toContainText('cover it');
  await expect(stop).toBeVisible();
  await expect(page.locator('.offered')).toHaveCount(0);
  await player.play('6H>9H');
  await expect(page.locator('.offered')).toHaveText('Hint');
  await player.expectRow(ROW);

  await player.play(...WIN);
  await expect(player.result).toContainText(/you win.*Guided, with 2 stops/);
  await expect(player.button('Save as a picture')).toBeVisible();
  await player.openStatistics();
  await expect(page.locator('.totals')).toContainText(/Wins\s*1.*1 guided/);
});

test('a slow ruling is announced, and no chain is cheered before it', async ({
  player,
  page,
  context,
}) => {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await openGuided(player);
  await context.route('**/worker-*', (route) => released.then(() => route.continue()));
  await page.reload();
  await player.play(...WIN.slice(0, 2));
  await expect(player.said).toContainText('Checking');
  await expect(page.locator('.chain')).toHaveCount(0);
  release();
  await expect(page.locator('.chain')).toHaveText('Chain ×2');
  await expect(player.said).not.toContainText('Checking');
});

test('a sweeper is covered only by a button, and that is not cheered', async ({ player, page }) => {
  await player.open('deal=768043971&rules=open');
  await player.press('p');
  await player.play('4D>9D');
  expect(await pictureOf(player).arrows()).not.toContain('4D');
  for (let tap = 0; tap < 3; tap++) await player.pile('4D').click();
  await expect(player.said).toContainText('one of your sweepers');
  await expect(player.piles).toHaveCount(51);
  await player.press('Escape');
  await expect(player.button('Cover it anyway')).toHaveCount(0);
  await player.pile('4D').click();
  await player.button('Cover it anyway').press('Enter');
  await expect(player.pile('2D')).toHaveCount(0);
  await expect(page.locator('.chain')).toHaveCount(0);
});

test('of two moves, the one that spares a marked card is shown and aimed at', async ({
  player,
}) => {
  await player.open('cards=2C3D4C5D7D8C6S9HKH6H&rules=open');
  await player.pile('KH').click({ button: 'right' });
  await player.pile('6H').click();
  expect(await pictureOf(player).aimed()).toEqual(['6S', '6H']);
  await player.press('Escape', 'End', 'Enter', 'Enter');
  await expect(player.pile('6S')).toHaveCount(0);
});

test('a stuck pile shows what it needs, however it is chosen, and is no fault', async ({
  player,
  page,
}) => {
  await player.open('cards=9H2DKC4S5D9C3H9S&rules=open');
  const far = player.button(/1 pile too far/);
  for (const choose of [
    () => player.pile('9S').click(),
    () => player.pile('9S').dispatchEvent('click'),
    () => player.press('End', 'Enter'),
    () => player.press('End', '3'),
  ]) {
    await choose();
    await expect(far).toHaveCount(2);
    await expect(player.said).toContainText("can't move yet");
    await expect(page.locator('.refusal')).toHaveCount(0);
    expect(await pictureOf(player).inked('var(--card-stranded)')).toEqual([]);
    await player.press('Escape');
    await expect(far).toHaveCount(0);
  }
});

test('a loss says where the win slipped, and leads back there', async ({ player, page }) => {
  await player.open(GAME);
  await player.play('6H>9H', '6H>6S', '9C>KC');
  await expect(player.result).toContainText(/2 piles left\..*could be won.*move 1/);
  await expect(player.result.locator('.primary')).toHaveText('Back to move 1');
  await player.button('Back to move 1').press('Enter');
  await player.expectRow(ROW);
  await expect(player.said).toContainText('can still be won');
  await player.play(...WIN.slice(0, -1));
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await player.play(...WIN.slice(-1));
  await expect(player.result).toContainText(/you win.*undo/);
  await expect(page.locator('.scene > canvas')).toBeAttached();
});

test('the habits are a tap away from the plan, and fit on a phone', async ({ player, page }) => {
  await player.open('deal=617&rules=open');
  await player.press('p');
  await player.button('Habits').click();
  const pictures = page.getByRole('dialog').getByRole('img', { name: /^Yes: .* No: / });
  await expect(pictures).toHaveCount(6);
  const { y, height } = await boxOf(pictures.last());
  expect(y + height).toBeLessThan(640);
});

test('the last game stays to hand for a few moves, and then in the tools', async ({ player }) => {
  const back = player.button('Back to your last game');
  await player.open(GAME);
  await player.play('9C>KC');
  await player.open('deal=3&rules=lenient');
  await player.play('deal', 'deal');
  await expect(back).toBeVisible();
  await player.play('deal', 'deal', 'deal', 'deal');
  await expect(back).toHaveCount(0);
  await player.button('More').click();
  await back.click();
  await player.expectRow('6S 9H 9C 6H');
});

test.describe('a newcomer', () => {
  test.use({ isNewcomer: true });

  const LESSONS = [
    ['9C>KC 6H>6S 9H>6H 9C>9H', 'QS>QD QS>QC 4S>4D QS>4S'],
    ['QC>QS'],
    ['TC>4C TD>TC KD>TD'],
    ['6C>6H'],
    ['7S>AS 7H>7S 2D>9D 2H>7H 2D>2H'],
    ['9S>3S', '2H>2D'],
    ['8H>TH 8H>4H 7H>8H', 'TS>4S'],
    ['JS>8S', '5H>6H 5D>QD 5C>TC 5H>KH 5S>5H 5C>3C 5D>4D 5S>5C 5S>5D 5S>8S'],
  ];

  test('goes through the lessons to a guided deal by one main button', async ({ player, page }) => {
    await player.open();
    for (const [index, tasks] of LESSONS.entries()) {
      for (const line of tasks) {
        await expect(page.getByRole('heading', { level: 2 })).toContainText(
          `Lesson ${index + 1} of 8`,
        );
        await player.play(...line.split(' '));
        await player.task.locator('.primary').click();
      }
    }
    await expect(player.piles).toHaveCount(52);
    await expect(page.locator('.status')).toContainText('easy deal · guided · 0 stops');
    await expect(player.said).toContainText('The guard is on');
    await player.tab('Learn').click();
    const path = page.getByRole('list', { name: 'Your path' });
    await expect(path.locator('[aria-current=step]')).toContainText('A guided win');
  });
});
