import { IS_EMBEDDED } from '../embed/embedded';
import type { Practice } from '../generated';

/** Whether the view's link opens this very practice, and not just a game of its cards. */
export function hasOwnLink(practice: Practice | null): boolean {
  return practice?.kind === 'lesson' || practice?.kind === 'puzzle';
}

/** An embedded lesson or puzzle is all that there is. A mistake has its review behind it. */
export function canLeave(practice: Practice): boolean {
  return !IS_EMBEDDED || practice.kind === 'mistake';
}
