import type { Route } from '@playwright/test';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { exported, history } from './support/engine.ts';
import { expect, test } from './support/test.ts';

const GERMAN = readFileSync(new URL('../../crates/session/words/de.ftl', import.meta.url), 'utf8');
const DEAL = 'cards=AS2S3S&rules=open';

/** A German message that has no variables. */
function german(id: string): string {
  const [, words] = new RegExp(`^${id} = (.+)$`, 'm').exec(GERMAN) ?? [];
  if (!words) throw new Error(`de.ftl lacks ${id}`);
  return words;
}

test.describe('with its service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a language is fetched once it is chosen, and then works offline', async ({
    player,
    page,
    context,
  }) => {
    const fetched: string[] = [];
    context.on('request', (request) => fetched.push(...(/words-\w+/.exec(request.url()) ?? [])));
    await player.open(DEAL);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    expect(fetched).toEqual([]);

    await player.press('o');
    await page.getByLabel('Language').selectOption('de');
    await expect(player.button(german('page-undo'))).toBeVisible();
    expect(new Set(fetched)).toEqual(new Set(['words-de']));

    await context.setOffline(true);
    await page.reload();
    await expect(page.locator('html')).toHaveAttribute('lang', 'de');
    await player.expectRow('AS 2S 3S');
    await player.press('o');
    await page.getByLabel(german('page-language')).selectOption('en');
    await expect(player.button('Undo')).toBeVisible();
  });
});

test.describe('in an Austrian browser', () => {
  test.use({ locale: 'de-AT' });

  test('the page and its workers speak German', async ({ player, page, site }) => {
    await page.goto(`${site}#${DEAL}`);
    await expect(player.button(german('page-undo'))).toBeVisible();
    await player.press('s');
    await player.chooseFile('[');
    const report = page.getByRole('status');
    await expect(report).not.toBeEmpty();
    await expect(report).toContainText(german('cut-short'));
  });

  test('the game goes on in English until German can be fetched', async ({
    player,
    page,
    context,
  }) => {
    await context.route('**/words-de-*', (route) => route.abort());
    await player.open(DEAL);
    await expect(page.getByRole('alert')).toContainText('has not downloaded');
    await expect(page.locator('html')).toHaveAttribute('lang', 'en');
    await player.play('2S>AS');
    await player.press('h');
    await expect(player.said).toContainText('Look at');

    await context.unrouteAll();
    await expect(player.button(german('page-undo'))).toBeVisible();
    await expect(player.button(german('page-new-game'))).toBeVisible();
    await expect(page.getByRole('alert')).toHaveCount(0);
    await player.expectRow('2S 3S');
    await player.press('s');
    await player.chooseFile('[');
    await expect(page.getByRole('status')).toContainText(german('cut-short'));
  });

  test('a translation that hangs does not hold up the game', async ({ player, page, context }) => {
    await context.route('**/words-de-*', () => undefined);
    await player.open(DEAL);
    await expect(page.getByText('Still loading…')).toBeVisible();
  });

  test('an earlier release’s translation is used without waiting, and then renewed', async ({
    player,
    page,
    context,
  }) => {
    await page.goto(`${player.site}licences.txt`);
    await page.evaluate(() => {
      const words = 'language-code = de\npage-undo = Veraltet\n';
      localStorage['accordion.words'] = JSON.stringify({ code: 'de', address: 'old', words });
    });
    // With the clock stopped, no wait can run out.
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    const held = new Promise<Route>((resolve) => void context.route('**/words-de-*', resolve));
    await page.goto(player.site);
    await expect(player.button('Veraltet')).toBeVisible();

    await (await held).continue();
    await expect
      .poll(() => page.evaluate(() => localStorage['accordion.words']))
      .toContain(german('page-translated'));
  });

  test('faults that the browser reports to a worker are in German', async ({ player, page }) => {
    await page.goto(`${player.site}#${DEAL}`);
    await player.expectRow('AS 2S 3S');
    await player.press('s');
    await expect(page.getByRole('status')).toBeAttached();
    const file = test.info().outputPath('gone.jsonl');
    writeFileSync(file, exported(history(1)));
    const held = new Promise<Route>((resolve) => {
      void page.context().route('**/worker-*', resolve, { times: 1 });
    });
    const input = page.locator('input[type=file]');
    // The browser notes a file's size when that is first asked for.
    await input.evaluate((it: HTMLInputElement) => (it.oninput = () => it.files?.[0]?.size));
    await input.setInputFiles(file);
    const download = await held;
    rmSync(file);
    await download.continue();
    await expect(page.getByRole('status')).toContainText(german('page-file-unreadable'));

    await page.evaluate(
      () => new Promise((resolve) => (indexedDB.open('accordion', 99).onsuccess = resolve)),
    );
    await player.chooseFile(exported(history(1)));
    await expect(page.getByRole('status')).toContainText(german('storage-newer'));
  });
});

test.describe('in a Catalan browser that also lists Spanish', () => {
  test('the page speaks Spanish', async ({ player, page }) => {
    await page.addInitScript(() => {
      Object.defineProperty(navigator, 'languages', { value: ['ca-ES', 'es-419', 'en'] });
    });
    await page.goto(player.site);
    await expect(page.locator('html')).toHaveAttribute('lang', 'es');
  });
});
