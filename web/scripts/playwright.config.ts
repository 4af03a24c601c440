import { defineConfig } from '@playwright/test';
import tests from '../playwright.config.ts';

export default defineConfig(tests, {
  testDir: '.',
  testMatch: '*.script.ts',
  outputDir: '../test-results',
  workers: 1,
  timeout: 900_000,
});
