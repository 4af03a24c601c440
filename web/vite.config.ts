import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { courts } from './build/courts.ts';
import { basicFonts } from './build/fonts.ts';
import { icons } from './build/icons.ts';
import { offline } from './build/offline.ts';
import { eagerCompiling, otherLicences, preload } from './build/site.ts';

export default defineConfig({
  base: './',
  appType: 'mpa',
  plugins: [
    icons(),
    svelte({
      // These styles come with their script, and so stay out of the first download.
      dynamicCompileOptions: ({ filename }) =>
        /\/src\/(daily|sheets|study)\//.test(filename) ? { css: 'injected' } : undefined,
    }),
    courts(),
    basicFonts(),
    preload(),
    eagerCompiling(),
    otherLicences(),
    offline(),
  ],
  build: {
    rolldownOptions: {
      checks: { bundlerTimings: false },
      // One script compresses better than several.
      output: { codeSplitting: { groups: [{ name: 'first', tags: ['$initial'] }] } },
    },
    // The other styles go into the page, which saves a request.
    cssCodeSplit: false,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    license: { fileName: 'licences.txt' },
  },
  worker: { format: 'es', rolldownOptions: { checks: { bundlerTimings: false } } },
  preview: { host: '127.0.0.1' },
});
