/** Moves the focus without scrolling. A frame never takes it from the page around it. */
export function focus(element: Element | null | undefined) {
  const isOurs = self === top || document.hasFocus();
  if (isOurs && element instanceof HTMLElement) element.focus({ preventScroll: true });
}

/** Focusing forces a layout, so this waits for the frame, which needs one. Returns what cancels it. */
export function focusSoon(element: Element): () => void {
  const frame = requestAnimationFrame(() => focus(element));
  return () => cancelAnimationFrame(frame);
}

/**
 * When the focused control vanishes or is disabled, and nothing else takes the focus, it goes to
 * the table if that can be played, or else to what held the control.
 */
export function rescueFocus() {
  /** What had the focus last, and its ancestors. */
  let path: Element[] = [];
  const isGone = (element: Element) => !element.isConnected || element.matches(':disabled');

  function rescue(lost: Element[]) {
    const { activeElement, body } = document;
    if (activeElement && activeElement !== body && !isGone(activeElement)) return;
    const isCovered = document.querySelector('dialog[open]');
    const pile = !isCovered && document.querySelector('[data-playable] [tabindex="0"]');
    const heir = pile || lost.find((element) => !isGone(element));
    if (!heir || heir === body) return;
    if (!heir.hasAttribute('tabindex')) heir.setAttribute('tabindex', '-1');
    focus(heir);
  }

  addEventListener('focusin', (event) => {
    path = event.composedPath().filter((node) => node instanceof Element);
  });
  new MutationObserver(() => {
    if (!path[0] || !isGone(path[0])) return;
    const lost = path.splice(0);
    requestAnimationFrame(() => rescue(lost));
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ['disabled'] });
}
