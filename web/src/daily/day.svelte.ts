import { today } from '../calendar';

const MINUTE_MS = 60_000;

function minutesToMidnight(): number {
  const now = new Date();
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  return Math.ceil((midnight.getTime() - now.getTime()) / MINUTE_MS);
}

/** The player's day, which turns at their midnight. */
class Day {
  date = $state(today());
  minutesLeft = $state(minutesToMidnight());
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** Reads the clock now and on each minute. Timers stop in a hidden page, so call it on return. */
  watch = () => {
    this.date = today();
    this.minutesLeft = minutesToMidnight();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.watch, MINUTE_MS - (Date.now() % MINUTE_MS));
  };
}

export const day = new Day();
