import { downloads } from '../downloads.svelte';
import { language } from '../engine/language';
import type { Greeting, Jobs, Job, Reply } from './jobs';

/** Gives the worker once its script and its WebAssembly have come. */
function startWorker(): Promise<Worker> {
  return new Promise((resolve, reject) => {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    const fail = () => {
      worker.terminate();
      reject(new Error('the worker did not start'));
    };
    worker.onerror = fail;
    worker.onmessage = ({ data }: MessageEvent<Greeting>) =>
      data.isReady ? resolve(worker) : fail();
  });
}

/** A Web Worker that starts when it is needed, and does one job at a time. */
export class Background {
  #starting: Promise<Worker> | undefined;
  #words = '';

  /** `onRecovery` hears that a worker can be had again, after its download failed. */
  constructor(private readonly onRecovery?: () => void) {}

  /** A job that nobody waits for, `isQuiet`, does not report a slow or failed download. */
  async run<Name extends keyof Jobs>(
    job: Job<Name>,
    { onProgress, isQuiet }: { onProgress?: (share: number) => void; isQuiet?: boolean } = {},
  ): Promise<Jobs[Name]['output']> {
    const starting = (this.#starting ??= startWorker());
    const started = isQuiet ? starting : downloads.wait(starting, this.#tryAgain);
    return new Promise((resolve, reject) => {
      const fail = (error: unknown) => {
        if (starting !== this.#starting) return;
        // After a failure its WebAssembly may be missing or broken.
        this.stop();
        reject(error);
      };
      started.then((worker) => {
        if (starting !== this.#starting) return;
        worker.onerror = ({ message }) => fail(new Error(message));
        worker.onmessage = ({ data }: MessageEvent<Reply<Jobs[Name]['output']>>) => {
          if ('progress' in data) onProgress?.(data.progress);
          else if ('error' in data) fail(data.error);
          else resolve(data.output);
        };
        const words = this.#words === language.words ? undefined : language.words;
        this.#words = language.words;
        worker.postMessage({ ...job, words });
      }, fail);
    });
  }

  /** Ends the job in hand, whose promise then never settles. */
  stop() {
    this.#starting?.then(
      (worker) => worker.terminate(),
      () => undefined,
    );
    [this.#starting, this.#words] = [undefined, ''];
  }

  readonly #tryAgain = async () => {
    (await startWorker()).terminate();
    this.onRecovery?.();
  };
}

/** Does one job in a worker of its own. */
export function inBackground<Name extends keyof Jobs>(
  job: Job<Name>,
  onProgress?: (share: number) => void,
): Promise<Jobs[Name]['output']> {
  const background = new Background();
  return background.run(job, { onProgress }).finally(() => background.stop());
}
