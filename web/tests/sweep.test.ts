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
      // Playwright's own calls cost more than the checks do.
      await page.addInitScript(`window.settle = ${settle}; window.illegible = ${illegible}`);
      async function run(expression: string) {
        const options = { expression, awaitPromise: true, returnByValue: true };
        const { result, exceptionDetails } = await devtools.send('Runtime.evaluate', options);
        if (exceptionDetails) throw new Error(result.description);
        return result.value;
      }
      async function show([size, text]: (typeof VIEWS)[number]) {
        const metrics = { ...size, deviceScaleFactor: 1, mobile: false, dontSetVisibleSize: true };
        await devtools.send('Emulation.setDeviceMetricsOverride', metrics);
        await run(`settle(${JSON.stringify({ ...size, text })})`);
      }
      async function look(screen: string, lead?: string) {
        for (const view of VIEWS) {
          await show(view);
          const found: string[] = await run(`illegible(${JSON.stringify(lead)})`);
          const place = `${screen} at ${view[0].width}×${view[0].height}, ${view[1]}`;
          if (found.length > 0) faults.push(`${place}: ${found.slice(0, 3).join('; ')}`);
        }
        await show(VIEWS[0]);
      }
      await tour(player, look, language).finally(() => expect.soft(faults).toEqual([]));
    });
  });
}
