import { IS_EMBEDDED } from '../embed/embedded';
import type { Practice } from '../generated';

/** An embedded lesson or puzzle is all that there is. A mistake has its review behind it. */
export function canLeave(practice: Practice): boolean {
  return !IS_EMBEDDED || practice.kind === 'mistake';
}
