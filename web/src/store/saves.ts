// A page can be closed before IndexedDB commits, but localStorage is written at once. So it
// holds the current game, and each change until the history has it.
import { isNewer, records } from '../engine/page';
import { causeOf } from '../errors';
import type { RecordText } from '../generated';
import type { History } from './history';

const CURRENT = 'accordion.current';
const UNSHELVED = 'accordion.unshelved.';
const UNREADABLE = 'accordion.unreadable';

function troubleWith(error: unknown): string {
  const name = error instanceof Error ? error.name : '';
  if (name === 'QuotaExceededError') return 'this browser’s storage is full';
  if (name === 'VersionError') return 'your games were saved by a newer Accordion';
  return error instanceof DOMException ? 'this browser blocks storage' : causeOf(error);
}

function isDamaged(record: string): boolean {
  try {
    records.merge(record);
    return false;
  } catch {
    return !isNewer(record);
  }
}

function setAside(key: string, record: string) {
  localStorage.setItem(UNREADABLE, record);
  localStorage.removeItem(key);
}

/** Each tab keeps its game over a reload. A new tab takes `latest`, the last played anywhere. */
function ownGame(latest: RecordText): RecordText {
  try {
    const own = sessionStorage.getItem(CURRENT);
    if (own !== null) return records.merge(own).text;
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
        return ownGame(records.merge(record).text);
      } catch (error) {
        if (isNewer(record)) throw error;
        setAside(CURRENT, record);
        onDamage(error);
      }
    } catch (error) {
      this.report(error);
    }
  }

  /** Shelves the changes that a closed page left behind. */
  async recover() {
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(UNSHELVED));
      const shelve = (key: string) => {
        const record = localStorage.getItem(key);
        if (!record) return;
        return isDamaged(record) ? setAside(key, record) : this.#shelve(key, record);
      };
      await Promise.all(keys.map(shelve));
    } catch (error) {
      this.report(error);
    }
  }

  async save(id: string, record: RecordText) {
    const key = `${UNSHELVED}${id}.${this.#page}`;
    const troubles: unknown[] = [];
    try {
      localStorage.setItem(key, record);
      if (isNewer(localStorage.getItem(CURRENT) ?? '')) throw new DOMException('', 'VersionError');
      localStorage.setItem(CURRENT, record);
      sessionStorage.setItem(CURRENT, record);
    } catch (error) {
      troubles.push(error);
    }
    await this.#shelve(key, record).catch((error) => troubles.push(error));
    this.onTrouble(troubles.length > 0 ? troubleWith(troubles[0]) : null);
  }

  report(error: unknown) {
    this.onTrouble(troubleWith(error));
  }

  async #shelve(key: string, record: RecordText) {
    await this.history.shelve(record);
    if (localStorage.getItem(key) === record) localStorage.removeItem(key);
  }
}
