import { language } from '../engine/language';
import { text } from '../engine/words';
import type { Jobs, Order, Reply } from './jobs';

/** A Web Worker that starts when it is needed, and does one job at a time. */
export class Background {
  #worker: Worker | undefined;

  run<Name extends keyof Jobs>(
    order: Order<Name>,
    onProgress?: (share: number) => void,
  ): Promise<Jobs[Name]['output']> {
    return new Promise((resolve, reject) => {
      const words = this.#worker ? undefined : language.words;
      const worker = (this.#worker ??= new Worker(new URL('./worker.ts', import.meta.url), {
        type: 'module',
      }));
      const fail = (cause: string) => {
        // After a failure its WebAssembly may be missing or broken.
        this.stop();
        reject(new Error(cause));
      };
      worker.onerror = () => fail(text('page-not-downloaded'));
      worker.onmessage = ({ data }: MessageEvent<Reply<Jobs[Name]['output']>>) => {
        if ('progress' in data) onProgress?.(data.progress);
        else if ('error' in data) fail(data.error);
        else resolve(data.output);
      };
      worker.postMessage({ ...order, words });
    });
  }

  /** Ends the job in hand, whose promise then never settles. */
  stop() {
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}

/** Does one job in a worker of its own. */
export function inBackground<Name extends keyof Jobs>(
  order: Order<Name>,
  onProgress?: (share: number) => void,
): Promise<Jobs[Name]['output']> {
  const background = new Background();
  return background.run(order, onProgress).finally(() => background.stop());
}
