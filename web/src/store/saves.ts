// A page can be closed before IndexedDB commits, but localStorage is written at once. So it
// holds the current game, and each change until the history has it.
import { isNewer, records } from '../engine/page';
import { text } from '../engine/words';
import { causeOf } from '../errors';
import type { RecordText } from '../generated';
import { isDamaged, type History } from './history';
import { noteSeen } from './seen';

const CURRENT = 'accordion.current';
const UNSHELVED = 'accordion.unshelved.';
const UNREADABLE = 'accordion.unreadable';
const PREVIOUS = 'accordion.previous';
const MENDED = 'accordion.mended';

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
  /** Keeps this page's unshelved copies apart from another tab's. */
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

  /** Shelves the changes that a closed page left behind, and mends an older history once. */
  async recover() {
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(UNSHELVED));
      const shelve = (key: string) => {
        const record = localStorage.getItem(key);
        if (!record) return;
        return isDamaged(record) ? setAside(key, record) : this.#shelve(key, record);
      };
      await Promise.all(keys.map(shelve));
      if (localStorage.getItem(MENDED) === null) {
        await this.history.mendRivals();
        localStorage.setItem(MENDED, '1');
      }
    } catch (error) {
      this.report(error);
    }
  }

  /** Shelves a record. A game, unlike practice, also becomes the one to resume. */
  async save(id: string, record: RecordText, isGame: boolean) {
    const key = `${UNSHELVED}${id}.${this.#page}`;
    const troubles: unknown[] = [];
    try {
      localStorage.setItem(key, record);
      const current = localStorage.getItem(CURRENT);
      if (current && current !== this.#written && isNewer(current)) {
        throw new DOMException('', 'VersionError');
      }
      if (isGame) {
        this.#written = record;
        localStorage.setItem(CURRENT, record);
        sessionStorage.setItem(CURRENT, record);
      }
    } catch (error) {
      troubles.push(error);
    }
    await this.#shelve(key, record).catch((error) => troubles.push(error));
    this.onTrouble(troubles.length > 0 ? troubleWith(troubles[0]) : null);
  }

  noteSeen(deckKey: string) {
    this.#attempt(() => noteSeen(deckKey));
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

  async #shelve(key: string, record: RecordText) {
    await this.history.shelve(record);
    if (localStorage.getItem(key) === record) localStorage.removeItem(key);
  }
}
