<script lang="ts">
  import { untrack } from 'svelte';
  import { text } from './engine/words';
  import Header from './Header.svelte';
  import { Back } from './input/back';
  import { noteInput, onKeys } from './input/keys';
  import Banner from './parts/Banner.svelte';
  import { announcements } from './play/announcer.svelte';
  import type { Game } from './play/game.svelte';
  import Play from './play/Play.svelte';
  import Reminder from './play/Reminder.svelte';
  import Tutorial from './play/Tutorial.svelte';
  import { sheet } from './sheets/open.svelte';
  import { transfer } from './sheets/results/transfer.svelte';
  import { changeLook, look } from './store/preferences.svelte';

  const { game }: { game: Game } = $props();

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

  let later: typeof import('./later') | undefined = $state.raw();
  const Sheet = $derived(sheet.name && later?.SHEETS[sheet.name]);

  async function fetchLater() {
    try {
      const screens = await import('./later');
      await screens.loaded;
      later = screens;
    } catch {
      game.warning = text('page-reload');
      sheet.close();
      if (isStudying) game.send('study_close');
    }
  }

  $effect(() => {
    if (sheet.name || isStudying) untrack(fetchLater);
  });

  function holdInput(dialog: HTMLDialogElement) {
    dialog.showModal();
    return () => dialog.close();
  }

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
  onstorage={() => game.refresh()}
/>
<svelte:document onvisibilitychange={() => document.hidden || game.refresh()} />

<div class="app">
  <Header
    subtitle={game.view.study?.title ??
      (look.taught ? game.view.title : text('page-next', { title: game.view.title }))}
  />
  <main>
    {#if game.trouble}<Banner text={text('page-not-saving', { reason: game.trouble })} />{/if}
    {#if game.warning}<Banner text={game.warning} ondismiss={() => (game.warning = null)} />{/if}
    {#if transfer.unseen}
      <Banner {...transfer.unseen} ondismiss={() => transfer.dismiss()} />
    {/if}
    <Reminder {game} />
    {#if game.view.study}
      {#if later}<later.Study {game} study={game.view.study} />{/if}
    {:else if look.taught}
      <Play {game} />
    {:else}
      <Tutorial onfinish={() => changeLook({ taught: true })} />
    {/if}
    <div class="unseen" role="log" aria-label={text('page-commentary')}>
      {#each announcements as line (line.id)}<p>{line.text}</p>{/each}
    </div>
  </main>
</div>
{#if Sheet}
  <Sheet {game} />
{:else if sheet.name}
  <!-- What is pressed while the sheet downloads is not meant for the game. -->
  <dialog class="unseen" {@attach holdInput} oncancel={sheet.close} onclick={sheet.close}></dialog>
{/if}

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
