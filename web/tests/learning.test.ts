// The Learn tab, and practice: lessons, puzzles and the review's loop through mistakes.
import { NOON, played, SLIP_1_1, WIN_1_1, WIN_617 } from './support/engine.ts';
import { pictureOf } from './support/picture.ts';
import { Player } from './support/player.ts';
import { boxOf, middleOf, presser } from './support/pointer.ts';
import { expect, test } from './support/test.ts';

const GAME = 'cards=AS2S3S&rules=open';
const heading = ({ page }: Player) => page.getByRole('heading', { level: 2 });

test.describe('a newcomer', () => {
  test.use({ isNewcomer: true });

  test('gets the first lesson, which is passed once and is no game', async ({ player, page }) => {
    await player.open();
    await page.reload();
    await player.play('9C>KC', '6H>6S', '9H>6H', '9C>9H');
    await player.button('Continue').click();
    await player.play('QS>QD', 'QS>QC', '4S>4D', 'QS>4S');
    await player.button('Play a game').click();
    await page.reload();
    await expect(player.stock).toBeVisible();
    await player.tab('Learn').click();
    await expect(heading(player)).toHaveText('Reading a line break');
    await player.openStatistics();
    await expect(player.figure('Finished')).toHaveText('0');
  });

  test('can skip to the deal that a link named', async ({ player, page }) => {
    await player.open(GAME);
    await expect(heading(player)).toContainText('Lesson 1');
    await player.button('Skip').click();
    await player.expectRow('AS 2S 3S');
    await page.reload();
    await player.expectRow('AS 2S 3S');
  });

  test('gets a challenge at once, with the rules to hand', async ({ player, page }) => {
    await player.open(`${GAME}&beat=2`);
    await page.reload();
    await player.expectRow('AS 2S 3S');
    await expect(page.locator('main')).toContainText(/friend/);
    await expect(page.getByRole('alert')).toContainText('same suit or rank');
    await player.button('How to play').click();
    await expect(page.getByRole('dialog')).toContainText('Move a pile onto');
    await player.button('Close').click();
    await player.play('2S>AS', '3S>2S');
    await expect(player.result).toContainText('beats your friend');
    await expect(page.getByRole('alert')).toHaveCount(0);
  });

  test('goes straight to a puzzle by its link, and is told the rules', async ({ player }) => {
    await player.open('puzzle=1-1');
    await expect(heading(player)).toHaveText('Level 1 · Puzzle 1');
    await expect(player.task).toContainText('same suit or rank');
  });
});

test('a wrong move is answered and taken back, and the table holds still', async ({
  player,
  page,
}) => {
  await player.open('puzzle=1-1');
  const cloth = await boxOf(page.locator('[data-table]'));
  await player.play(...SLIP_1_1);
  await expect(player.task).toContainText('No: after');
  expect(await boxOf(page.locator('[data-table]'))).toEqual(cloth);
  await player.button('Take it back').click();
  await player.expectRow('QD QH QC TC');
  await player.button('Try again').click();
  await player.play(...WIN_1_1);
  await player.button('Next puzzle').click();
  await expect(heading(player)).toHaveText('Level 1 · Puzzle 2');
});

test('any step of a lesson outlasts a reload, with or without moves', async ({ player, page }) => {
  const step = page.locator('.steps');
  await player.open('lesson=1');
  await player.play('9C>KC');
  await page.reload();
  await player.expectRow('6S 9H 9C 6H');
  await player.play('6H>6S', '9H>6H', '9C>9H');
  await player.button('Continue').click();
  await page.reload();
  await player.expectRow('4D 4S QC QD QS');
  await player.play('QS>QD');
  await page.reload();
  await player.expectRow('4D 4S QC QS');
  await expect(step).toHaveAccessibleName('2 of 2');
});

test('a puzzle’s hints outlast a reload', async ({ player, page }) => {
  await player.open('puzzle=1-1');
  await player.press('h');
  await expect(player.button(/the pile to move/)).toBeVisible();
  await page.reload();
  await player.play(...WIN_1_1);
  await expect(player.task.locator('.task')).toHaveText('Solved.');
});

