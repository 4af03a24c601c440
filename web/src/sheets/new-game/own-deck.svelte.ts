import { causeOf } from '../../errors';
import { inBackground } from '../../workers/background';
import type { ReadDeck } from '../../workers/jobs';

const TYPING_MS = 300;

/** The player's own deck. Typing one is slow work, so it outlives the form that shows it. */
class OwnDeck {
  text = $state('');
  deck: ReadDeck | undefined = $state.raw();
  fault = $state('');
  #latest: Blob | undefined;

  type(text: string) {
    this.text = text;
    void this.#read(text.trim() ? new Blob([text]) : undefined, TYPING_MS);
  }

  open(file: File) {
    this.text = '';
    void this.#read(file, 0);
  }

  async #read(input: Blob | undefined, waitMs: number) {
    [this.#latest, this.deck, this.fault] = [input, undefined, ''];
    await new Promise((resolve) => setTimeout(resolve, waitMs));
    if (!input || input !== this.#latest) return;
    const found = await inBackground({ name: 'readDeck', input }).catch(causeOf);
    if (input !== this.#latest) return;
    if (typeof found === 'string') this.fault = found;
    else this.deck = found;
  }
}

export const ownDeck = new OwnDeck();
