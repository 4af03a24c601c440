// One frame of the table.
import type { Card } from '../../generated';
import type { Drawing, Face } from '../drawings';
import { extentOf, type Layout, type Point } from '../layout';
import type { Sight } from '../motion';
import { paintArrow, type PlacedArrow } from './arrows';
import { paintCloth } from './cloth';
import { EDGE } from './face';
import { paintMoves } from './moves';
import type { Pen } from './pen';
import { paintBadge } from './pile';
import { Sprites, type Sprite } from './sprites';
import type { Style } from './style.svelte';

export interface Scene {
  layout: Layout;
  row: Drawing[];
  arrows: PlacedArrow[];
  stock: number;
  isPlain: boolean;
  /** The pile under the mouse. */
  hovered: Card | undefined;
}

const LAYERS = { gone: 0, row: 1, flying: 3, held: 4 };
/** In hundredths of a card's width. */
const LIFT = 5;

const standsOut = ({ glow, hasCursor }: Face) => !!(glow || hasCursor);

export class Painter {
  /** The last look of every pile, as one that is covered stays in sight for a moment. */
  readonly #faces = new Map<Card, Face>();
  /** They end with their table, or a slow first frame would show the last game's marks. */
  readonly #sprites = new Map<Card, Sprite>();

  readonly #cloth = document.createElement('canvas');
  #clothShows: [Scene, Style] | undefined;

  constructor(private readonly redraw: () => void) {}

  /** `corner` is the table's, on the canvas. Gives whether the next frame will be different. */
  paint(pen: Pen, corner: Point, style: Style, scene: Scene, sights: Sight[]): boolean {
    const { layout, row, isPlain, hovered } = scene;
    const { palette, density } = style;
    const isOverlapped = layout.strip < layout.card;
    const kind = isOverlapped ? 'edge' : isPlain ? 'plain' : 'full';
    const sprites = new Sprites(this.#sprites, style, layout.card, kind, this.redraw);
    const drawings = new Map(row.map((drawing) => [drawing.face.card, drawing]));
    for (const { face } of row) this.#faces.set(face.card, face);

    const piles = sights.flatMap((sight) => {
      const face = this.#faces.get(sight.card);
      if (!face || sight.opacity === 0) return [];
      return {
        sight,
        face,
        layer: LAYERS[sight.layer] + Number(standsOut(face) && !isOverlapped) / 2,
      };
    });

    // Whole device pixels keep a pile at rest sharp.
    const [left, top] = [Math.round(corner.x * density), Math.round(corner.y * density)];
    pen.resetTransform();
    pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
    pen.drawImage(this.#clothOf(scene, style), left, top);
    pen.fillStyle = palette.glow;
    const badges: [Drawing, DOMMatrix, number][] = [];
    for (const { sight, face } of piles.sort((a, b) => a.layer - b.layer)) {
      const drawing = drawings.get(face.card);
      const moves = drawing?.moves ?? [];
      const isHovered = face.card === hovered && moves.length > 0;
      const isLifted = isHovered || face.glow === 'hint' || face.glow === 'chosen';
      // An overlapped card can't come to the front without hiding others, so it rises further.
      const rise = isOverlapped && standsOut(face) ? 3 * LIFT : isLifted ? LIFT : 0;
      const unit = (sight.width * density) / 100;
      const [x, y] = [Math.round(sight.x * density), Math.round(sight.y * density)];
      pen.setTransform(1, 0, 0, 1, left + x, top + y);
      pen.rotate((sight.tilt * Math.PI) / 180);
      pen.globalAlpha = sight.opacity;
      const sprite = sprites.of(face, sight.isMoving);
      if (!sprite) continue;
      const { image, margin, width } = sprite;
      const scale = (sight.width * density) / width;
      const [edge, lift] = [-margin * scale, Math.round(rise * unit)];
      pen.drawImage(image, edge, edge - lift, image.width * scale, image.height * scale);
      pen.scale(unit, unit);
      if (isOverlapped) pen.translate(EDGE - 50, 0);
      if (drawing?.badge) badges.push([drawing, pen.getTransform(), 100 / sight.width]);
      if (moves.length > 0) paintMoves(pen, moves, kind);
    }
    pen.globalAlpha = 1;
    const isMoving = sights.some((sight) => sight.isMoving);
    pen.setTransform(density, 0, 0, density, left, top);
    if (!isMoving) for (const arrow of scene.arrows) paintArrow(pen, palette, layout, arrow);
    // No arrow may hide a badge.
    for (const [drawing, transform, pixel] of badges) {
      pen.setTransform(transform);
      paintBadge(pen, drawing, palette, pixel);
    }
    return sprites.isBehind || isMoving;
  }

  #clothOf(scene: Scene, style: Style): HTMLCanvasElement {
    const [cloth, { layout, row, stock }] = [this.#cloth, scene];
    if (this.#clothShows?.[0] === scene && this.#clothShows[1] === style) return cloth;
    this.#clothShows = [scene, style];
    const { x, y } = extentOf(layout);
    Object.assign(cloth, { width: x * style.density + 1, height: y * style.density + 1 });
    const pen = cloth.getContext('2d');
    pen?.scale(style.density, style.density);
    if (pen) paintCloth(pen, style.palette, layout, row, stock);
    return cloth;
  }
}