test.describe('in haste', () => {
  test.use({ isHasty: true });

  test('a second Enter or tap does not pass over what a task says', async ({ player, page }) => {
    await page.clock.install();
    await player.open('lesson=slide-and-leap');
    await player.play('9C>KC', '6H>6S', '9H>6H');
    await expect(player.task).toContainText('One pile is a win');
    await page.clock.pauseAt(Date.now() + 3_600_000);
    await player.pile('9C').focus();
    await player.press('Enter', 'Enter');
    const point = await middleOf(player.button('Continue'));
    const { click } = await presser(player);
    await click(point);
    await expect(player.piles).toHaveCount(1);

    await page.clock.runFor(1000);
    await click(point);
    await click(point, 100);
    await expect(player.piles).toHaveCount(5);
    await expect(player.task).not.toContainText('Nothing to undo');
    await page.clock.resume();
    expect(await pictureOf(player).advised()).toEqual([]);
  });
});

test.describe('with the clipboard', () => {
  test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

  test('a puzzle outlasts a reload, and Back retraces the way to it', async ({ player, page }) => {
    await player.open(GAME);
    await player.play('2S>AS');
    const game = await player.savedGame();
    await player.tab('Learn').click();
    await player.button(/^Level 1\b/).click();
    await player.play(...WIN_1_1.slice(0, 1));
    await expect(player.task).toContainText('still wins');
    await player.button('Copy a link to this puzzle').click();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());
    expect(page.url()).toBe(`${player.site}#puzzle=1-1`);

    await page.reload();
    await player.expectRow('QD QC TH TC');
    await player.menu('Settings');
    await page.goBack();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await player.expectRow('QD QC TH TC');
    await page.goBack();
    await expect(player.button('Continue')).toBeVisible();
    await page.reload();
    await expect(player.button('Continue')).toBeVisible();
    await page.goBack();
    await player.expectRow('2S 3S');
    expect([page.url(), await player.savedGame()]).toEqual([player.site, game]);
  });
});

test('the game behind a puzzle takes up what another window played', async ({
  player,
  page,
  site,
}) => {
  await player.open(GAME);
  await player.play('2S>AS');
  await player.open('puzzle=1-1');
  const other = new Player(await page.context().newPage(), site);
  await other.open();
  await other.play('3S>2S');
  expect(await other.results()).toEqual([1]);
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await player.play(...WIN_1_1);
  await player.tab('Play').click();
  await player.expectRow('3S');
});

test('progress is exported and merged, and is not among the games', async ({
  player,
  page,
  browser,
  site,
}) => {
  await player.open('puzzle=1-1');
  await player.play(...WIN_1_1);
  await expect(player.button('Next puzzle')).toBeVisible();
  const file = await player.export();
  await expect(player.figure('Finished')).toHaveText('0');
  await player.choose('Past games');
  await expect(page.getByRole('dialog')).toContainText('No games yet');

  const other = new Player(await browser.newPage(), site);
  await other.open();
  await other.tab('Learn').click();
  const noGames = 'Added 0 games; 0 updated, 0 already here.';
  await expect(await other.import(file)).toHaveText(
    `${noGames} Your progress in lessons and puzzles came too.`,
  );
  await expect(await other.import(file)).toHaveText(noGames);
  await other.press('Escape');
  await expect(other.page.getByRole('region', { name: 'Learn' })).toContainText(
    'Puzzles solved: 1.',
  );
  // The first lesson, which this newcomer was shown, has a record too.
  expect(await other.export()).toContain(file);
  await other.page.close();
});

test('the review’s loop answers a try, and the lost ending comes back', async ({
  player,
  page,
}) => {
  await player.open('cards=6S9HKC9C6H&rules=open');
  await player.play('6H>9H', '6H>6S', '9C>KC');
  await player.button('Review').click();
  await player.button('Find a better move').click();
  await player.play('6H>9H');
  await player.button('Take it back').click();
  await player.play('9C>KC');
  await expect(player.task).toContainText('Yes, that still wins');
  await player.button('Finish').click();
  await expect(page.getByRole('region', { name: 'Review' })).toContainText(
    'better move for 1 of 1',
  );
  await page.goBack();
  await expect(player.result).toContainText('2 piles');

  await player.import(played(617, 'open', NOON, WIN_617.slice(0, 41)).record);
  await player.press('Escape', 'l');
  await player.button(/^Your own endgames/).click();
  await expect(heading(player)).toHaveText('Your own endgame');
  const row = await player.row();
  await page.reload();
  await expect(heading(player)).toHaveText('Your own endgame');
  await player.expectRow(row);
});

test('a short game can be chosen in New game', async ({ player }) => {
  await player.open();
  await player.button('New game').click();
  await player.choose('Open', 'Short', '26 cards');
  await player.button('Start').click();
  await expect(player.piles).toHaveCount(26);
});
