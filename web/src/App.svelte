<script lang="ts">
  import { untrack } from 'svelte';
  import Header from './Header.svelte';
  import { Back } from './input/back';
  import { noteInput, onKeys } from './input/keys';
  import Banner from './parts/Banner.svelte';
  import { announcements } from './play/announcer.svelte';
  import type { Game } from './play/game.svelte';
  import Play from './play/Play.svelte';
  import Reminder from './play/Reminder.svelte';
  import Tutorial from './play/Tutorial.svelte';
  import Help from './sheets/Help.svelte';
  import NewGame from './sheets/NewGame.svelte';
  import { sheet } from './sheets/open.svelte';
  import Results from './sheets/Results.svelte';
  import { transfer } from './sheets/results/transfer.svelte';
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
  const Sheet = $derived(sheet.name && SHEETS[sheet.name]);

  const onkeydown = onKeys('anywhere', {
    games: () => sheet.open('games'),
    results: () => sheet.open('results'),
    settings: () => sheet.open('settings'),
    help: () => sheet.open('help'),
  });

  const back = new Back();
  const isStudying = $derived(!!game.view.study);
  $effect(() => {
    const closeStudy = () => game.send('study_close');
    back.follow([...(isStudying ? [closeStudy] : []), ...(sheet.name ? [sheet.close] : [])]);
  });

  $effect(() => {
    if (sheet.name) untrack(() => game.autoplay.pause());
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
  onkeydowncapture={noteInput}
  onpointerdowncapture={noteInput}
  onpopstate={back.onpopstate}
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
    {#if transfer.unseen}
      <Banner {...transfer.unseen} ondismiss={() => transfer.dismiss()} />
    {/if}
    <Reminder {game} />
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
