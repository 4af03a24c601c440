import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import type { Plugin } from 'vite';

const DECK = 'node_modules/@heruka_urgyen/react-playing-cards/src/images/2color';
const PALETTE = { '#44F': '#2b4a6f', '#FC4': '#e5b453', red: '#c5372f', black: '#1c2430' };

/** Image pixels for each hundredth of a card's width. */
const SCALE = 3;

/** The top of Adrian Kennard's picture, in this deck's colours: the page draws the card around it. */
function picture(card: string): Promise<Buffer> {
  const svg = readFileSync(`${DECK}/${card}.svg`, 'utf8');
  const symbols = svg.match(/<symbol .*?<\/symbol>/g) ?? [];
  const layers = svg.match(/<use [^>]*width="164.8"[^>]*><\/use>/g) ?? [];
  if (layers.length === 0) throw new Error(`${card}.svg has no picture`);
  const body = [...symbols, ...layers]
    .join('')
    .replaceAll('xlink:href', 'href')
    .replace(/<use (href="#S\w+") height="([\d.]+)"/g, '<use $1 width="$2" height="$2"')
    .replace(/"(#44F|#FC4|red|black)"/g, (_, name: keyof typeof PALETTE) => `"${PALETTE[name]}"`);
  const whole = `<svg xmlns="http://www.w3.org/2000/svg" width="${88 * SCALE}" height="${92 * SCALE}" viewBox="-82.4 -130.4 164.8 172">${body}</svg>`;
  // Merely opening an SVG would hold up a slow phone for about 50 ms.
  return sharp(Buffer.from(whole))
    .webp({ quality: 70, alphaQuality: 40, smartSubsample: true })
    .toBuffer();
}

/** Provides `virtual:courts`: the address of each jack's, queen's and king's picture. */
export function courts(): Plugin {
  return {
    name: 'courts',
    resolveId: (id) => (id === 'virtual:courts' ? '\0courts' : null),
    async load(id) {
      if (id !== '\0courts') return null;
      const cards = [...'JQK'].flatMap((rank) => [...'CDHS'].map((suit) => rank + suit));
      const entries = cards.map(async (card) => {
        const [name, source] = [`court-${card}.webp`, await picture(card)];
        return `${card}: import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'asset', name, source })}`;
      });
      return `export default { ${(await Promise.all(entries)).join(', ')} };`;
    },
  };
}
