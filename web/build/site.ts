import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

/** Starts the rules and the fonts downloading beside the script, not after it. */
export function preload(): Plugin {
  return {
    name: 'preload',
    transformIndexHtml: (_, { bundle }) =>
      Object.keys(bundle ?? {})
        .filter((file) => /page_bg.*\.wasm$|-basic.*\.woff2$/.test(file))
        .map((file) => ({
          tag: 'link',
          injectTo: 'head',
          attrs: {
            rel: 'preload',
            href: `./${file}`,
            as: file.endsWith('.wasm') ? 'fetch' : 'font',
            crossorigin: true,
          },
        })),
  };
}

/** Vite lists the scripts' licences, but not those of files that a style sheet brings in. */
export function fontLicences(): Plugin {
  return {
    name: 'font-licences',
    generateBundle() {
      const source = ['@fontsource/fraunces', '@fontsource-variable/figtree']
        .map((font) => readFileSync(`node_modules/${font}/LICENSE`, 'utf8'))
        .join('\n\n');
      this.emitFile({ type: 'asset', fileName: 'font-licences.txt', source });
    },
  };
}
