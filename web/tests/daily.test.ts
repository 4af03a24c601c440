import { native } from './support/native.ts';
import { played, winOf } from './support/engine.ts';
import { Player } from './support/player.ts';
import { expect, test } from './support/test.ts';

async function startDaily(player: Player, time: string, date: string): Promise<number> {
  await player.page.clock.setFixedTime(time);
  await player.open();
  await player.tab('Daily').click();
  await expect(player.daily).toContainText('Today’s deal');
  if (await player.button('Play the deal').isVisible()) await player.choose('Classic');
  await player.button(/^(Play the deal|Go on with it)$/).click();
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
  await player.page.evaluate(
    async (line) => {
      const click = async (selector: string) => {
        document.querySelector<HTMLElement>(selector)?.click();
        await Promise.resolve();
      };
      for (const [mover, covered] of line.map((action) => action.split('>'))) {
        await click(covered ? `[data-card="${mover}"]` : '[data-stock]');
        if (document.querySelector('[data-card][aria-pressed]'))
          await click(`[data-card="${covered}"]`);
      }
    },
    line.slice((await player.actions()).length),
  );
  return piles;
}

/** Solves the puzzle of this many cards, or of more, once it is on the table. */
async function solve(player: Player, cards = 10): Promise<number> {
  await expect(player.task).toBeVisible();
  await expect.poll(() => player.piles.count()).toBeGreaterThanOrEqual(cards);
  await player.rest();
  const row = await player.row();
  await player.play(...(winOf(row) ?? []));
  await expect(player.piles).toHaveCount(1);
  return row.length;
}

async function solveFirst(player: Player) {
  await player.page.clock.setFixedTime('2026-07-01T12:00:00-04:00');
  await player.open('puzzle=2026-07-01');
  await solve(player);
}

/** Lets the clock jump while the page is hidden, with no timer running. */
async function sleepUntil({ page }: Player, time: string) {
  const hide = (value: boolean) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  };
  await page.evaluate(hide, true);
  await page.clock.setFixedTime(time);
  await page.evaluate(hide, false);
}

