import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { exported, history } from './support/engine.ts';
import { Player } from './support/player.ts';
import { expect, test } from './support/test.ts';

const RUN = 'cards=AS2S3S4S&rules=open';
const WIN = ['2S>AS', '3S>2S', '4S>3S'];

/** Leaves the site for a page of the same origin, where storage can be set up. */
const stepOutside = ({ page, site }: Player) => page.goto(`${site}licences.txt`);
const localItem = (page: Page, key: string) => page.evaluate((key) => localStorage[key], key);

/** Opens the site again, and waits until that tab has read the history. */
async function secondTab({ page, site }: Player): Promise<Player> {
  const other = new Player(await page.context().newPage(), site);
  await other.open();
  await other.openStatistics();
  await expect(other.figure('Finished')).toBeVisible();
  await other.button('Close').click();
  return other;
}

test.describe('with animation', () => {
  test.use({ reducedMotion: 'no-preference' });

  test('a reload in the instant of any move loses nothing, and counts one game', async ({
    player,
    page,
  }) => {
    await player.open(RUN);
    for (const [mover, row] of [
      ['2S', '2S 3S 4S'],
      ['3S', '3S 4S'],
      ['4S', '4S'],
    ] as const) {
      const reloaded = page.waitForEvent('load');
      await player.pile(mover).evaluate((pile: HTMLElement) => {
        // IndexedDB never hears of this move, as if the page had closed first.
        IDBDatabase.prototype.transaction = () => {
          throw new DOMException('closing', 'InvalidStateError');
        };
        pile.click();
        location.reload();
      });
      await reloaded;
      await player.expectRow(row);
    }
    await expect(player.result).toContainText('you win');
    await player.press('u');
    await player.play('4S>3S');
    await page.reload();
    await player.openStatistics();
    await expect(player.figure('Finished')).toHaveText('1');
    expect(await player.results()).toEqual([1]);
  });
});

test('a finish that only localStorage saw is stored, though another game has begun', async ({
  player,
  page,
}) => {
  await player.open(RUN);
  await page.evaluate(() => {
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException('closing', 'InvalidStateError');
    };
  });
  await player.play(...WIN);
  await player.press('n');
  await page.reload();
  await player.openStatistics();
  await expect(player.figure('Wins')).toHaveText('1');
});

test('two tabs lose no finished game', async ({ player }) => {
  await player.open(RUN);
  await player.play('2S>AS');
  const other = await secondTab(player);
  await other.expectRow('2S 3S 4S');
  await player.play('3S>2S', '4S>3S');
  // The other tab, which is behind, changes the same game and then wins one of its own.
  await other.press('u');
  await other.open('cards=AH2H&rules=open');
  await other.play('2H>AH');
  expect(await other.results()).toEqual([1, 1]);
  await player.page.reload();
  expect(await player.results()).toEqual([1, 1]);
});

test('two tabs that finish one game by different lines keep both, once', async ({ player }) => {
  await player.open(RUN);
  const other = await secondTab(player);
  await player.play(...WIN);
  await other.play('4S>3S', '4S>2S', '4S>AS');
  for (const tab of [other, player]) {
    await tab.page.reload();
    await tab.openStatistics();
    await expect(tab.figure('Wins')).toHaveText('2');
  }
});

test('a tab that comes back into use catches up', async ({ player }) => {
  await player.open(RUN);
  const other = await secondTab(player);
  await other.play('2S>AS');
  await other.openStatistics();
  await expect(other.figure('Finished')).toBeVisible();
  await player.page.evaluate(() => dispatchEvent(new Event('focus')));
  await player.expectRow('2S 3S 4S');
});

test.describe('without storage', () => {
  test.use({ isNewcomer: true });

  test('blocked: the game plays and says that it is not saving', async ({ player, page }) => {
    await page.addInitScript(() => {
      const get = () => {
        throw new DOMException('denied', 'SecurityError');
      };
      for (const name of ['localStorage', 'indexedDB'])
        Object.defineProperty(window, name, { get });
    });
    await player.open(RUN);
    await player.button('Skip').click();
    await player.play(...WIN);
    await expect(player.result).toContainText('you win');
    await expect(page.getByRole('alert')).toHaveText('Not saving. This browser blocks storage.');
    await player.openStatistics();
    await expect(page.getByRole('dialog')).toContainText('no history to show');
  });
});

test('full: the game plays, says so, and saves again when there is room', async ({
  player,
  page,
}) => {
  await stepOutside(player);
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.ballast = (localStorage.ballast ?? '') + 'x'.repeat(size);
      } catch {
        // Try a smaller piece.
      }
    }
  });
  await player.open(RUN);
  await player.play('2S>AS');
  await expect(page.getByRole('alert')).toHaveText('Not saving. This browser’s storage is full.');
  await page.evaluate(() => localStorage.removeItem('ballast'));
  await player.play('3S>2S');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await page.reload();
  await player.expectRow('3S 4S');
});

test('what a newer release stored is never overwritten', async ({ player, page }) => {
  const newer = {
    'accordion.current': '{"version":99,"cards":"new"}',
    'accordion.settings': '{"version":2,"look":{"taught":true},"session":{"deals":"fiendish"}}',
  };
  await stepOutside(player);
  await page.evaluate(async (newer) => {
    Object.assign(localStorage, newer);
    const opening = indexedDB.open('accordion', 2);
    await new Promise((resolve) => (opening.onsuccess = resolve));
  }, newer);
  await player.open(RUN);
  await player.play(...WIN);
  await player.press('o');
  await player.switchOn('Plain faces');
  await player.press('Escape');
  await expect(page.getByRole('alert')).toContainText(/Not saving. .*newer Accordion/);
  for (const [key, text] of Object.entries(newer)) expect(await localItem(page, key)).toBe(text);
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([
    { name: 'accordion', version: 2 },
  ]);
});

