import { readFileSync } from 'node:fs';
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

  test('the game goes on in English if German cannot be fetched', async ({ player, context }) => {
    await context.route('**/words-de-*', (route) => route.abort());
    await player.open(DEAL);
    await expect(player.page.getByRole('alert')).toContainText('has not downloaded');
    await expect(player.page.locator('html')).toHaveAttribute('lang', 'en');
  });
});
