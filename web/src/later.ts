// The screens that the first move does not need. They are one download, made when it is wanted.
import Habits from './sheets/Habits.svelte';
import Help from './sheets/Help.svelte';
import Lines from './sheets/Lines.svelte';
import NewGame from './sheets/NewGame.svelte';
import Results from './sheets/Results.svelte';
import Settings from './sheets/Settings.svelte';
import Tools from './sheets/Tools.svelte';

export { default as Daily } from './daily/Daily.svelte';
export { default as Learn } from './learn/Learn.svelte';
export { default as Study } from './study/Study.svelte';
export { dayView, loadModule, picture } from './engine/sheets';

export const SHEETS = {
  games: NewGame,
  results: Results,
  help: Help,
  habits: Habits,
  settings: Settings,
  tools: Tools,
  lines: Lines,
};
