import { mkdir, readFile, writeFile } from 'node:fs/promises';
import subsetFont from 'subset-font';
import type { Plugin } from 'vite';

const RARE = /[#$&*<=>@[\\\]^_`{|}~]/g;
const FONTS = {
  figtree: '@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2',
  fraunces: '@fontsource/fraunces/files/fraunces-latin-600-normal.woff2',
};
/** These lie within the `unicode-range` that `theme.css` gives the basic fonts. */
const BASIC = String.fromCharCode(...Array(0x7f).keys(), 0xa0).replace(RARE, '') + '·×’…';
const SUBSET = {
  targetFormat: 'woff2' as const,
  keepFeatures: ['kern', 'tnum', 'rvrn'],
  noHinting: true,
};

/** Cuts the fonts down to what English needs. The whole ones are fetched if a text needs more. */
export function basicFonts(): Plugin {
  return {
    name: 'basic-fonts',
    async buildStart() {
      await mkdir('src/generated/fonts', { recursive: true });
      for (const [name, file] of Object.entries(FONTS)) {
        const basic = await subsetFont(await readFile(`node_modules/${file}`), BASIC, SUBSET);
        await writeFile(`src/generated/fonts/${name}-basic.woff2`, basic);
      }
    },
  };
}
