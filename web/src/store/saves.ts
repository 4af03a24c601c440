// A page can be closed before IndexedDB commits, but localStorage is written at once. So it
// holds the current game, and each change until the history has it.
import { isNewer, records } from '../engine/page';
import { text } from '../engine/words';
import { causeOf } from '../errors';
import type { RecordText } from '../generated';
import { isDamaged, type History } from './history';
import { noteRevealed } from './revealed';

const CURRENT = 'accordion.current';
const PENDING = 'accordion.unshelved.';
const UNREADABLE = 'accordion.unreadable';
const PREVIOUS = 'accordion.previous';

export function troubleWith(error: unknown): string {
  const name = error instanceof Error ? error.name : '';
  if (name === 'QuotaExceededError') return text('storage-full');
  if (name === 'VersionError') return text('storage-newer');
  return error instanceof DOMException ? text('storage-blocked') : causeOf(error);
}

function setAside(key: string, record: string) {
  localStorage.setItem(UNREADABLE, record);
  localStorage.removeItem(key);
}

/** Each tab keeps its game over a reload. A new tab takes `latest`, the last played anywhere. */
function ownGame(latest: RecordText): RecordText {
  try {
    const own = sessionStorage.getItem(CURRENT);
    if (own !== null) return records.check(own).text;
    sessionStorage.setItem(CURRENT, latest);
  } catch {
    // It is only a copy, and the history has the game too.
  }
  return latest;
}

/** Keeps the current game, and says through `onTrouble` why it can't, or that it can again. */
export class Saves {
  /** Keeps this page's pending copies apart from another tab's. */
  readonly #page = Math.random().toString(36).slice(2);
  #written: RecordText | undefined;

  constructor(
    private readonly history: History,
    private readonly onTrouble: (trouble: string | null) => void,
  ) {}

  /** The game to resume. One that is damaged is set aside, and `onDamage` hears why. */
  load(onDamage: (error: unknown) => void): RecordText | undefined {
    try {
      const record = localStorage.getItem(CURRENT);
      if (record === null) return;
      try {
        return ownGame(records.check(record).text);
      } catch (error) {
        if (isNewer(record)) throw error;
        setAside(CURRENT, record);
        onDamage(error);
      }
    } catch (error) {
      this.report(error);
    }
  }

  /** Stores the changes that a closed page left behind. */
  async recover() {
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(PENDING));
      const store = (key: string) => {
        const record = localStorage.getItem(key);
        if (!record) return;
        return isDamaged(record) ? setAside(key, record) : this.#merge(key, record);
      };
      await Promise.all(keys.map(store));
    } catch (error) {
      this.report(error);
    }
  }

  /** Stores a record, and makes it the game to resume if it `isCurrent`. */
  async save(record: RecordText, isCurrent: boolean) {
    const { id } = JSON.parse(record) as { id: string };
    const key = `${PENDING}${id}.${this.#page}`;
    const troubles: unknown[] = [];
    try {
      localStorage.setItem(key, record);
      const current = localStorage.getItem(CURRENT);
      if (current && current !== this.#written && isNewer(current)) {
        throw new DOMException('', 'VersionError');
      }
      if (isCurrent) {
        this.#written = record;
        localStorage.setItem(CURRENT, record);
        sessionStorage.setItem(CURRENT, record);
      }
    } catch (error) {
      troubles.push(error);
    }
    await this.#merge(key, record).catch((error) => troubles.push(error));
    this.onTrouble(troubles.length > 0 ? troubleWith(troubles[0]) : null);
  }

  noteRevealed(deckKey: string) {
    this.#attempt(() => noteRevealed(deckKey));
  }

  /** Remembers the game that undo returns to. */
  keepPrevious(id: string | null) {
    this.#attempt(() => {
      for (const storage of [sessionStorage, localStorage]) storage.setItem(PREVIOUS, id ?? '');
    });
  }

  async previous(): Promise<RecordText | undefined> {
    const id = sessionStorage.getItem(PREVIOUS) ?? localStorage.getItem(PREVIOUS);
    return id ? this.history.game(id) : undefined;
  }

  #attempt(write: () => void) {
    try {
      write();
    } catch (error) {
      this.report(error);
    }
  }

  report(error: unknown) {
    this.onTrouble(troubleWith(error));
  }

  async #merge(key: string, record: RecordText) {
    await this.history.merge(record);
    if (localStorage.getItem(key) === record) localStorage.removeItem(key);
  }
}
