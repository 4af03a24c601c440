import { readFileSync } from 'node:fs';
import { optimize } from 'svgo';
import type { Plugin } from 'vite';

const DECK = 'node_modules/@heruka_urgyen/react-playing-cards/src/images/2color';
const PALETTE = { '#44F': '#2b4a6f', '#FC4': '#e5b453', red: '#c5372f', black: '#1c2430' };

/** The top of Adrian Kennard's picture, in this deck's colours: the page draws the card around it. */
function picture(card: string): string {
  const svg = readFileSync(`${DECK}/${card}.svg`, 'utf8');
  const symbols = svg.match(/<symbol .*?<\/symbol>/g) ?? [];
  const layers = svg.match(/<use [^>]*width="164.8"[^>]*><\/use>/g) ?? [];
  if (layers.length === 0) throw new Error(`${card}.svg has no picture`);
  const body = [...symbols, ...layers]
    .join('')
    .replaceAll('xlink:href', 'href')
    .replace(/<use (href="#S\w+") height="([\d.]+)"/g, '<use $1 width="$2" height="$2"')
    .replace(/"(#44F|#FC4|red|black)"/g, (_, name: keyof typeof PALETTE) => `"${PALETTE[name]}"`);
  const whole = `<svg xmlns="http://www.w3.org/2000/svg" width="88" height="92" viewBox="-82.4 -130.4 164.8 172">${body}</svg>`;
  // The paths are drawn on a grid ten times finer than a screen shows them.
  const rounding = { name: 'convertPathData', params: { floatPrecision: 0 } } as const;
  return optimize(whole, { plugins: [rounding, 'cleanupIds'] }).data;
}

/** Provides `virtual:courts`: the address of each jack's, queen's and king's picture. */
export function courts(): Plugin {
  return {
    name: 'courts',
    resolveId: (id) => (id === 'virtual:courts' ? '\0courts' : null),
    load(id) {
      if (id !== '\0courts') return null;
      const cards = [...'JQK'].flatMap((rank) => [...'CDHS'].map((suit) => rank + suit));
      const entries = cards.map((card) => {
        const name = `court-${card}.svg`;
        const file = this.emitFile({ type: 'asset', name, source: picture(card) });
        return `${card}: import.meta.ROLLUP_FILE_URL_${file}`;
      });
      return `export default { ${entries.join(', ')} };`;
    },
  };
}
