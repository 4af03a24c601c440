// What the table's canvas shows, read from its pixels.
import type { Card } from '../../src/generated';
import type { Player } from './player.ts';

/** Part of a pile: left, top, right and bottom, in hundredths of its width and then in pixels. */
type Part = { hundredths: number[]; pixels?: number[] };

const WHOLE = { hundredths: [0, 0, 100, 140] };
const UNDER = { hundredths: [0, 148, 100, 160] };
const ABOVE = { hundredths: [30, -14, 70, -2] };
/** A ring between two piles could be either's, so it must show above as well. */
const AROUND = [
  { hundredths: [0, 60, 0, 70], pixels: [-8, 0, 0, 0] },
  { hundredths: [100, 60, 100, 70], pixels: [0, 0, 8, 0] },
  { hundredths: [20, -5, 30, 0], pixels: [0, -8, 0, 0] },
];

/** The piles, from left to right, that have a colour in each of these parts. */
function pilesWith({ page }: Player, colour: string, parts: Part[]): Promise<Card[]> {
  return page.locator('[data-table] canvas').evaluate(
    (canvas: HTMLCanvasElement, { colour, parts }) => {
      canvas.style.color = colour;
      const wanted = `${getComputedStyle(canvas).color.match(/\d+/g)},255`;
      const [pen, corner] = [canvas.getContext('2d'), canvas.getBoundingClientRect()];
      const has = (pile: Element, { hundredths, pixels = [] }: Part) => {
        const { x, y, width } = pile.getBoundingClientRect();
        const [left = 0, top = 0, right = 0, bottom = 0] = hundredths.map((share, side) => {
          const from = side % 2 ? y - corner.y : x - corner.x;
          return (from + (share * width) / 100 + (pixels[side] ?? 0)) * devicePixelRatio;
        });
        const data = pen?.getImageData(left, top, right - left, bottom - top).data ?? [];
        return [...data].some((_, at) => at % 4 === 0 && `${data.slice(at, at + 4)}` === wanted);
      };
      return [...document.querySelectorAll<HTMLElement>('[data-card]')]
        .filter((pile) => parts.every((part) => has(pile, part)))
        .map((pile) => pile.dataset.card ?? '');
    },
    { colour, parts },
  );
}

/** The piles that are drawn in each way. With `waits`, once the table is at rest. */
export function pictureOf(player: Player, waits = true) {
  const read = (colour: string, parts: Part[]) => async () => {
    if (waits) await player.rest();
    return pilesWith(player, colour, parts);
  };
  return {
    advised: read('var(--glow)', AROUND),
    aimed: read('var(--aim)', AROUND),
    cursor: read('var(--ink)', AROUND),
    ringed: (colour: string) => read(colour, AROUND),
    arrows: read('var(--glow)', [UNDER]),
    pointedAt: read('var(--glow)', [{ hundredths: [45, 4, 55, 9] }]),
    crowned: read('var(--card-last)', [ABOVE]),
    inked: (colour: string) => read(colour, [WHOLE])(),
  };
}
