import { readFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import type { Plugin } from 'vite';

const FOLDER = resolve('src/generated/icons');

/**
 * Provides each of Lucide's icons as a component, such as `icon:undo-2`. Its own components build
 * their shapes one by one, which takes a slow phone 5 ms an icon.
 */
export function icons(): Plugin {
  return {
    name: 'icons',
    enforce: 'pre',
    resolveId: (id) => (id.startsWith('icon:') ? resolve(FOLDER, `${id.slice(5)}.svelte`) : null),
    load(id) {
      if (resolve(id, '..') !== FOLDER) return null;
      const file = `node_modules/lucide-static/icons/${basename(id, '.svelte')}.svg`;
      const shapes = /<svg[^>]*>(.*)<\/svg>/s.exec(readFileSync(file, 'utf8'))?.[1];
      return `<svg class="lucide" viewBox="0 0 24 24" aria-hidden="true">${shapes}</svg>`;
    },
  };
}
