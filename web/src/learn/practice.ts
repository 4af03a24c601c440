import type { Practice, Start } from '../generated';

export const FIRST_LESSON: Start = { lesson: 'slide-and-leap' };

/** Whether the view's link opens this very practice, and not just a game of its cards. */
export function hasOwnLink(practice: Practice | null): boolean {
  return practice?.kind === 'lesson' || practice?.kind === 'puzzle';
}
