// What the page fetches after it has started: it says when that is slow, and retries what fails.
import { text } from './engine/words';

/** A shorter wait goes unmentioned. */
const MOMENT_MS = 700;
const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 8000;

type Attempt<Result = unknown> = () => Promise<Result>;

export class DownloadError extends Error {}

/** Repeats an attempt that has just failed, until it succeeds. */
export async function retry<Result>(attempt: Attempt<Result>): Promise<Result> {
  for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
    await new Promise((resume) => {
      addEventListener('online', resume, { once: true });
      setTimeout(resume, pause);
    });
    try {
      return await attempt();
    } catch {
      // The player has been told already.
    }
  }
}

class Downloads {
  #slow = $state(0);
  #failed: Attempt[] = $state.raw([]);
  #isDismissed = $state(false);

  get isSlow(): boolean {
    return this.#slow > 0;
  }

  get hasFailed(): boolean {
    return this.#failed.length > 0 && !this.#isDismissed;
  }

  dismiss = () => (this.#isDismissed = true);

  /** Waits for a download, and says so if that takes more than a moment. */
  async announce<Result>(download: Promise<Result>): Promise<Result> {
    let isSlow = false;
    const timer = setTimeout(() => {
      isSlow = true;
      this.#slow++;
    }, MOMENT_MS);
    return download.finally(() => {
      clearTimeout(timer);
      if (isSlow) this.#slow--;
    });
  }

  /** As `announce`. A failure is a `DownloadError`, and the page warns until `again` succeeds. */
  async wait<Result>(download: Promise<Result>, again: Attempt): Promise<Result> {
    try {
      return await this.announce(download);
    } catch (cause) {
      void this.#recover(again);
      throw new DownloadError(text('page-not-downloaded'), { cause });
    }
  }

  async #recover(again: Attempt) {
    this.#isDismissed = false;
    if (this.#failed.includes(again)) return;
    this.#failed = [...this.#failed, again];
    await retry(again);
    this.#failed = this.#failed.filter((other) => other !== again);
  }
}

export const downloads = new Downloads();
