// Each pile is painted once and then copied, so that a frame with 52 in flight costs little.
import courts from 'virtual:courts';
import type { Card } from '../../generated';
import type { Face } from '../drawings';
import { HEIGHT } from '../layout';
import { paintPile, reachOf, type FaceKind } from './pile';
import type { Style } from './style.svelte';

/** No pile is painted once a frame has taken this long, but for one. The rest wait their turn. */
const PATIENCE_MS = 6;

export interface Sprite {
  image: HTMLCanvasElement;
  /** The card's width in the image, and the margin around it. */
  width: number;
  margin: number;
  look: string;
  style: Style;
}

const pictures = new Map<Card, HTMLImageElement>();

/** One frame's sprites. */
export class Sprites {
  /** Whether any is out of date or missing, for lack of time. */
  isBehind = false;
  #deadline = performance.now() + PATIENCE_MS;
  #hasPainted = false;

  constructor(
    private readonly sprites: Map<Card, Sprite>,
    private readonly style: Style,
    private readonly cardWidth: number,
    private readonly kind: FaceKind,
    private readonly redraw: () => void,
  ) {}

  /** A pile in flight can do with a sprite of the wrong size. */
  of(face: Face, isMoving: boolean): Sprite | undefined {
    const { sprites, style, cardWidth, kind } = this;
    const court = kind === 'full' ? this.#court(face.card) : undefined;
    const look = [...Object.values(face), kind, !court].join();
    const [old, width] = [sprites.get(face.card), cardWidth * style.density];
    if (old?.look === look && old.style === style && (isMoving || old.width === width)) return old;
    if (this.#hasPainted && performance.now() > this.#deadline) {
      this.isBehind = true;
      return old;
    }

    this.#hasPainted = true;
    const image = old?.image ?? document.createElement('canvas');
    const margin = Math.ceil(reachOf(face, cardWidth) * style.density);
    image.width = Math.ceil(width) + 2 * margin;
    image.height = Math.ceil(width * HEIGHT) + 2 * margin;
    const pen = image.getContext('2d');
    if (!pen) return;
    pen.setTransform(width / 100, 0, 0, width / 100, margin, margin);
    paintPile(pen, face, { palette: style.palette, kind, pixel: 100 / cardWidth, court });
    const sprite = { image, width, margin, look, style };
    sprites.set(face.card, sprite);
    return sprite;
  }

  #court(card: Card): HTMLImageElement | undefined {
    if (!courts[card]) return;
    const picture = pictures.get(card) ?? Object.assign(new Image(), { src: courts[card] });
    pictures.set(card, picture);
    if (picture.complete) return picture.naturalWidth > 0 ? picture : undefined;
    picture.onload = this.redraw;
  }
}
