import { readFileSync } from 'node:fs';
import type { HtmlTagDescriptor, Plugin } from 'vite';

/** Starts the rules and the fonts downloading beside the script, not after it. */
export function preload(): Plugin {
  return {
    name: 'preload',
    transformIndexHtml(_, { bundle = {} }) {
      const files = (name: RegExp) => Object.keys(bundle).filter((file) => name.test(file));
      const font = (file: string): HtmlTagDescriptor => ({
        tag: 'link',
        injectTo: 'head',
        attrs: { rel: 'preload', href: `./${file}`, as: 'font', crossorigin: true },
      });
      // WebKit ignores a preloaded fetch and makes another. This stands before the page's policy
      // on scripts; where a host's own policy blocks it, the engine fetches the module itself.
      const rules = (file: string): HtmlTagDescriptor => ({
        tag: 'script',
        injectTo: 'head-prepend',
        children: `var earlyModule = fetch('./${file}');`,
      });
      return [...files(/page_bg.*\.wasm$/).map(rules), ...files(/-basic.*\.woff2$/).map(font)];
    },
  };
}

/** Vite lists the scripts' licences, but not those of the fonts or the Rust crates. */
export function otherLicences(): Plugin {
  return {
    name: 'other-licences',
    generateBundle() {
      const source = ['@fontsource/fraunces', '@fontsource-variable/figtree']
        .map((font) => readFileSync(`node_modules/${font}/LICENSE`, 'utf8'))
        .join('\n\n');
      this.emitFile({ type: 'asset', fileName: 'font-licences.txt', source });
      const crates = readFileSync('src/generated/rust-licences.txt');
      this.emitFile({ type: 'asset', fileName: 'rust-licences.txt', source: crates });
    },
  };
}
