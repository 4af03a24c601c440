<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { day } from './daily/day.svelte';
  import Bar from './embed/Bar.svelte';
  import { IS_EMBEDDED } from './embed/embedded';
  import { text } from './engine/words';
  import Header from './Header.svelte';
  import { Back, type Layer } from './input/back';
  import { noteInput, onKeys } from './input/keys';
  import { FIRST_LESSON } from './learn/first-lesson';
  import { hasOwnLink } from './learn/practice';
  import Practice from './learn/Practice.svelte';
  import Banner from './parts/Banner.svelte';
  import Prose from './parts/Prose.svelte';
  import { announcements } from './play/announcer.svelte';
  import type { Game } from './play/game.svelte';
  import { gameScreen } from './play/screen.svelte';
  import { sheet } from './sheets/open.svelte';
  import { changeLook, look } from './store/preferences.svelte';

  const { game }: { game: Game } = $props();

  const doors = $derived(game.doors);
  const { practice, study } = $derived(game.view);

  const elsewhere = {
    learn: () => doors.enter('learn'),
    daily: () => doors.enter('daily'),
    games: () => sheet.open('games'),
    results: () => sheet.open('results'),
    settings: () => sheet.open('settings'),
  };
  const onkeydown = onKeys('anywhere', {
    ...(IS_EMBEDDED ? {} : elsewhere),
    help: () => sheet.open('help'),
  });

  const isStudying = $derived(!!study || practice?.kind === 'mistake');
  const isPractising = $derived(!!practice);
  const isLaterScene = $derived(!practice && (isStudying || doors.name !== 'play'));
  const link = $derived(hasOwnLink(practice) ? game.view.link : undefined);

  const back = new Back((link) => game.openLink(link));
  $effect(() => {
    const layers: (Layer | false)[] = [
      doors.name !== 'play' && { close: () => doors.enter('play'), door: doors.name },
      isStudying && { close: () => game.send('study_close') },
      isPractising && { close: () => doors.leavePractice(), link },
      !!sheet.name && { close: sheet.close },
    ];
    if (!game.isArriving && !IS_EMBEDDED) back.follow(layers.filter((layer) => layer !== false));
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
      if (isLaterScene) doors.enter('play');
    }
  }

  $effect(() => {
    if (sheet.name || isLaterScene) untrack(fetchLater);
  });

  function comeBack() {
    day.watch();
    game.refresh();
  }

  $effect(() => {
    void day.date;
    untrack(() => game.tellDate());
  });

  // A newcomer gets the first lesson, unless a link has opened a puzzle or a replay. A deal that
  // a link asked for waits behind the lesson.
  let isWelcomed = look.taught;
  $effect.pre(() => {
    if (isWelcomed || game.isArriving) return;
    isWelcomed = true;
    if (!practice && !study) untrack(() => game.send({ learn: FIRST_LESSON }));
  });
  $effect(() => {
    const isPastIt = practice ? practice.celebrates : !study && !game.isArriving;
    if (isPastIt && !look.taught) changeLook({ taught: true });
  });

  const playing = $derived(gameScreen.parts);
  // The rest comes once the first lesson is on screen and has been touched, or looked at.
  const LOOKING_MS = 1000;
  let hasLooked = $state(false);
  onMount(() => void setTimeout(() => (hasLooked = true), LOOKING_MS));
  const needsPlaying = $derived(look.taught || hasLooked || !!sheet.name || game.view.touched);
  $effect(() => {
    if (!needsPlaying || playing) return;
    gameScreen.fetch().then(
      () => game.refresh(),
      () => (game.warning = text('page-reload')),
    );
  });

  // The first cards are drawn before a worker competes with them.
  const DRAWING_MS = 300;
  $effect(() => {
    if (playing) setTimeout(() => game.warmUp(), DRAWING_MS);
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
  onpopstate={IS_EMBEDDED ? undefined : back.onpopstate}
  onfocus={() => game.catchUp()}
  onstorage={() => game.refresh()}
/>
<svelte:document onvisibilitychange={() => document.hidden || comeBack()} />

<div class="app">
  {#if IS_EMBEDDED}<Bar {game} />{:else}
    <Header
      subtitle={game.isArriving || practice || doors.name !== 'play'
        ? ''
        : (study?.title ?? game.view.title)}
      door={hasOwnLink(practice) && doors.name === 'play' ? 'learn' : doors.name}
      onenter={(door) => doors.enter(door)}
    />
  {/if}
  <main>
    {#if game.trouble}<Banner text={text('page-not-saving', { reason: game.trouble })} />{/if}
    {#if game.warning}<Banner text={game.warning} ondismiss={() => (game.warning = null)} />{/if}
    {#if playing}<playing.Reminder {game} />{/if}
    {#if game.isArriving}
      <p class="arriving aside">{game.view.waiting}</p>
    {:else if IS_EMBEDDED && !game.isOnLink}
      <p class="arriving fault"><Prose prose={game.note?.prose ?? []} /></p>
    {:else if practice}
      <Practice {game} {practice} />
    {:else if !isLaterScene}
      {#if playing}<playing.Play {game} />{/if}
    {:else if later && study}
      <later.Study {game} {study} />
    {:else if later && doors.name === 'learn'}
      <later.Learn {game} />
    {:else if later}
      <later.Daily {game} />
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
  .arriving {
    margin: auto;
    animation: rise 0.2s 0.3s backwards;
  }
  main > :global(.scene) {
    flex: 1;
  }
</style>
