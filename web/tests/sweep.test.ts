// Every screen of the tour, at every size and in every language, can be read and reached.
import { LANGUAGES } from './support/catalogue.ts';
import { illegible } from './support/legibility.ts';
import { expect, test } from './support/test.ts';
import { SIZES, tour } from './support/tour.ts';

/** Sizes of window, each with a size of text. The tour is made at the first. */
const VIEWS = [
  [SIZES.narrow, '100%'],
  [SIZES.desktop, '100%'],
  [SIZES.desktop, '200%'],
  [SIZES.landscape, '200%'],
  [SIZES.landscape, '100%'],
  [SIZES.short, '100%'],
  [SIZES.tablet, '100%'],
  [SIZES.phone, '100%'],
  [SIZES.phone, '200%'],
] as const;

async function settle({ width, text }: { width: number; text: string }) {
  const frame = () => new Promise(requestAnimationFrame);
  Object.assign(document.documentElement.style, { fontSize: text, opacity: 0 });
  while (innerWidth !== width) await frame();
  // Only the table is laid out by a script.
  if (document.querySelector('dialog[open]') || !document.querySelector('[data-table]')) return;
  await frame();
  while (document.querySelector('.previews[data-moving]')) await frame();
  await frame();
}

test.describe.configure({ mode: 'parallel' });

for (const language of LANGUAGES) {
  test.describe(language, () => {
    test.use({ isNewcomer: true, viewport: SIZES.narrow, locale: language });

    test('nothing is cut off, overlaps or is out of reach', async ({ player, page }) => {
      // Painting is most of a resize's cost, so there is none. The piles' buttons say where they lie.
      await page.addInitScript('HTMLCanvasElement.prototype.getContext = () => null');
      const devtools = await page.context().newCDPSession(page);
      const faults: string[] = [];
      async function lookAt([{ width, height }, text]: (typeof VIEWS)[number], lead?: string) {
        const metrics = { width, height, deviceScaleFactor: 1, mobile: false };
        await devtools.send('Emulation.setDeviceMetricsOverride', metrics);
        const found: string[] = await page.evaluate(
          `(${settle})(${JSON.stringify({ width, text })})
            .then(() => (${illegible})(${JSON.stringify(lead)}))`,
        );
        return found.slice(0, 3).map((fault) => `${width}×${height}, ${text}: ${fault}`);
      }
      async function look(screen: string, lead?: string) {
        for (const view of VIEWS) {
          faults.push(...(await lookAt(view, lead)).map((fault) => `${screen} at ${fault}`));
        }
        await lookAt(VIEWS[0]);
      }
      await tour(player, look, language).finally(() => expect.soft(faults).toEqual([]));
    });
  });
}
