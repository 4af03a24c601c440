import { test as base, expect } from '@playwright/test';
import { fileURLToPath } from 'node:url';
import { preview } from 'vite';
import { Player } from './player.ts';

export { expect };

export const DIST = fileURLToPath(new URL('../../dist', import.meta.url));

/** Serves a built site from a sub-path on loopback, as a static host would. */
export async function serve(outDir: string) {
  const server = await preview({
    configFile: false,
    base: '/games/accordion/',
    appType: 'mpa',
    logLevel: 'silent',
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0 },
  });
  return { address: server.resolvedUrls?.local[0] ?? '', close: () => server.close() };
}

interface Fixtures {
  player: Player;
  isNewcomer: boolean;
  /** Whether presses keep their own times. Otherwise none is ever part of a double tap. */
  isHasty: boolean;
}

export const test = base.extend<Fixtures, { site: string }>({
  isHasty: [false, { option: true }],
  isNewcomer: [false, { option: true }],
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads this pattern.
    async ({}, use) => {
      const server = await serve(DIST);
      await use(server.address);
      await server.close();
    },
    { scope: 'worker' },
  ],
  /** A returning player, unless `isNewcomer`. Any uncaught error or outside request fails. */
  player: async ({ page, context, site, isNewcomer, isHasty }, use) => {
    const faults: string[] = [];
    context.on('weberror', (error) => faults.push(String(error.error())));
    context.on('request', (request) => {
      if (!request.url().includes('http://127.0.0.1:')) faults.push(request.url());
    });
    if (!isNewcomer) {
      await context.addInitScript(() => {
        if (location.protocol !== 'http:' || localStorage.getItem('accordion.settings')) return;
        localStorage.setItem('accordion.settings', '{"version":1,"look":{"taught":true}}');
      });
    }
    if (!isHasty) {
      await context.addInitScript(() => {
        let time = 0;
        addEventListener('pointerdown', () => (time += 1000), true);
        Object.defineProperty(PointerEvent.prototype, 'timeStamp', { get: () => time });
      });
    }
    await use(new Player(page, site));
    expect(faults).toEqual([]);
  },
});
