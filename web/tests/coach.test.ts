import { NOON, played } from './support/engine.ts';
import { pictureOf } from './support/picture.ts';
import { expect, test } from './support/test.ts';

/** It can be won, but not by leaping 6♥ onto 9♥ first. */
const TRAP = 'cards=6S9HKC9C6H&rules=open';

test('a hint gives the pile, then the move and its reason', async ({ player, page }) => {
  await player.open(TRAP);
  await player.button('Hint').click();
  await expect(player.said).toContainText('Look at');
  expect(await pictureOf(player).advised()).toHaveLength(1);
  await player.button('Hint').click();
  await expect(player.said).toContainText('onto');
  expect(await pictureOf(player).advised()).toHaveLength(2);
  await expect(page.getByText('with the coach')).toBeVisible();
});

test('in classic, a hint shows the piles to expect from each choice', async ({ player, page }) => {
  await player.open('cards=6SKC9H6H2D3D4D5C');
  await player.play('deal', 'deal', 'deal', 'deal');
  await player.press('h', 'h');
  const choices = page.getByRole('list', { name: 'Expected final piles' }).getByRole('listitem');
  await expect(choices).toHaveText([/onto.*: \d+\.\d/, /onto.*: \d+\.\d/]);
});

test('autoplay steps, pauses, and goes on to win', async ({ player, page }) => {
  await page.clock.install();
  await player.open('cards=AS2S3S4S5S6S&rules=open');
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await player.button('More').click();
  await player.button('Autoplay').click();
  await expect(player.piles).toHaveCount(5);
  await player.button('Pause').click();
  await page.clock.runFor(10_000);
  await player.button('Step').click();
  await expect(player.piles).toHaveCount(4);
  await page.clock.runFor(10_000);
  await expect(player.said.getByRole('img').first()).toBeVisible();
  await expect(player.piles).toHaveCount(4);
  await page.getByRole('group', { name: 'Controls' }).getByRole('button', { name: 'Play' }).click();
  await expect(player.piles).toHaveCount(3);
  await page.clock.runFor(1500);
  await expect(player.piles, 'the reason stays long enough to be read').toHaveCount(3);
  await page.clock.resume();
  await expect(player.result).toContainText('the coach won it');
  await expect(player.result).not.toContainText('best');
});

test('the verdict follows the game, and leads back to a winnable position', async ({
  player,
  page,
}) => {
  await player.open(TRAP);
  const verdict = page.locator('.verdict');
  await expect(verdict).toHaveCount(0);
  await player.press('w');
  await expect(verdict).toHaveText('Winnable');
  await player.play('6H>9H');
  await expect(verdict).toContainText('Not winnable; best is 2');
  await player.button('Back to the last winnable position').click();
  await player.expectRow('6S 9H KC 9C 6H');
  await expect(verdict).toHaveText('Winnable');
});

test('the review shows a mistake, and hides its answer until it is asked for', async ({
  player,
  page,
}) => {
  await player.open(TRAP);
  await player.play('6H>9H', '6H>6S', '9C>KC');
  await player.button('Review').click();
  const review = page.getByRole('region', { name: 'Review' });
  await expect(review).toContainText('2 piles, par 1');
  await expect(review.getByRole('img', { name: /from 1 to 2 piles/ })).toBeVisible();
  await expect(review).toContainText('Move 1 mattered most');
  await expect(review).toContainText('Can you find better?');
  await expect(review).not.toContainText(/Better\W.*onto/);
  await player.button('Show answer').click();
  await expect(review).toContainText(/Better\W.*onto/);
  await player.button('Best line').click();
  await player.press('End');
  await expect(player.piles).toHaveCount(1);
  await player.press('n');
  await player.expectRow('6S 9H KC 9C 6H');
  await player.button('Lines and sharing').click();
  await expect(page.getByRole('list', { name: 'Key to the graph' })).toContainText('Mistake');
});

test('a replay link shows the game and leaves the current one alone', async ({ player }) => {
  const game = played(3, 'classic', NOON);
  await player.open('cards=AS2S3S&rules=open');
  await player.play('2S>AS');
  await player.open(game.replayLink);
  await player.press('End');
  await expect(player.piles).toHaveCount(game.piles);
  await player.press('Escape');
  await player.expectRow('2S 3S');
});

test('graded deals say whose grade it is, and can be won', async ({ player, page }) => {
  await player.open();
  await player.button('New game').click();
  await player.choose('Open', 'Easy');
  await expect(page.getByRole('dialog')).toContainText('a model player');
  await player.button('Start').click();
  await expect(player.piles).toHaveCount(52);
  await player.press('w');
  await expect(page.locator('.verdict')).toHaveText('Winnable');
});

test('if the solver cannot be fetched, the game says so and tries again', async ({
  player,
  context,
}) => {
  await context.route('**/worker-*', (route) => route.abort());
  await player.open('cards=AS2S3S&rules=open');
  await player.press('h');
  await expect(player.said).toContainText('The coach could not answer');
  await context.unrouteAll();
  await player.press('h');
  await expect(player.said).toContainText('Look at');
});

test('autoplay pauses behind a sheet', async ({ player }) => {
  await player.open('deal=617&rules=open');
  await player.press('a', 's', 'Escape');
  await expect(player.page.getByRole('group', { name: 'Controls' })).toContainText('Play');
});
