import type { Answer, SearchRequest, Update } from '../generated';
import { Background } from './background';

/** Most searches end sooner than a new worker would start, so a stale one gets this long. */
const GRACE_MS = 200;

interface Lane {
  background: Background;
  request?: SearchRequest;
  isWarming?: boolean;
  deadline?: ReturnType<typeof setTimeout>;
}

/** Answers the session's requests. Two lanes keep a hint from waiting behind a long verdict. */
export class Searches {
  readonly #lanes: Lane[] = [0, 1].map(() => ({
    background: new Background(() => this.onRecovery()),
  }));
  #waiting: SearchRequest[] = [];
  /** Tried again at the next update, not at once, which could loop for ever. */
  #failed: SearchRequest[] = [];

  constructor(
    private readonly onAnswer: (answer: Answer) => void,
    private readonly onFailure: (error: unknown) => void,
    /** A worker can be had again, after its download failed. */
    private readonly onRecovery: () => void,
  ) {}

  follow({ requests, pending }: Update) {
    const isWanted = (request: SearchRequest) => pending.includes(request.id);
    this.#waiting = [...this.#failed.splice(0), ...this.#waiting, ...requests].filter(isWanted);
    for (const lane of this.#lanes) {
      if (!lane.request || isWanted(lane.request)) continue;
      lane.deadline ??= setTimeout(() => {
        lane.background.stop();
        this.#free(lane);
      }, GRACE_MS);
    }
    this.#dispatch();
  }

  /** Starts a worker before it is needed, so that the first hint is as quick as the rest. */
  async warmUp() {
    const [lane] = this.#lanes;
    if (!lane || lane.request || lane.isWarming) return;
    lane.isWarming = true;
    // A search will meet the same failure, and report it.
    await lane.background
      .run({ name: 'warmUp', input: null }, { isQuiet: true })
      .catch(() => undefined);
    lane.isWarming = false;
    this.#dispatch();
  }

  #free(lane: Lane) {
    clearTimeout(lane.deadline);
    lane.request = lane.deadline = undefined;
    this.#dispatch();
  }

  #dispatch() {
    for (const lane of this.#lanes) {
      if (lane.request || lane.isWarming) continue;
      const request = (lane.request = this.#waiting.shift());
      if (!request) return;
      lane.background.run({ name: 'search', input: request }).then(
        (answer) => {
          this.#free(lane);
          this.onAnswer(answer);
        },
        (error) => {
          this.#failed.push(request);
          this.#free(lane);
          this.onFailure(error);
        },
      );
    }
  }
}
