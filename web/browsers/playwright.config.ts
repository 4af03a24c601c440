import { defineConfig } from '@playwright/test';
import tests from '../playwright.config.ts';

// Playwright only runs these tests. The browsers are the system's, under their own drivers.
export default defineConfig(tests, { testDir: '.', outputDir: '../test-results' });
