import { mount, unmount } from 'svelte';
import App from './App.svelte';
import { IS_EMBEDDED } from './embed/embedded';
import { loadLanguage, preferred } from './engine/language';
import { loadEngine } from './engine/page';
import { text } from './engine/words';
import { causeOf } from './errors';
import { tabOfEntry, linkInAddress } from './input/back';
import { ignoreDoubleTaps } from './input/double-tap';
import { rescueFocus } from './input/focus';
import { Game } from './play/game.svelte';
import { look } from './store/preferences.svelte';
import './styles/theme.css';
import './styles/controls.css';

const splash = document.getElementById('splash');

/** The catalogue is in the engine, so the page carries the splash's few words itself. */
const tell = (news: 'retrying' | 'failure') => splash?.setAttribute('data-news', news);

// No await may stand at the top level, as the later scripts wait for this one to finish.
async function start() {
  await loadEngine(() => tell('retrying'));
  let redraw = () => {};
  await loadLanguage(preferred(look.language), () => redraw());
  const game = new Game();
  game.arrive(tabOfEntry(), linkInAddress());
  ignoreDoubleTaps();
  rescueFocus();
  let app = show(game);
  splash?.remove();
  redraw = () => {
    void unmount(app);
    game.refresh();
    app = show(game);
  };
}

function show(game: Game) {
  document.title = text('page-title');
  return mount(App, { target: document.body, props: { game } });
}

function fail(error: unknown) {
  tell('failure');
  splash?.append(causeOf(error));
}

// The rest of the site is fetched for offline play once the game is on screen. Where that is
// not allowed, as in some private windows, the game still works online.
function keepForOffline() {
  if (IS_EMBEDDED) return;
  setTimeout(() => navigator.serviceWorker?.register('./sw.js').catch(() => undefined), 1000);
}

void start().catch(fail).then(keepForOffline);