for (const [timezoneId, zone] of [
  ['Asia/Tokyo', '+09:00'],
  ['America/New_York', '-04:00'],
]) {
  test.describe(`${timezoneId}`, () => {
    test.use({ timezoneId });

    test('a deal begun at 23:50 and finished at 07:50 counts', async ({ player }) => {
      await startDaily(player, `2026-06-01T23:50:00${zone}`, '2026-06-01');
      await player.play('deal');
      await sleepUntil(player, `2026-06-02T07:50:00${zone}`);
      await finish(player);
      await expect(player.result).toContainText('Daily streak: 1 day.');
      await expect(player.tab('Daily')).toHaveAccessibleDescription(/waiting/);
    });
  });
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

  test('the begun deal is resumed, and a finished one is not replayed', async ({ player }) => {
    await startDaily(player, '2026-06-01T08:00:00-04:00', '2026-06-01');
    await player.play('deal');
    await player.open('daily=2026-06-01&rules=lenient');
    await expect(player.page.getByRole('banner')).toContainText('Lenient · Daily');
    await player.open('deal=1');
    await startDaily(player, '2026-06-01T20:00:00-04:00', '2026-06-01');
    await expect(player.piles).toHaveCount(1);
    const piles = await finish(player);

    await player.page.clock.setFixedTime('2026-06-02T08:00:00-04:00');
    await player.open('deal=1');
    await player.tab('Daily').click();
    await expect(player.page.getByRole('radio', { name: 'Classic' })).toBeChecked();
    await player.button(/^1 June/).click();
    await expect(player.daily).toContainText(`Classic: ${piles} piles.`);
    await player.button('See the result').click();
    await expect(player.result).toBeVisible();
    await player.open('daily=2026-06-01&rules=classic&beat=52');
    await expect(player.result).toContainText('That beats');
    expect(await player.results()).toEqual([piles]);
  });

  test('the deal says what its rules are, and can be guided', async ({ player, page }) => {
    await player.open();
    await player.tab('Daily').click();
    await player.choose('Lenient');
    await expect(player.daily).toContainText('you may deal on');
    await player.choose('Open');
    await expect(page.getByRole('switch', { name: 'Guard' })).toBeChecked();
    await player.button('Play the deal').click();
    await expect(page.getByRole('banner')).toContainText('Open · Daily');
    await player.button('More').click();
    await expect(page.getByRole('switch', { name: 'Guard' })).toBeChecked();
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
    await expect(page.getByRole('heading', { name: 'The three of 3 June' })).toBeInViewport();
    await expect(player.daily).toContainText("won't count");
    await player.button('Easy').click();
    await solve(player);
    await page.goBack();
    await player.choose('Classic');
    await expect(player.daily).toContainText('you must move');
    await player.button('Play the deal').click();
    await expect(page.getByRole('banner')).toContainText('Daily 2026-06-03');
    const piles = await finish(player);
    await player.tab('Daily').click();
    await expect(days.nth(2)).toHaveAccessibleName(new RegExp(`${piles} piles.*caught up.*1 of 3`));
    await expect(player.daily).not.toContainText('streak');
  });

  test('the tab turns over at midnight, awake or asleep', async ({ player, page }) => {
    await page.clock.install({ time: '2026-06-30T22:30:00-04:00' });
    await player.open('daily=2026-07-03&rules=classic');
    await expect(player.said).toContainText('2026-07-03');
    await expect(page.getByRole('banner')).not.toContainText('Daily 2026');
    await player.tab('Daily').click();
    await expect(player.daily).toContainText(/Next deal in 1 h (30|29) min/);
    await expect(page.getByRole('alert')).toHaveCount(0);
    await player.button('The month before').click();
    await expect(player.daily).toContainText('May 2026');
    await player.button('The month after').click();
    await page.clock.fastForward('01:31:00');
    await expect(player.daily).toContainText(/Next deal in 23 h.*July 2026/s);
    await sleepUntil(player, '2026-08-01T07:00:00-04:00');
    await expect(player.daily).toContainText('August 2026');
    await player.button('Easy').click();
    await expect(page).toHaveURL(/#puzzle=2026-08-01$/);
  });

  test('a new day comes before yesterday’s result, but not before a game', async ({
    player,
    page,
  }) => {
    await finishDaily(player, '2026-06-01T08:00:00-04:00', '2026-06-01');
    await expect(player.tab('Daily')).toHaveAccessibleDescription('');
    await player.visit();
    await expect(player.result).toBeVisible();
    await player.press('h');
    await sleepUntil(player, '2026-06-02T08:00:00-04:00');
    await expect(player.daily).toContainText('Daily streak: 1 day.');
    await expect(player.tab('Daily')).toHaveAccessibleDescription(/waiting/);
    await expect(page.getByRole('alert')).toHaveCount(0);
    await player.visit();
    await player.button('Play the deal').click();
    await expect(page.getByRole('banner')).toContainText('Daily 2026-06-02');
    await player.play('deal');
    await player.visit();
    await expect(player.piles).toHaveCount(1);
  });

  test('the three lead to one result, which a friend sees beside theirs', async ({
    player,
    page,
    browser,
    site,
  }) => {
    await solveFirst(player);
    await expect(player.tab('Daily')).toHaveAccessibleDescription('');
    const onward = player.task.locator('.primary:not([aria-disabled=true])');
    await onward.click();
    const cards = await solve(player, 11);
    await onward.click();
    await expect.poll(() => player.piles.count()).toBeGreaterThan(cards);
    await player.button('Hint').click();
    await expect(player.task).toContainText('Look at');
    await solve(player);
    await onward.click();
    await expect(player.button(/^1 July, today.*3 of 3$/)).toBeAttached();
    await player.button('Share').click();
    await expect(player.button('Copied')).toBeVisible();
    const link = 'day=2026-07-01&results=0.0_0.0_0.1';
    const shared = await page.evaluate(() => navigator.clipboard.readText());
    expect(shared).toContain(`🟨🟩 Hard: 1 hint.\nDaily streak: 1 day.\n${site}#${link}`);

    const newcomer = new Player(await browser.newPage(), site);
    await newcomer.page.clock.setFixedTime('2026-07-01T12:00:00-04:00');
    await newcomer.visit(link);
    await expect(newcomer.button('Hard You not solved yet Your friend 1 hint')).toBeVisible();
    await newcomer.page.close();
    await player.visit('day=2026-07-01&results=2.0_x_x');
    await expect(player.button('Easy You clean Your friend 2 slips')).toBeVisible();
  });

  test('the share sheet may take the result, be cancelled, or refuse', async ({ player, page }) => {
    await solveFirst(player);
    await player.tab('Daily').click();
    const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
    await page.evaluate(() => navigator.clipboard.writeText('untouched'));
    for (const refusal of ['', 'AbortError', 'NotAllowedError']) {
      expect(await clipboard()).toBe('untouched');
      await page.evaluate((refusal) => {
        sessionStorage.shared = '';
        navigator.share = async (data) => {
          sessionStorage.shared = data?.text;
          if (refusal) throw new DOMException('', refusal);
        };
      }, refusal);
      await player.button('Share').click();
      expect(await page.evaluate(() => sessionStorage.shared)).toMatch(/Easy: clean.*#day=/s);
    }
    await expect(player.button('Copied')).toBeVisible();
    expect(await clipboard()).toMatch(/Easy: clean.*#day=2026-07-01&results=0.0_x_x$/s);
  });

  test('the 25-hour day is one day', async ({ player }) => {
    const first = await startDaily(player, '2026-11-01T00:10:00-04:00', '2026-11-01');
    await player.press('n');
    expect(await startDaily(player, '2026-11-01T23:50:00-05:00', '2026-11-01')).toBe(first);
  });
});
