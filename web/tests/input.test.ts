// Links, decks and history files, good and bad.
import { rmSync, truncateSync, writeFileSync } from 'node:fs';
import { exported, history, NOON, played } from './support/engine.ts';
import { accordion } from './support/native.ts';
import { expect, test } from './support/test.ts';

const MARKUP = '<img src=x onerror=alert(1)>';

test('a link opens its deal, and the game in progress is one press away', async ({
  player,
  page,
}) => {
  await player.open('cards=AS2S3S&rules=open');
  await player.play('2S>AS');
  await player.open('deal=617&rules=open&free=1');
  await expect(page.getByRole('banner')).toContainText('Open, free move · Deal 617');
  expect(page.url()).toBe(player.site);
  await page.reload();
  await player.button('Back to your last game').click();
  await player.expectRow('2S 3S');
});

test('a broken link gets a message as text, and changes nothing', async ({ player, page }) => {
  await player.open('cards=AS2S3S&rules=open');
  await player.play('2S>AS');
  const saved = await player.savedGame();
  for (const [link, cause] of [
    ['cards=ASAS', 'appears twice'],
    ['deal=617&rules=open&line=QSQS', 'at action 1'],
    [`deal=${'7'.repeat(100_000)}`, 'longer than 4096'],
    [`deal=${MARKUP}`, 'img'],
  ] as const) {
    await page.evaluate((link) => (location.hash = link), link);
    await expect(page.getByRole('alert')).toContainText(cause);
    await expect(page.getByRole('alert')).not.toContainText('column');
  }
  expect(await player.savedGame()).toBe(saved);
  await player.expectRow('2S 3S');
});

test('a deck can be pasted or opened, and a slip is marked where it stands', async ({
  player,
  page,
}) => {
  await player.open();
  await player.setUp('Open');
  await player.choose('Type');
  const [field, report] = [
    page.getByRole('textbox', { name: 'Your cards' }),
    page.getByRole('status'),
  ];
  const cards = page.getByRole('list', { name: 'Row' }).getByRole('button');
  await field.fill('AS KD\n4C <b>7X</b> 5C');
  await expect(report).toContainText(/Line 2, column 4: .*<b>/);
  await expect(page.locator('mark')).toHaveText('<b>7X</b>');
  await expect(player.button(/^Follow a game/)).toBeDisabled();
  await player.chooseFile('x'.repeat(2 ** 20 + 1));
  await expect(report).toContainText('too long for a deck');
  await player.chooseFile(Buffer.from('\ufeff10♦\r\nJ♦\r\n', 'utf16le'));
  await expect(cards).toHaveCount(2);
  await field.fill('Ace of Spades, 2s, 10♠');
  await expect(cards).toHaveCount(3);
  await player.button('Play as a deal').click();
  await player.expectRow('AS 2S TS');
});

test('a file sets the rules once, and leaves only what is shown', async ({ player, page }) => {
  const field = page.getByRole('textbox', { name: 'Your cards' });
  await player.open();
  await player.setUp();
  await player.choose('Type');
  await player.chooseFile('{"accordion": ["AS", "2S", "9H"]}');
  await expect(field).toHaveValue('AS 2S 9H');
  await player.button('Play as a deal').click();
  await expect(page.getByRole('banner')).toContainText('Open');

  await player.setUp('Classic');
  await player.choose('Type');
  await field.fill('KD QD');
  await player.button('Play as a deal').click();
  await expect(page.getByRole('banner')).toContainText('Classic');
  await expect(player.stock).toContainText('2 left');
});

test('a bad deal number is refused in the form', async ({ player, page }) => {
  await player.open();
  await player.button('New game').click();
  await player.choose('Number');
  await page.getByLabel('Deal number').fill(MARKUP);
  await player.button('Start').click();
  await expect(page.getByRole('alert')).toContainText(`"${MARKUP}" is not a deal number`);
});

test('an import takes a BOM, CRLF, blank lines and repeats, and adds nothing twice', async ({
  player,
}) => {
  // Over a megabyte, so that lines straddle the chunks that it is read in.
  const games = history(30);
  const file = `\ufeff${exported(games.toReversed()).repeat(25).replaceAll('\n', '\r\n\r\n').trim()}`;
  expect(file.length).toBeGreaterThan(2 ** 20);
  await player.open();
  await expect(await player.import(file)).toHaveText(
    'Added 30 games; 0 updated, 720 already here.',
  );
  const utf16 = Buffer.from(file, 'utf16le');
  await expect(await player.import(utf16)).toHaveText(
    'Added 0 games; 0 updated, 750 already here.',
  );
  await expect(player.figure('Finished')).toHaveText('30');
  const best = Math.min(...games.map((game) => game.piles));
  await player.button('Classic').click();
  await expect(player.figure('Fewest piles')).toHaveText(String(best));
  expect(await player.export()).toBe(exported(games));
});

test('a bad file is refused by line, and changes nothing', async ({ player }) => {
  const [kept, good, other] = [1, 2, 3].map((deal) => played(deal, 'classic', NOON).record);
  const clash = JSON.stringify({ ...JSON.parse(other ?? ''), id: JSON.parse(kept ?? '').id });
  await player.open();
  await player.import(kept ?? '');
  for (const [file, cause] of [
    [`${good}\n\n${MARKUP}`, /Line 3: This is not a saved game/],
    [`${good}\n${other?.slice(0, 300)}`, /Line 2: This is not a saved game/],
    [`${good}\n{"version":9}`, /Line 2: .*newer Accordion/],
    [`${good}\n${clash}`, /Line 2: A different game has the id/],
    ['['.repeat(60_000), /Line 1: This is not a saved game/],
    ['x'.repeat(3 * 2 ** 20), /Line 1: This is too long/],
    ['\n\n', /holds no games/],
  ] as const) {
    await expect(await player.import(file)).toHaveText(cause);
  }
  const huge = test.info().outputPath('huge.jsonl');
  writeFileSync(huge, '');
  truncateSync(huge, 2 ** 30 + 1);
  await player.page.locator('input[type=file]').setInputFiles(huge);
  await expect(player.page.getByRole('status')).toContainText('larger than 1 GiB');
  rmSync(huge);
  expect(await player.export()).toBe(`${kept}\n`);
});

test('history goes to the terminal game and back', async ({ player }) => {
  const home = test.info().outputPath('home');
  await player.open('cards=AS2S3S&rules=open');
  await player.play('2S>AS', '3S>2S');
  const fromBrowser = await player.export();
  accordion(home, ['import', '-'], fromBrowser);
  accordion(home, ['--plain', '--rules', 'open', '--cards', 'AH 2H'], '2H>AH\nquit\n');
  expect(JSON.parse(accordion(home, ['stats', '--json']))).toMatchObject({ games: 2, wins: 2 });

  const fromTerminal = accordion(home, ['export']);
  await expect(await player.import(fromTerminal)).toHaveText(
    'Added 1 game; 0 updated, 1 already here.',
  );
  expect(await player.export()).toBe(fromTerminal);
});

test('a good link clears the warning of a broken one', async ({ player, page }) => {
  await player.open('deal=zz');
  await expect(page.getByText('This link is broken').first()).toBeVisible();
  await page.evaluate(() => (location.hash = 'cards=AS2S&rules=open'));
  await player.expectRow('AS 2S');
  await expect(page.getByRole('alert').filter({ hasText: 'This link is broken' })).toHaveCount(0);
});
