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

  /** Gives the rules that the text names, if it does. */
  async type(text: string) {
    this.text = text;
    return (await this.#read(text.trim() ? new Blob([text]) : undefined, TYPING_MS))?.rules;
  }

  /** Puts a file's cards in the field, so that nothing unseen is left of it, and gives its rules. */
  async open(file: File) {
    this.text = '';
    const deck = await this.#read(file, 0);
    if (deck) this.text = deck.cards.join(' ');
    return deck?.rules;
  }

  /** Drops a file that was refused, or is still being read. */
  forgetFile() {
    if (!this.text) void this.type('');
  }

  async #read(input: Blob | undefined, waitMs: number): Promise<ReadDeck | undefined> {
    [this.#latest, this.deck, this.fault] = [input, undefined, ''];
    await new Promise((resolve) => setTimeout(resolve, waitMs));
    if (!input || input !== this.#latest) return;
    const found = await inBackground({ name: 'readDeck', input }).catch(causeOf);
    if (input !== this.#latest) return;
    if (typeof found === 'string') this.fault = found;
    else this.deck = found;
    return this.deck;
  }
}

export const ownDeck = new OwnDeck();
