<script lang="ts">
  import { isGameKey } from './board/keys';
  import Header from './Header.svelte';
  import Banner from './parts/Banner.svelte';
  import { announcements } from './play/announcer.svelte';
  import type { Game } from './play/game.svelte';
  import Play from './play/Play.svelte';
  import { noteFocusMove } from './play/shortcuts';
  import Tutorial from './play/Tutorial.svelte';
  import Help from './sheets/Help.svelte';
  import NewGame from './sheets/NewGame.svelte';
  import { sheet, type SheetName } from './sheets/open.svelte';
  import Results from './sheets/Results.svelte';
  import Settings from './sheets/Settings.svelte';
  import Tools from './sheets/Tools.svelte';
  import { changeLook, look } from './store/preferences.svelte';
  import Study from './study/Study.svelte';

  const { game }: { game: Game } = $props();

  const SHEETS = {
    games: NewGame,
    daily: NewGame,
    results: Results,
    help: Help,
    settings: Settings,
    tools: Tools,
  };
  const KEYS: Record<string, SheetName> = { g: 'games', s: 'results', '?': 'help', o: 'settings' };
  const Sheet = $derived(sheet.name && SHEETS[sheet.name]);

  function onkeydown(event: KeyboardEvent) {
    const name = KEYS[event.key];
    if (!name || !isGameKey(event)) return;
    event.preventDefault();
    sheet.open(name);
  }

  $effect(() => {
    if (sheet.name) game.autoplay.pause();
  });

  $effect.pre(() => {
    const page = document.documentElement;
    page.dataset.theme = look.theme;
    page.classList.toggle('four-colours', look.fourColours);
    const colour = getComputedStyle(page).backgroundColor;
    document.querySelector('meta[name="theme-color"]')?.setAttribute('content', colour);
  });
</script>

<svelte:window
  {onkeydown}
  onkeydowncapture={noteFocusMove}
  onpointerdowncapture={noteFocusMove}
  onhashchange={() => game.openAddress()}
  onfocus={() => game.catchUp()}
/>

<div class="app">
  <Header
    subtitle={game.view.study?.title ??
      (look.taught ? game.view.title : `Next: ${game.view.title}`)}
  />
  <main>
    {#if game.trouble}<Banner text="Not saving: {game.trouble}." />{/if}
    {#if game.warning}<Banner text={game.warning} ondismiss={() => (game.warning = null)} />{/if}
    {#if game.view.study}
      <Study {game} study={game.view.study} />
    {:else if look.taught}
      <Play {game} />
    {:else}
      <Tutorial onfinish={() => changeLook({ taught: true })} />
    {/if}
    <div class="unseen" role="log" aria-label="Commentary">
      {#each announcements as { id, text } (id)}<p>{text}</p>{/each}
    </div>
  </main>
</div>
{#if Sheet}<Sheet {game} />{/if}

<style>
  .app {
    position: relative;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100dvh;
    min-height: 300px;
    padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
      env(safe-area-inset-left);
    overflow: clip;
    background: radial-gradient(120% 75% at 50% 44%, var(--lamp), var(--table) 70%);
  }
  main {
    display: flex;
    flex-direction: column;
    width: min(100%, 110rem);
    margin-inline: auto;
  }
  main > :global(.scene) {
    flex: 1;
  }
</style>
