// Where the piles go. Lengths in capitals are in card widths.

export const HEIGHT = 1.4;
const GAP = 0.1;
const LINE_GAP = 0.24;
const ROOMY_LINE_GAP = 0.4;
/** Each line but the first begins with a folded copy of the piles that end the line above. */
export const PLEATS = 3;
const PLEAT = 0.31;
const GUTTER = PLEATS * PLEAT + GAP;

const WIDEST_PX = 156;
const WIDEST_WRAPPED_PX = 132;
/** Cards this wide are not made wider at the price of another line. */
const AMPLE_PX = 96;
/** One unbroken line is worth cards this much smaller. */
const ONE_LINE_WORTH = 0.72;

export interface Point {
  x: number;
  y: number;
}

export interface Layout {
  /** A card's width in pixels. */
  card: number;
  pleat: number;
  columns: number;
  lines: number;
  origin: Point;
  pitch: Point;
}

/** The largest cards that fit `count` piles into the area, in lines that read left to right. */
export function arrange(count: number, width: number, height: number): Layout {
  const places = Math.max(count, 1);
  const across = (columns: number, lines: number) =>
    columns * (1 + GAP) - GAP + (lines > 1 ? GUTTER : 0);
  const fit = (columns: number) => {
    const lines = Math.ceil(places / columns);
    const widest = lines > 1 ? WIDEST_WRAPPED_PX : WIDEST_PX;
    const tallest = height / (lines * (HEIGHT + LINE_GAP));
    return { columns, lines, card: Math.min(width / across(columns, lines), tallest, widest) };
  };

  const oneLine = fit(places);
  let best = oneLine;
  for (let columns = places - 1; columns > PLEATS; columns--) {
    const tried = fit(columns);
    const isWorthIt = best.card < AMPLE_PX || tried.lines === best.lines;
    if (tried.card > best.card && isWorthIt) best = tried;
  }
  if (oneLine.card >= best.card * ONE_LINE_WORTH) best = oneLine;

  const { columns, lines } = best;
  const card = Math.max(Math.floor(best.card), 1);
  const down = Math.min(height / lines, card * (HEIGHT + ROOMY_LINE_GAP));
  const left = (width - card * across(columns, lines)) / 2 + (lines > 1 ? card * GUTTER : 0);
  const top = (height - down * (lines - 1) - card * (HEIGHT + LINE_GAP / 2)) / 2;
  return {
    card,
    pleat: Math.round(card * PLEAT),
    columns,
    lines,
    origin: { x: left, y: top },
    pitch: { x: card * (1 + GAP), y: down },
  };
}

/** The top left corner of a place. */
export function spot({ columns, origin, pitch }: Layout, place: number): Point {
  return {
    x: Math.round(origin.x + (place % columns) * pitch.x),
    y: Math.round(origin.y + Math.floor(place / columns) * pitch.y),
  };
}

/** The top left corner of a place's folded copy, if it has one. */
export function pleatSpot(layout: Layout, place: number, count: number): Point | undefined {
  const back = layout.columns - (place % layout.columns);
  if (back > PLEATS || place + back >= count) return;
  const { x, y } = spot(layout, place + back);
  return { x: x - Math.round(layout.card * GAP) - back * layout.pleat, y };
}

/** How far a point is from the middle of a place or its folded copy, in card widths. */
export function distanceTo(layout: Layout, place: number, count: number, point: Point): number {
  const from = (corner: Point | undefined, width: number) =>
    corner
      ? Math.hypot(
          point.x - corner.x - width / 2,
          (point.y - corner.y - (layout.card * HEIGHT) / 2) / HEIGHT,
        )
      : Infinity;
  const toPleat = from(pleatSpot(layout, place, count), layout.pleat);
  return Math.min(from(spot(layout, place), layout.card), toPleat) / layout.card;
}