test('a damaged save is set aside, with a message', async ({ player, page }) => {
  await stepOutside(player);
  await page.evaluate(() => (localStorage['accordion.current'] = '{"version":1,"id"'));
  await player.open();
  await expect(page.getByRole('alert')).toContainText('Your last game could not be opened');
  expect(await localItem(page, 'accordion.unreadable')).toBe('{"version":1,"id"');
  await player.play('deal');
  await page.reload();
  await expect(player.piles).toHaveCount(1);
});

test('the first release’s storage still opens', async ({ player, page }) => {
  const stored = readFileSync(new URL('fixtures/storage-1.json', import.meta.url), 'utf8');
  await player.restore(JSON.parse(stored));
  await player.open();
  await player.expectRow('2S 3S 4S');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  await player.play('3S>2S');
  await expect(player.result).toContainText('you win');
  await player.openStatistics();
  await expect(page.locator('.totals')).toContainText(/Finished\s*3/);
  expect(await player.results()).toEqual([22, 15, 1]);
  expect(await player.export()).toContain(JSON.parse(stored).games[0].text);
});

test('storage with practice, house rules, skill and a daily opens whole', async ({
  player,
  page,
}) => {
  const file = new URL('fixtures/storage-1-records-2.json', import.meta.url);
  const stored = JSON.parse(readFileSync(file, 'utf8'));
  await page.clock.setFixedTime(stored.games.at(-1).at);
  await player.restore(stored);
  await player.open();
  await player.expectRow('6S 9H 9C 6H');
  await expect(page.locator('html')).toHaveClass('four-colours');
  await player.tab('Learn').click();
  // The first lesson ends in a puzzle, which counts as one.
  await expect(page.locator('.next')).toContainText('Lessons passed: 1 of 8. Puzzles solved: 2.');

  const records = (await player.export()).trim().split('\n');
  expect(records).toEqual(stored.games.map(({ text }: { text: string }) => text));
  const sheet = page.getByRole('dialog');
  await expect(player.figure('Daily streak')).toHaveText('1');
  await player.button('Classic').click();
  await expect(player.figure('Mean piles')).toHaveText('7.5');
  await expect(sheet).toContainText('88% good choices');
  await player.button(/^Lenient, last card 3♠/).click();
  await expect(player.figure('Wins')).toHaveText('1');
});

test('storage of version 2 opens whole', async ({ player, page }) => {
  const stored = JSON.parse(
    readFileSync(new URL('fixtures/storage-2.json', import.meta.url), 'utf8'),
  );
  await page.clock.setFixedTime(stored.games.at(-1).at);
  await player.restore(stored);
  await player.open();
  await player.expectRow('6S 9H 9C 6H');
  await expect(player.tab('Daily')).toHaveAccessibleDescription('');
  await player.tab('Daily').click();
  await expect(player.button(/^Easy/)).toHaveAccessibleName('Easy You 1 hint Your friend clean');
  await expect(player.daily).toContainText(/Daily streak: 1 day.*Classic: \d+ piles/s);

  const records = (await player.export()).trim().split('\n');
  expect(records).toEqual(stored.games.map(({ text }: { text: string }) => text));
  await expect(player.figure('Finished')).toHaveText('2');
  await expect(page.getByRole('dialog')).toContainText('Guided wins 1 this week');
  await player.button('Classic').click();
  await expect(page.getByRole('dialog')).toContainText('Skill in Classic');
});

test('past games page back, and an unfinished one can be resumed', async ({ player, page }) => {
  await player.open(RUN);
  await player.play('2S>AS');
  await player.press('n');
  await player.import(exported(history(25)));
  await player.choose('Past games');
  const games = page.getByRole('list', { name: 'Past games' }).getByRole('listitem');
  await expect(games).toHaveCount(20);
  await player.button('Show earlier games').click();
  await expect(games).toHaveCount(26);
  await games.filter({ hasText: 'unfinished' }).getByRole('button', { name: 'Resume' }).click();
  await player.expectRow('2S 3S 4S');
});

test('the same cards a second time are a replay, and set no best', async ({ player }) => {
  await player.open(RUN);
  await player.play(...WIN);
  await expect(player.result).toContainText('A new best!');
  await player.open(RUN);
  await expect(player.page.getByText('replayed')).toBeVisible();
  await player.play(...WIN);
  await expect(player.result).toContainText('A replayed deal sets no unaided best.');
  await player.open('cards=AH2H3H4H&rules=open');
  await player.play('2H>AH', '3H>2H', '4H>3H');
  await expect(player.result).toContainText('That equals your best.');
});

test('each tab keeps its own game over a reload', async ({ player, page }) => {
  await player.open('cards=AS2S3S&rules=open');
  await player.play('2S>AS');
  const other = await secondTab(player);
  await other.open('cards=AH2H3H&rules=open');
  await other.play('2H>AH');
  await page.reload();
  await player.expectRow('2S 3S');
});

test('a damaged pending save is set aside', async ({ player, page }) => {
  await player.open('cards=AS2S3S&rules=open');
  await page.evaluate(() => (localStorage['accordion.unshelved.x.y'] = '{bad'));
  await page.reload();
  await expect.poll(() => page.evaluate(() => localStorage['accordion.unreadable'])).toBe('{bad');
  await expect(page.getByText('Not saving')).toHaveCount(0);
});
