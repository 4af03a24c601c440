// Where the piles go. Lengths in capitals are in card widths.

export const HEIGHT = 1.4;
const GAP = 0.1;
const LINE_GAP = 0.24;
const ROOMY_LINE_GAP = 0.4;
/** Crowns, signs and arrows stand this far above a card. */
const HEADROOM = 0.22;
const FOLD = 0.31;
/** A point this near a pile is on it, unless it is nearer to another. */
const MARGIN = 0.25;

const FEWEST_COLUMNS = 4;
const WIDEST_PX = 156;
const WIDEST_WRAPPED_PX = 132;
/** Cards this wide are not made wider at the price of another line. */
const AMPLE_PX = 96;
/** One unbroken line is worth cards this much smaller. */
const ONE_LINE_WORTH = 0.72;

/** An overlapped card shows this much of itself, which is enough for its rank and suit. */
export const STRIP = 0.26;
const NARROWEST_STRIP_PX = 15;
/** Cards are overlapped sooner than made smaller than this. */
const OVERLAPPED_PX = 84;

export interface Point {
  x: number;
  y: number;
}

/** How many piles of the lines above and below are copied, folded, beside each line. */
export interface Span {
  before: number;
  after: number;
}

export interface Layout {
  /** A card's width in pixels. */
  card: number;
  /** How much of that shows, which is less if the cards overlap. */
  strip: number;
  fold: number;
  span: Span;
  columns: number;
  lines: number;
  origin: Point;
  pitch: Point;
}

/** A folded copy of the pile at `place`, by its top left corner. */
export interface Fold extends Point {
  place: number;
  /** Neighbouring folds slant opposite ways. */
  isOdd: boolean;
}

const gutter = (folds: number) => (folds > 0 ? folds * FOLD + GAP : 0);

/**
 * The largest cards that fit `count` piles into the area, in lines that read left to right.
 * `lineLength` sets the piles in a line, whatever would fit best.
 */
export function arrange(
  count: number,
  width: number,
  height: number,
  span: Span,
  lineLength?: number | null,
): Layout {
  const places = Math.max(count, 1);
  const across = (columns: number, lines: number) =>
    columns * (1 + GAP) - GAP + (lines > 1 ? gutter(span.before) + gutter(span.after) : 0);
  const fit = (columns: number) => {
    const lines = Math.ceil(places / columns);
    const widest = lines > 1 ? WIDEST_WRAPPED_PX : WIDEST_PX;
    const tallest = height / (lines * (HEIGHT + LINE_GAP) + HEADROOM);
    return { columns, lines, card: Math.min(width / across(columns, lines), tallest, widest) };
  };

  const oneLine = fit(places);
  let best = oneLine;
  for (let columns = places - 1; columns >= FEWEST_COLUMNS; columns--) {
    const tried = fit(columns);
    const isWorthIt = best.card < AMPLE_PX || tried.lines === best.lines;
    if (tried.card > best.card && isWorthIt) best = tried;
  }
  if (oneLine.card >= best.card * ONE_LINE_WORTH) best = oneLine;
  if (lineLength) best = fit(Math.min(lineLength, places));

  const { columns, lines } = best;
  const card = Math.max(Math.floor(best.card), 1);
  const down = Math.min((height - card * HEADROOM) / lines, card * (HEIGHT + ROOMY_LINE_GAP));
  const indent = lines > 1 ? card * gutter(span.before) : 0;
  const left = (width - card * across(columns, lines)) / 2 + indent;
  const top = (height - down * (lines - 1) - card * (HEIGHT + LINE_GAP - HEADROOM)) / 2;
  return {
    card,
    strip: card,
    fold: Math.floor(card * FOLD),
    span,
    columns,
    lines,
    origin: { x: left, y: top },
    pitch: { x: card * (1 + GAP), y: down },
  };
}

/** The whole row on one line, overlapped where it must be, if there is room for that. */
export function arrangeInLine(count: number, width: number, height: number, span: Span) {
  const side = arrange(count, width, height, span, Math.max(count, 1));
  const card = Math.floor(
    Math.min(OVERLAPPED_PX, width / ((count - 1) * STRIP + 1), height / (HEIGHT + 2 * LINE_GAP)),
  );
  const step = (width - card) / (count - 1);
  if (count < 2 || step >= card) return side;
  if (step < NARROWEST_STRIP_PX) return;
  const origin = { x: 0, y: (height - card * HEIGHT) / 2 };
  return { ...side, card, strip: step, origin, pitch: { x: step, y: height } };
}

/** The top left corner of a place. */
export function spot({ columns, origin, pitch }: Layout, place: number): Point {
  return {
    x: Math.round(origin.x + (place % columns) * pitch.x),
    y: Math.round(origin.y + Math.floor(place / columns) * pitch.y),
  };
}

/** The bottom right corner of all the places and folds. */
export function extentOf(layout: Layout): Point {
  const { x, y } = spot(layout, layout.columns * layout.lines - 1);
  return { x: x + layout.card * (1 + gutter(layout.span.after)), y: y + layout.card * HEIGHT };
}

/** Every place where a fold can lie beside a line, whether the row has a pile for it or not. */
export function foldsBeside(layout: Layout, line: number): Fold[] {
  const { card, fold, span, columns } = layout;
  const [first, last] = [line * columns, (line + 1) * columns - 1];
  const [{ x: left, y }, gap] = [spot(layout, first), Math.round(card * GAP)];
  const right = spot(layout, last).x + card;
  const before = Array.from({ length: span.before }, (_, i) => {
    return { place: first - 1 - i, x: left - gap - (i + 1) * fold, y, isOdd: i % 2 === 1 };
  });
  const after = Array.from({ length: span.after }, (_, i) => {
    return { place: last + 1 + i, x: right + gap + i * fold, y, isOdd: i % 2 === 0 };
  });
  return [...before, ...after];
}

/** The folds of a row of `count` piles. */
export function foldsOf(layout: Layout, count: number): Fold[] {
  const length = Math.ceil(count / layout.columns);
  return Array.from({ length }, (_, line) => foldsBeside(layout, line))
    .flat()
    .filter(({ place }) => place >= 0 && place < count);
}

/** The place whose pile, or a fold of it, is under a point. */
export function placeAt(layout: Layout, count: number, point: Point): number | undefined {
  const outside = (at: number, from: number, length: number) =>
    Math.max(from - at, at - from - length, 0);
  const away = ({ x, y }: Point, width: number) =>
    Math.hypot(outside(point.x, x, width), outside(point.y, y, layout.card * HEIGHT));
  const piles = Array.from({ length: count }, (_, place) => {
    const width = place === count - 1 ? layout.card : layout.strip;
    return { place, away: away(spot(layout, place), width) };
  });
  const folds = foldsOf(layout, count).map((fold) => ({ ...fold, away: away(fold, layout.fold) }));
  const [nearest] = [...piles, ...folds].sort((a, b) => a.away - b.away);
  return nearest && nearest.away <= layout.card * MARGIN ? nearest.place : undefined;
}
