// The first half of a double tap often changes what is under the finger: a sheet closes, a
// button is replaced, the row closes up. The second half was not aimed at what is there now.

const ECHO_MS = 400;
const ECHO_PX = 28;
const CONTROLS = 'button, label, a, input, textarea';

type Moment = ReturnType<typeof momentOf>;

function momentOf({ clientX, clientY, timeStamp }: PointerEvent) {
  return { clientX, clientY, timeStamp };
}

/** Swallows the second half of a double tap, unless it is on the same control as the first. */
export function ignoreEchoes() {
  let last: { at: Moment; control: Element | null } | undefined;
  let isEcho = false;

  function onPress(event: PointerEvent) {
    const target = event.target as Element;
    // Piles move, so even the same one is no longer where it was.
    const control = target.closest('[data-table]') ? null : target.closest(CONTROLS);
    isEcho = !!last && follows(event, last.at) && !(control && control === last.control);
    if (!isEcho) last = { at: momentOf(event), control };
  }

  /** A long press counts from its end, and a drag from where it ended. */
  function onRelease(event: PointerEvent) {
    if (last && !isEcho) last.at = momentOf(event);
  }

  function swallow(event: Event) {
    // A click from the keyboard or a screen reader belongs to no press.
    if (!isEcho || (event.type === 'click' && (event as MouseEvent).detail === 0)) return;
    event.stopImmediatePropagation();
    event.preventDefault();
    if (event.type === 'click') isEcho = false;
  }

  addEventListener('pointerdown', onPress, true);
  addEventListener('pointerup', onRelease, true);
  for (const type of ['pointerdown', 'mousedown', 'pointerup', 'click']) {
    addEventListener(type, swallow, true);
  }
}

function follows(press: PointerEvent, earlier: Moment): boolean {
  const away = Math.hypot(press.clientX - earlier.clientX, press.clientY - earlier.clientY);
  return press.button === 0 && press.timeStamp - earlier.timeStamp <= ECHO_MS && away <= ECHO_PX;
}
