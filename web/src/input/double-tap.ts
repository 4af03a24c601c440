// The first half of a double tap often changes what is under the finger: a sheet closes, a
// button is replaced, the row closes up. The second half was not aimed at what is there now.

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 28;
/** Piles can be narrower than that, so a tap this far away is meant for the pile next door. */
const NEXT_PILE_PX = 10;

interface Tap {
  x: number;
  y: number;
  time: number;
  control: Element | null;
  /** Where the pile that was pressed lay. */
  pile: DOMRect | undefined;
}

/** Swallows the second half of a double tap, unless it is on the same control as the first. */
export function ignoreDoubleTaps() {
  let first: Tap | undefined;
  let isSecond = false;

  function onPress(event: PointerEvent) {
    if (!event.isPrimary) return;
    const target = event.target as Element;
    const pile = target.closest('[data-card], [data-fold]')?.getBoundingClientRect();
    // Piles move, so even the same one is no longer where it was.
    const control = pile ? null : target.closest('button, label, a, input, textarea');
    // The picker's cards stay where they are, so quick taps on neighbours are all meant.
    const isPicking =
      !!target.closest('[data-picker]') && !!first?.control?.closest('[data-picker]');
    isSecond =
      !!first && !isPicking && repeats(event, first) && !(control && control === first.control);
    if (!isSecond) first = { x: event.x, y: event.y, time: event.timeStamp, control, pile };
  }

  /** A long press counts from its end, and a drag from where it ended. */
  function onRelease({ x, y, timeStamp: time }: PointerEvent) {
    if (first && !isSecond) first = { ...first, x, y, time };
  }

  function swallow(event: MouseEvent) {
    // A click from the keyboard or a screen reader belongs to no press.
    if (!isSecond || (event.type === 'click' && event.detail === 0)) return;
    event.stopImmediatePropagation();
    event.preventDefault();
    if (event.type === 'click') isSecond = false;
  }

  addEventListener('pointerdown', onPress, true);
  addEventListener('pointerup', onRelease, true);
  for (const type of ['pointerdown', 'mousedown', 'pointerup', 'click'] as const) {
    addEventListener(type, swallow, true);
  }
}

function repeats({ x, y, button, timeStamp }: PointerEvent, first: Tap): boolean {
  const { pile } = first;
  const isBeside = pile && (x < pile.left || x > pile.right || y < pile.top || y > pile.bottom);
  const isNear = Math.hypot(x - first.x, y - first.y) <= (isBeside ? NEXT_PILE_PX : DOUBLE_TAP_PX);
  return button === 0 && isNear && timeStamp - first.time <= DOUBLE_TAP_MS;
}
