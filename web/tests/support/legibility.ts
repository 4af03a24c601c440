/**
 * Runs in the page, and lists what cannot be read or reached: text and controls that are cut off,
 * or that lie over each other or over a pile. What a scroll brings into view is within reach.
 */
export function illegible(lead: string | undefined): string[] {
  type Box = { left: number; top: number; right: number; bottom: number };
  type Thing = { name: string; element: Element; box: Box; kind: 'text' | 'control' | 'pile' };
  const SLACK_PX = 1.5;
  const SMALLEST_PILE_PX = 14;
  const BADGE_PX = 14;

  const faults = new Set<string>();
  const front = document.querySelector('dialog[open], .shade + .panel') ?? document.body;
  const all = (selector: string) => [...front.querySelectorAll(selector)];
  const nameOf = (node: Node) => `"${node.textContent?.trim().slice(0, 30)}"`;
  const plain = ({ left, top, right, bottom }: Box) => ({ left, top, right, bottom });
  const boxOf = (element: Element) => plain(element.getBoundingClientRect());
  const shared = (a: Box, b: Box) => ({
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const hasArea = (box: Box) => Math.min(box.right - box.left, box.bottom - box.top) > SLACK_PX;
  const isWithin = (box: Box, { left, top, right, bottom }: Box) =>
    Math.max(left - box.left, top - box.top, box.right - right, box.bottom - bottom) <= SLACK_PX;

  /** The boxes that cut off what is in an element, innermost first; null if it is not to be seen. */
  type Frame = { box: Box; scrolled: Box };
  const known = new Map<Element, Frame[] | null>();
  function framesOf(element: Element | null): Frame[] | null {
    const view = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
    if (!element) return [{ box: view, scrolled: view }];
    if (known.has(element)) return known.get(element) ?? null;
    const { overflowY, clipPath, visibility, display, position } = getComputedStyle(element);
    const isHidden = clipPath !== 'none' || visibility === 'hidden' || display === 'none';
    let frames = isHidden ? null : framesOf(position === 'fixed' ? null : element.parentElement);
    if (frames && overflowY !== 'visible') {
      const box = boxOf(element);
      const [left, top] = [box.left - element.scrollLeft, box.top - element.scrollTop];
      // Only a list may scroll sideways.
      const right = element.matches('ol') ? left + element.scrollWidth : box.right;
      const scrolled = { left, top, right, bottom: top + element.scrollHeight + 2 };
      frames = [{ box, scrolled: overflowY === 'auto' ? scrolled : box }, ...frames];
    }
    known.set(element, frames);
    return frames;
  }

  /** Adds the part of a thing that is in sight, and checks that all of it can be. */
  const things: Thing[] = [];
  function add(kind: Thing['kind'], name: string, element: Element, whole: Box) {
    const frames = framesOf(kind === 'text' ? element : element.parentElement);
    if (!frames || !framesOf(element) || !hasArea(whole)) return;
    let [box, reach] = [whole, whole];
    for (const frame of frames) {
      const isTooLow =
        kind === 'text' && frame.box.bottom - frame.box.top < whole.bottom - whole.top;
      if (isTooLow || !isWithin(reach, frame.scrolled)) faults.add(`${name} is cut off`);
      if (frame.scrolled !== frame.box) reach = frame.box;
      box = shared(box, frame.box);
    }
    if (hasArea(box)) things.push({ kind, name, element, box });
    return isWithin(whole, box);
  }

  const leading = lead ? document.querySelector(lead) : null;
  let isLeadSeen: boolean | undefined;
  const texts = document.createTreeWalker(front, NodeFilter.SHOW_TEXT);
  for (let node = texts.nextNode(); node; node = texts.nextNode()) {
    const [parent, range] = [node.parentElement, new Range()];
    // Behind a field lies an unseen copy of its text, which bears its marks.
    if (!parent || !node.textContent?.trim() || parent.closest('.field[aria-hidden]')) continue;
    range.selectNode(node);
    for (const line of range.getClientRects()) {
      // A font's box is taller than its letters.
      const box = { ...plain(line), top: line.top + line.height / 5 };
      box.bottom -= line.height / 5;
      const isSeen = add('text', nameOf(node), parent, box);
      if (leading?.contains(node)) isLeadSeen ??= isSeen;
      const holder = parent.closest('button, label, .next');
      if (isSeen && holder && !isWithin(box, boxOf(holder))) {
        faults.add(`${nameOf(node)} spills out of its control`);
      }
    }
  }
  if (lead && !isLeadSeen) faults.add(`the start of ${lead} is out of sight`);

  const boxes = 'button:not([data-card]), a, select, textarea, .status p, .bubble, .previews';
  for (const control of all(boxes)) {
    add('control', control.ariaLabel ?? nameOf(control), control, boxOf(control));
  }

  // The canvas draws a crown above the last card, and badges under the piles within reach.
  const last = document.querySelector<HTMLElement>('[data-last-card]')?.dataset.lastCard;
  const hasBadges = !!document.querySelector('p.bubble, [data-card][aria-pressed]');
  for (const pile of all('[data-card], [data-fold]')) {
    const [box, card] = [boxOf(pile), pile.getAttribute('data-card')];
    const width = box.right - box.left;
    if (card && width < SMALLEST_PILE_PX) faults.add('the piles are too small');
    if (card && card === last) box.top -= width * 0.2;
    if (card && hasBadges) box.bottom += BADGE_PX;
    add('pile', 'a pile', pile, box);
  }

  // Previews may lie over anything but the chosen pile and the targets that its name tells of.
  const chosen = document.querySelector('[data-card][aria-pressed]')?.ariaLabel ?? '';
  const isInPlay = ({ element, kind }: Thing) =>
    kind === 'pile' && !!element.ariaLabel && chosen.includes(element.ariaLabel.replace(/,.*/, ''));
  const floats = ({ element }: Thing) => !!element.closest('.previews');
  function mayMeet(a: Thing, b: Thing): boolean {
    if (floats(a) !== floats(b)) return !isInPlay(a) && !isInPlay(b);
    if (a.kind === 'pile' && (b.kind === 'pile' || b.element.matches('.next'))) return true;
    return a.kind === 'control' && a.element.contains(b.element);
  }
  things.forEach((a, index) => {
    for (const b of things.slice(index + 1)) {
      if (!hasArea(shared(a.box, b.box)) || mayMeet(a, b) || mayMeet(b, a)) continue;
      faults.add(`${a.name} overlaps ${b.name}`);
    }
  });
  return [...faults];
}
