import { look } from '../../store/preferences.svelte';
import { readPalette, type Palette } from './pen';

/** What was painted in one style must be painted again in another. */
export interface Style {
  palette: Palette;
  /** Device pixels in a screen pixel. */
  density: number;
}

const darkness = matchMedia('(prefers-color-scheme: dark)');
let outsideChanges = $state(0);
const noteChange = () => outsideChanges++;
darkness.addEventListener('change', noteChange);
// A phone may empty its canvases to free memory, above all while the page is hidden.
document.addEventListener('contextrestored', noteChange, true);
document.addEventListener('visibilitychange', noteChange);
// The small fonts, which begin at U+0, have all that a card says. Without them a system one stays.
document.fonts.forEach((font) => {
  if (/^U\+0+-/.test(font.unicodeRange)) font.load().then(noteChange, () => undefined);
});

/** It changes with the style, and is reactive. */
export const styleKey = () => [look.theme, look.fourColours, outsideChanges].join();

let known: (Style & { key: string }) | undefined;

/** `probe` is any element on the page whose own colour does not matter. */
export function styleFor(probe: HTMLElement): Style {
  const [key, density] = [styleKey(), devicePixelRatio];
  if (key === known?.key && density === known.density) return known;
  known = { key, density, palette: readPalette(probe) };
  return known;
}
