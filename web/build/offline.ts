import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type Plugin } from 'vite';

const SOURCE = fileURLToPath(new URL('service-worker.js', import.meta.url));
const OUTPUT = 'sw.js';
/** The page fetches a translation only when it is used, and keeps it itself. */
const TRANSLATION = /^words-.*\.txt$/;

/** Every file of a built site, as Workbox's precache takes it. */
function manifestOf(site: string) {
  return readdirSync(site, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.name !== OUTPUT && !TRANSLATION.test(entry.name))
    .map((entry) => relative(site, join(entry.parentPath, entry.name)).replaceAll('\\', '/'))
    .sort()
    .map((file) => {
      const hash = createHash('sha256').update(readFileSync(join(site, file)));
      const integrity = `sha256-${hash.digest('base64')}`;
      // An asset's name has its hash, so the copy that the page has just fetched will do.
      const revision = file.startsWith('assets/') ? null : integrity;
      // Some hosts redirect index.html.
      return { url: file === 'index.html' ? './' : file, integrity, revision };
    });
}

export async function writeServiceWorker(site: string) {
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    define: { MANIFEST: JSON.stringify(manifestOf(site)), 'process.env.NODE_ENV': '"production"' },
    build: {
      outDir: site,
      emptyOutDir: false,
      lib: { entry: SOURCE, formats: ['iife'], name: 'offline', fileName: () => OUTPUT },
    },
  });
}

/** Adds the service worker to the finished site. */
export function offline(): Plugin {
  return { name: 'offline', writeBundle: ({ dir = 'dist' }) => writeServiceWorker(dir) };
}
