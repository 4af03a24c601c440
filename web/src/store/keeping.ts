import { IS_EMBEDDED } from '../embed/embedded';

let answer: Promise<boolean> | undefined;

/**
 * Asks the browser not to clear the site's storage, and says whether it agreed. Firefox puts the
 * question to the player, so it is asked once a visit, and only when there is something to keep.
 */
export function askToKeep(): Promise<boolean> {
  if (IS_EMBEDDED) return Promise.resolve(true);
  // There is no `storage` without HTTPS.
  answer ??= navigator.storage?.persist().catch(() => false) ?? Promise.resolve(false);
  return answer;
}
