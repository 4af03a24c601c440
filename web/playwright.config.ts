import { defineConfig } from '@playwright/test';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** `CHROMIUM`, or one on the path; with neither, Playwright uses its own download. */
function chromium(): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const paths = ['chromium', 'chromium-browser', 'google-chrome'].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  return process.env.CHROMIUM ?? paths.find((path) => existsSync(path));
}

export default defineConfig({
  testDir: 'tests',
  forbidOnly: true,
  workers: 2,
  reporter: 'list',
  // These only bound a hang. No test depends on speed.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    viewport: { width: 360, height: 640 },
    locale: 'en-GB',
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
    actionTimeout: 30_000,
    launchOptions: { executablePath: chromium(), args: ['--disable-gpu', '--disable-quic'] },
  },
});
