// What the player has chosen, typed or played is not lost to a tab, a sheet or the browser.
import type { Page } from '@playwright/test';
import { exported, history } from './support/engine.ts';
import { Player } from './support/player.ts';
import { expect, test } from './support/test.ts';

/** Has the browser answer requests to keep the site's storage, and gives their number. */
async function answerPersist(page: Page, isGranted: boolean): Promise<() => number> {
  let requests = 0;
  await page.exposeFunction('persist', () => ++requests > 0 && isGranted);
  await page.addInitScript('if (navigator.storage) navigator.storage.persist = () => persist()');
  return () => requests;
}

async function win(player: Player, suit: string) {
  await player.open(`cards=A${suit}2${suit}&rules=open`);
  await player.play(`2${suit}>A${suit}`);
  await expect(player.result).toContainText(/choice|chose/);
}

test('the browser is asked to keep the games once one is finished', async ({ player, page }) => {
  const requests = await answerPersist(page, true);
  await player.open('cards=AS2S3S&rules=open');
  await player.play('2S>AS');
  expect(requests()).toBe(0);
  await player.play('3S>2S');
  await expect.poll(requests).toBe(1);
  await player.import(exported(history(12)));
  await win(player, 'H');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('if it will not, the tenth game brings one reminder to export', async ({ player, page }) => {
  await answerPersist(page, false);
  await player.open();
  await player.import(exported(history(8)));
  await win(player, 'S');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await win(player, 'H');
  await expect(page.getByRole('alert')).toContainText('may clear your games');
  const download = page.waitForEvent('download');
  await player.button('Export').click();
  expect((await download).suggestedFilename()).toMatch(/^accordion-.*\.jsonl$/);
  await win(player, 'D');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a game started in a second tab leaves the settings alone', async ({ player, page, site }) => {
  const other = new Player(await page.context().newPage(), site);
  await other.open();
  await player.open();
  await player.press('o');
  await player.switchOn('Auto deal');
  await other.button('New game').click();
  await other.button('Start').click();
  await other.page.reload();
  await other.menu('Settings');
  await expect(other.page.getByRole('switch', { name: 'Auto deal' })).toBeChecked();
});

test('a typed deck outlasts other tabs of the form, and the form', async ({ player, page }) => {
  await player.open();
  await player.setUp();
  await player.choose('Type');
  const field = page.getByRole('textbox', { name: 'Your cards' });
  await field.fill('AS 2S 9H');
  await player.choose('Row', 'Type');
  await expect(field).toHaveValue('AS 2S 9H');
  await player.button('Close the board').click();
  await player.setUp('Open');
  await player.button('Play as a deal').click();
  await player.expectRow('AS 2S 9H');
});

for (const [file, report] of [
  ['not a game', 'Nothing was imported'],
  [exported(history(2)), 'Added 2 games'],
] as const) {
  test(`an import reports after its sheet is closed: ${report}`, async ({ player, context }) => {
    let release = () => {};
    const released = new Promise<void>((resolve) => (release = resolve));
    await context.route('**/worker-*', (route) => released.then(() => route.continue()));
    await player.open();
    await player.openStatistics();
    await player.chooseFile(file);
    await player.openStatistics();
    await expect(player.page.getByRole('progressbar')).toBeVisible();
    await player.button('Close').click();
    release();
    await expect(player.page.getByRole('alert')).toContainText(report);
  });
}
