import { devicePixelRatio } from 'svelte/reactivity/window';
import { readPalette, type Palette } from './pen';

/** What was painted in one style must be painted again in another. */
export interface Style {
  palette: Palette;
  /** Device pixels in a CSS pixel. */
  density: number;
}

/** An iPhone refuses a larger canvas than 4096 by 4096. */
const MOST_PIXELS = 15_000_000;

let changes = $state(0);
const noteChange = () => changes++;
// The colours are the page's, which follow the system and the root's theme and classes.
for (const query of ['(prefers-color-scheme: dark)', '(forced-colors: active)']) {
  matchMedia(query).addEventListener('change', noteChange);
}
new MutationObserver(noteChange).observe(document.documentElement, { attributes: true });
// A phone may empty its canvases to free memory, above all while the page is hidden.
document.addEventListener('contextrestored', noteChange, true);
document.addEventListener('visibilitychange', noteChange);
// The small fonts, which begin at U+0, have all that a card says. Without them a system one stays.
document.fonts.forEach((font) => {
  if (/^U\+0+-/.test(font.unicodeRange)) font.load().then(noteChange, () => undefined);
});

/** How far the page is pinched, rounded up so that a pinch repaints seldom. */
const pinch = () => Math.ceil((visualViewport?.scale ?? 1) - 0.05) || 1;
let zoom = $state(pinch());
visualViewport?.addEventListener('resize', () => (zoom = pinch()));

/** It changes with the style, and is reactive. */
export const styleKey = () => [changes, zoom, devicePixelRatio.current].join();

let known: (Style & { key: string }) | undefined;

/** `probe` is any element on the page whose own colour does not matter. */
export function styleFor(probe: HTMLElement): Style {
  const key = styleKey();
  if (key === known?.key) return known;
  const { clientWidth, clientHeight } = document.documentElement;
  const most = Math.sqrt(MOST_PIXELS / (clientWidth * clientHeight));
  const ratio = window.devicePixelRatio;
  const density = Math.max(ratio, Math.min(ratio * zoom, most));
  known = { key, density, palette: readPalette(probe) };
  return known;
}
