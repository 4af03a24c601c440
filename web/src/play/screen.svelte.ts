// A newcomer starts with the first lesson, so the whole engine, the game's own screen and the
// words of the other lessons come later.
import { loadWholeEngine, supplyWords } from '../engine/page';

class Screen {
  parts: typeof import('./parts') | undefined = $state.raw();

  /** `begun` is the engine's first loading, if that may still be under way. */
  async fetch(begun?: Promise<unknown>) {
    const whole = Promise.resolve(begun).then(loadWholeEngine);
    const [parts] = await Promise.all([import('./parts'), whole]);
    if (!this.parts) supplyWords(parts.lessonWords);
    this.parts = parts;
  }
}

export const gameScreen = new Screen();
