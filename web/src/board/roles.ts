import type { Role } from '../generated';

/** The white shape on each role's sign, which is 20 by 20. */
export const ROLE_SHAPES: Record<Role, string> = {
  sweeper: 'M10 2.8l2.1 4.6 5 .6-3.7 3.4 1 5L10 13.9l-4.4 2.5 1-5L2.9 8l5-.6z',
  behind: 'M0 5l5-5h4L0 9zM0 14L14 0h4L0 18zM3 20L20 3v4L7 20zM12 20l8-8v4l-4 4z',
  stranded: 'M8.4 3.8h3.2l-.5 7.8H8.9zM8.5 13.2h3v3h-3z',
};
