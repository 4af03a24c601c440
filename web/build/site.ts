import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import type { Plugin } from 'vite';

/** Starts the rules and the fonts downloading beside the script, not after it. */
export function preload(): Plugin {
  return {
    name: 'preload',
    transformIndexHtml: (_, { bundle }) =>
      Object.keys(bundle ?? {})
        .filter((file) => /page_bg.*\.wasm$|\.woff2$/.test(file))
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

/** Writes the service worker, with the list of the site's files and a hash of them all. */
export function offline(): Plugin {
  return {
    name: 'offline',
    writeBundle({ dir = 'dist' }) {
      const files = readdirSync(dir, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map((entry) => relative(dir, join(entry.parentPath, entry.name)).replaceAll('\\', '/'))
        .sort();
      const hash = createHash('sha256');
      for (const file of files) hash.update(readFileSync(join(dir, file)));
      const release = JSON.stringify({ version: hash.digest('hex').slice(0, 16), files });
      const script = readFileSync('build/service-worker.js', 'utf8');
      writeFileSync(join(dir, 'sw.js'), `const RELEASE = ${release};\n${script}`);
    },
  };
}
