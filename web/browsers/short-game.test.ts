import { expect, test } from '@playwright/test';
import { preview } from 'vite';
import { DIST } from '../tests/support/test.ts';
import { firefox, webkit, type Browser } from './drivers.ts';

const ROW = `[...document.querySelectorAll('[data-card]')].map((pile) => pile.dataset.card).sort()`;
const HAS_RED_SUIT = `[document.querySelector('[data-table] canvas')].some((it) => {
  const { data } = it.getContext('2d').getImageData(0, 0, it.width, it.height);
  return new Uint32Array(data.buffer).includes(0xff1f27b8);
})`;
const pile = (card: string) => `document.querySelector('[data-card="${card}"]')`;
const button = (name: string) =>
  `[...document.querySelectorAll('button')].find((it) => it.textContent.trim() === '${name}')`;

/** Serves the site on loopback, and lists what is asked for before the offline copy is made. */
async function serve() {
  const pageRequests: string[] = [];
  const server = await preview({
    configFile: false,
    appType: 'mpa',
    logLevel: 'silent',
    build: { outDir: DIST },
    preview: { host: '127.0.0.1', port: 0 },
  });
  server.httpServer.prependListener('request', ({ url = '' }) => {
    if (pageRequests.at(-1) !== '/sw.js') pageRequests.push(url);
  });
  return {
    address: server.resolvedUrls?.local[0] ?? '',
    pageRequests,
    close: () => server.close(),
  };
}

function player(browser: Browser) {
  const look = (expression: string) => browser.evaluate(expression).catch(String);
  const expectRow = (cards: string) =>
    expect.poll(() => look(ROW)).toEqual(cards.split(' ').sort());
  const expectText = (text: string) =>
    expect.poll(() => look('document.body.innerText')).toContain(text);

  async function click(element: string) {
    await expect
      .poll(() =>
        look(`document.getAnimations().some(
      (it) => it.playState === 'running' && it.effect.getTiming().iterations === 1)`),
      )
      .toBe(false);
    const box = await browser.evaluate(`JSON.stringify(${element}.getBoundingClientRect())`);
    const { x, y, width, height } = JSON.parse(String(box));
    await browser.click(x + width / 2, y + height / 2);
  }

  async function hint(move: string) {
    await click(button('Hint'));
    await expectText('Look at');
    await click(button('Hint'));
    await expectText(move);
  }

  async function reload(address: string) {
    await browser.open('about:blank');
    await browser.open(address);
  }
  return { look, expectRow, expectText, click, hint, reload };
}

for (const [name, start] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  test(`${name} plays a short game, with a hint, a reload and no network`, async () => {
    const site = await serve();
    const browser = await start();
    const { look, expectRow, expectText, click, hint, reload } = player(browser);
    try {
      await browser.open(site.address);
      await expectRow('6S 9H KC 9C 6H');
      await click(pile('9C'));
      await expectRow('6S 9H 9C 6H');
      await click(button('Skip'));
      await expectText('52 left');
      expect(site.pageRequests.filter((path) => /page_bg.*wasm$/.test(path))).toHaveLength(1);

      await reload(`${site.address}#cards=2C2D5D5H&rules=open`);
      await expectRow('2C 2D 5D 5H');
      await expect.poll(() => look(HAS_RED_SUIT)).toBe(true);
      await hint('is the only move that still wins');
      await click(pile('2D'));
      await expectRow('2D 5D 5H');

      await reload(site.address);
      await expectRow('2D 5D 5H');
      await expect.poll(() => look('!!navigator.serviceWorker.controller')).toBe(true);
      await site.close();

      await reload(site.address);
      await expectRow('2D 5D 5H');
      await hint('is the only move that still wins');
      await click(pile('5D'));
      await expectRow('5D 5H');
      await click(pile('5H'));
      await expectText('One pile: you win!');
    } finally {
      await browser.close();
      await site.close();
    }
  });
}
