import type { Start } from '../generated';

export const FIRST_LESSON: Start = { lesson: 'slide-and-leap' };
