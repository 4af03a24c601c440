import { capitalised } from './words';

/** What went wrong, as a clause. */
export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message || error.name : String(error);
}

/** What went wrong, as a sentence. */
export function explained(error: unknown): string {
  return capitalised(causeOf(error)).replace(/(?<![.!?])$/, '.');
}
