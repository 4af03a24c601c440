// A newcomer starts with the first lesson, so the game's own screen and the words of the other
// lessons are a download of their own.
import { supplyWords } from '../engine/page';

class Screen {
  parts: typeof import('./parts') | undefined = $state.raw();

  /** `engine` is the engine's loading, if that may still be under way. */
  async fetch(engine?: Promise<unknown>) {
    const [parts] = await Promise.all([import('./parts'), engine]);
    if (!this.parts) supplyWords(parts.lessonWords);
    this.parts = parts;
  }
}

export const gameScreen = new Screen();
