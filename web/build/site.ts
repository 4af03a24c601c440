import { readFileSync } from 'node:fs';
import type { HtmlTagDescriptor, Plugin, Rolldown } from 'vite';

/**
 * WebKit ignores a preloaded fetch and makes another, so a script starts the engine's download.
 * Where a host's policy blocks that script, the page fetches the engine itself. It also reports a
 * main script that fails to come, which nothing else could.
 */
function earlyScript(engine: string): string {
  return `var earlyModule = fetch('./${engine}');
earlyModule.catch(() => {});
addEventListener('error', ({ target }) => {
  if (target.type === 'module') document.getElementById('splash').dataset.news = 'failure';
}, true);`;
}

/** Starts everything that the first move needs downloading at once, with the styles in the page. */
export function preload(): Plugin {
  return {
    name: 'preload',
    transformIndexHtml(html, { bundle = {} }) {
      const files = (name: RegExp) => Object.keys(bundle).filter((file) => name.test(file));
      const font = (file: string): HtmlTagDescriptor => ({
        tag: 'link',
        injectTo: 'head',
        attrs: { rel: 'preload', href: `./${file}`, as: 'font', crossorigin: true },
      });
      const [engine = '', later = ''] = [...files(/page_bg.*\.wasm$/), ...files(/later-.*\.js$/)];
      // The script stands before the page's policy on scripts.
      const tags: HtmlTagDescriptor[] = [
        { tag: 'script', injectTo: 'head-prepend', children: earlyScript(engine) },
        // src/lazy.svelte.ts needs this address to try again.
        { tag: 'link', injectTo: 'head', attrs: { rel: 'later', href: `./${later}` } },
        ...files(/-basic.*\.woff2$/).map(font),
      ];
      const inlined = (_: string, file: string) => {
        const { source } = bundle[file] as Rolldown.OutputAsset;
        Reflect.deleteProperty(bundle, file);
        return `<style>${String(source).replaceAll('url(./', 'url(./assets/')}</style>`;
      };
      return {
        html: html.replace(/<link rel="stylesheet"[^>]*href="\.\/([^"]+)">/g, inlined),
        tags,
      };
    },
  };
}

/** Has Chrome compile each script while it downloads, and not a function at a time during play. */
export function eagerCompiling(): Plugin {
  return {
    name: 'eager-compiling',
    generateBundle: {
      // The comment must be the file's first line, and Vite adds lines of its own.
      order: 'post',
      handler(_, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type === 'chunk') file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
        }
      },
    },
  };
}

/** Vite lists the scripts' licences, but not those of the fonts, the icons or the Rust crates. */
export function otherLicences(): Plugin {
  return {
    name: 'other-licences',
    generateBundle() {
      const source = ['@fontsource/fraunces', '@fontsource-variable/figtree', 'lucide-static']
        .map((name) => readFileSync(`node_modules/${name}/LICENSE`, 'utf8'))
        .join('\n\n');
      this.emitFile({ type: 'asset', fileName: 'font-licences.txt', source });
      const crates = readFileSync('src/generated/rust-licences.txt');
      this.emitFile({ type: 'asset', fileName: 'rust-licences.txt', source: crates });
    },
  };
}
