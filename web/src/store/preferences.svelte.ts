import { IS_EMBEDDED } from '../embed/embedded';
import type { Settings } from '../generated';

const KEY = 'accordion.settings';
const VERSION = 1;

const DEFAULT_LOOK = {
  theme: 'auto' as 'auto' | 'light' | 'dark',
  /** A language's code, or `auto` for the browser's. */
  language: 'auto',
  fourColours: false,
  plainFaces: false,
  oneLine: false,
  sound: false,
  /** Whether the first lesson has been played or skipped. */
  taught: false,
  /** Whether the player has been reminded to export their games, or has done so. */
  reminded: false,
  /** The last date of which something was done. It saves reading the history for the dot. */
  doneDay: '',
  /** The link of the real cards last on the analysis board, which no record holds. */
  lastCards: '',
};

type Look = typeof DEFAULT_LOOK;

interface Stored {
  version?: number;
  /** Version 0.1 kept the arrows' switch here. */
  look?: Partial<Look> & { showMoves?: boolean };
  session?: Partial<Settings>;
}

function read(): Stored {
  if (IS_EMBEDDED) return { look: { taught: true } };
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? '{}') ?? {};
  } catch {
    return {};
  }
}

/** Stores only what changed, so that another tab's choices stand. */
function store(change: Stored) {
  const { version = VERSION, look, session } = read();
  if (version > VERSION || IS_EMBEDDED) return;
  const stored = {
    version,
    look: { ...look, ...change.look },
    session: { ...session, ...change.session },
  };
  try {
    localStorage.setItem(KEY, JSON.stringify(stored));
  } catch {
    // The choice lasts for this visit, and the page already says that it is not saving.
  }
}

const stored = read();

/** How the page looks and sounds. */
export const look: Look = $state({ ...DEFAULT_LOOK, ...stored.look });
export const storedSettings = { hide_arrows: stored.look?.showMoves === false, ...stored.session };

export function changeLook(change: Partial<Look>) {
  Object.assign(look, change);
  store({ look: change });
}

export function storeSettings(change: Partial<Settings>) {
  store({ session: change });
}
