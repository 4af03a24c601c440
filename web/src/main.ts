import { mount } from 'svelte';
import App from './App.svelte';
import { IS_EMBEDDED } from './embed/embedded';
import { preferred } from './engine/language';
import { loadEngine, loadWholeEngine } from './engine/page';
import { text } from './engine/words';
import { causeOf } from './errors';
import { doorOfEntry, linkInAddress } from './input/back';
import { ignoreEchoes } from './input/echo';
import { Game } from './play/game.svelte';
import { gameScreen } from './play/screen.svelte';
import { look } from './store/preferences.svelte';
import './styles/theme.css';
import './styles/controls.css';

const splash = document.getElementById('splash');

// No await may stand at the top level, as the later scripts wait for this one to finish.
async function start() {
  const loading = loadEngine(preferred(look.language));
  if (look.taught || location.hash) await gameScreen.fetch(loading);
  const hasLanguage = await loading;
  document.title = text('page-title');
  const game = await newGame();
  game.arrive(doorOfEntry(), linkInAddress());
  if (!hasLanguage) game.warning ??= text('page-reload');
  ignoreEchoes();
  mount(App, { target: document.body, props: { game } });
  splash?.remove();
}

async function newGame(): Promise<Game> {
  try {
    return new Game();
  } catch {
    // The first module lacked something.
    await loadWholeEngine();
    return new Game();
  }
}

function fail(error: unknown) {
  // The catalogue is in the engine, so the page carries these words itself.
  document.getElementById('failure')?.removeAttribute('hidden');
  splash?.append(causeOf(error));
}

// The rest of the site is fetched for offline play once the game is on screen. Where that is
// not allowed, as in some private windows, the game still works online.
function keepForOffline() {
  if (IS_EMBEDDED) return;
  setTimeout(() => navigator.serviceWorker?.register('./sw.js').catch(() => undefined), 1000);
}

void start().catch(fail).then(keepForOffline);
