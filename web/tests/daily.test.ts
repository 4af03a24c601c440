import { native } from './support/native.ts';
import { played, WIN_OF_1_JULY } from './support/engine.ts';
import type { Player } from './support/player.ts';
import { expect, test } from './support/test.ts';

async function startDaily(player: Player, time: string, date: string): Promise<number> {
  await player.page.clock.setFixedTime(time);
  await player.open();
  await player.tab('Daily').click();
  await player.choose('Classic');
  await player.button(/today’s deal$/).click();
  await expect(player.page.getByRole('banner')).toContainText(`Daily ${date}`);
  return Number(JSON.parse(await player.savedGame()).deal);
}

async function finishDaily(player: Player, time: string, date: string) {
  await startDaily(player, time, date);
  await finish(player);
}

/** Plays out the numbered classic deal on the table, and gives the piles left. */
async function finish(player: Player): Promise<number> {
  const { line, piles } = played(Number(JSON.parse(await player.savedGame()).deal), 'classic', 0);
  await player.page.evaluate(async (line) => {
    const click = async (selector: string) => {
      document.querySelector<HTMLElement>(selector)?.click();
      await Promise.resolve();
    };
    for (const [mover, covered] of line.map((action) => action.split('>'))) {
      await click(covered ? `[data-card="${mover}"]` : '[data-stock]');
      if (document.querySelector('[data-card][aria-pressed]'))
        await click(`[data-card="${covered}"]`);
    }
  }, line);
  return piles;
}

// The first and last moments of 8 March 2026 anywhere on Earth.
for (const [timezoneId, time] of [
  ['Pacific/Kiritimati', '2026-03-07T10:00:01Z'],
  ['Pacific/Pago_Pago', '2026-03-09T10:59:59Z'],
] as const) {
  test.describe(timezoneId, () => {
    test.use({ timezoneId });

    test('one calendar date gives one deal', async ({ player }) => {
      expect(await startDaily(player, time, '2026-03-08')).toBe(Number(native.daily['2026-03-08']));
    });
  });
}

test.describe('New York', () => {
  test.use({ timezoneId: 'America/New_York', permissions: ['clipboard-read', 'clipboard-write'] });

  test('the streak holds across clock changes, and ends with a missed day', async ({
    player,
    page,
  }) => {
    // The first and last are barely 23 hours apart, and yet three days.
    await finishDaily(player, '2026-03-07T23:50:00-05:00', '2026-03-07');
    await expect(player.result).toContainText('Daily streak: 1 day.');
    await finishDaily(player, '2026-03-08T23:30:00-04:00', '2026-03-08');
    await finishDaily(player, '2026-03-09T00:10:00-04:00', '2026-03-09');
    await expect(player.result).toContainText('Daily streak: 3 days.');

    await expect(player.result).toContainText('The coach');
    await player.button('Share').click();
    await expect(player.button('Copied')).toBeVisible();
    const shared = await page.evaluate(() => navigator.clipboard.readText());
    expect(shared).toMatch(/^Accordion · .*Daily 2026-03-09\n\d+ piles; the coach left \d+\n/u);
    expect(shared).toContain(`\n${player.site}#daily=2026-03-09&rules=classic&beat=`);

    for (const [time, streak] of [
      ['2026-03-10T23:59:00-04:00', '3'],
      ['2026-03-11T00:01:00-04:00', '0'],
    ] as const) {
      await page.clock.setFixedTime(time);
      await player.openStatistics();
      await expect(player.figure('Daily streak')).toHaveText(streak);
    }
  });

  test('asking for the daily deal again resumes it', async ({ player }) => {
    await startDaily(player, '2026-06-01T08:00:00-04:00', '2026-06-01');
    await player.play('deal');
    await player.open('daily=2026-06-01&rules=lenient');
    await expect(player.page.getByRole('banner')).toContainText('Lenient · Daily');
    await player.play('deal', 'deal');
    await player.open('deal=1');
    await startDaily(player, '2026-06-01T20:00:00-04:00', '2026-06-01');
    await expect(player.piles).toHaveCount(1);
  });

  test('the daily deal is offered with its streak', async ({ player, page }) => {
    await finishDaily(player, '2026-06-01T08:00:00-04:00', '2026-06-01');
    await player.tab('Daily').click();
    await expect(page.getByRole('region', { name: 'Daily' })).toContainText(
      'Streak: 1 day. Longest: 1.',
    );
  });

  test('a missed day can be caught up, is marked, and adds no streak', async ({ player, page }) => {
    await page.clock.setFixedTime('2026-06-10T12:00:00-04:00');
    await player.open();
    await player.tab('Daily').click();
    const days = page
      .getByRole('group', { name: 'Calendar' })
      .getByRole('button', { name: /June/ });
    await expect(days).toHaveCount(30);
    await expect(days.and(page.locator(':enabled'))).toHaveCount(10);
    await expect(player.button('The month after')).toBeDisabled();
    await days.nth(2).click();
    await expect(page.getByRole('banner')).toContainText('Daily 2026-06-03');
    const piles = await finish(player);
    await player.tab('Daily').click();
    await expect(days.nth(2)).toHaveAccessibleName(new RegExp(`${piles} piles.*caught up`));
    await expect(page.getByRole('region', { name: 'Daily' })).not.toContainText('Streak');
    await player.button('The month before').click();
    await expect(page.getByRole('heading', { name: 'May 2026' })).toBeVisible();
  });

  test('the tab turns over at midnight while it is open', async ({ player, page }) => {
    await page.clock.install({ time: '2026-06-30T22:30:00-04:00' });
    await player.open('daily=2026-07-03&rules=classic');
    await expect(player.said).toContainText('2026-07-03');
    await expect(page.getByRole('banner')).not.toContainText('Daily 2026');
    await player.tab('Daily').click();
    const tab = page.getByRole('region', { name: 'Daily' });
    await expect(tab).toContainText(/June 30.*Next deal in 1 h (30|29) min/s);
    await page.clock.fastForward('01:31:00');
    await expect(tab).toContainText(/July 1.*Next deal in 23 h.*July 2026/s);
    await player.button('Solve today’s puzzle').click();
    await expect(page).toHaveURL(/#puzzle=2026-07-01$/);
    await page.goBack();
    await player.button('Play today’s deal').click();
    await expect(page.getByRole('banner')).toContainText('Daily 2026-07-01');
  });

  test('the tab says when the day’s puzzle has been solved', async ({ player, page }) => {
    await page.clock.setFixedTime('2026-07-01T12:00:00-04:00');
    await player.open();
    await player.tab('Daily').click();
    await player.button('Solve today’s puzzle').click();
    await player.play(...WIN_OF_1_JULY);
    await player.tab('Daily').click();
    await expect(player.button('Solve today’s puzzle again')).toBeVisible();
    await expect(player.button(/^1 July, today.*puzzle solved$/)).toBeVisible();
  });

  test('the 25-hour day is one day', async ({ player }) => {
    const first = await startDaily(player, '2026-11-01T00:10:00-04:00', '2026-11-01');
    await player.press('n');
    expect(await startDaily(player, '2026-11-01T23:50:00-05:00', '2026-11-01')).toBe(first);
  });
});
