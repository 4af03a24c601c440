<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { day } from './daily/day.svelte';
  import type { Tab } from './tabs.svelte';
  import { downloads } from './downloads.svelte';
  import Bar from './embed/Bar.svelte';
  import { IS_EMBEDDED } from './embed/embedded';
  import { text } from './engine/words';
  import Header from './Header.svelte';
  import { Back, type Layer } from './input/back';
  import { noteInput, onKeys } from './input/keys';
  import { lazy } from './lazy.svelte';
  import { FIRST_LESSON } from './learn/first-lesson';
  import Practice from './learn/Practice.svelte';
  import Loading from './Loading.svelte';
  import Banner from './parts/Banner.svelte';
  import Prose from './parts/Prose.svelte';
  import { announcements } from './play/announcer.svelte';
  import type { Game } from './play/game.svelte';
  import Play from './play/Play.svelte';
  import Reminder from './play/Reminder.svelte';
  import { sheet } from './sheets/open.svelte';
  import { changeLook, look } from './store/preferences.svelte';

  const { game }: { game: Game } = $props();

  const tabs = $derived(game.tabs);
  const { practice, study } = $derived(game.view);

  function enter(tab: Tab) {
    if (game.isArriving) game.send('cancel');
    game.ask(null);
    tabs.date = undefined;
    tabs.enter(tab);
  }

  const elsewhere = {
    learn: () => enter('learn'),
    daily: () => enter('daily'),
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
  const isLaterScene = $derived(!practice && (isStudying || tabs.name !== 'play'));
  const link = $derived(practice?.bookmark ?? undefined);

  // Browsers limit how often the address may change, which a held key would exceed.
  const ADDRESS_MS = 350;
  let bookmark: string | undefined = $state();
  let pause: ReturnType<typeof setTimeout> | undefined;
  function keepBookmark() {
    const latest = isStudying ? (study?.bookmark ?? bookmark) : undefined;
    pause = latest === bookmark ? undefined : setTimeout(keepBookmark, ADDRESS_MS);
    bookmark = latest;
    const { row = [], turned = [] } = study?.setup ?? {};
    if (pause && row.length + turned.length > 0) changeLook({ lastCards: latest });
  }
  $effect.pre(() => {
    void [study?.bookmark, isStudying];
    if (!isStudying) clearTimeout(pause);
    if (!pause || !isStudying) untrack(keepBookmark);
  });

  const back = new Back((link) => game.openLink(link));
  $effect(() => {
    const layers: (Layer | false)[] = [
      tabs.name !== 'play' && { close: () => tabs.enter('play'), tab: tabs.name },
      isStudying && { close: () => game.send('study_close'), link: bookmark },
      isPractising && { close: () => tabs.leavePractice(), link },
      !!sheet.name && { close: sheet.close },
    ];
    if (IS_EMBEDDED) return;
    // A reload then asks for the link again.
    if (game.isArriving) history.replaceState(history.state, '', `#${game.arrivingLink}`);
    else back.follow(layers.filter((layer) => layer !== false));
  });

  const later = $derived(lazy.screens);
  const Sheet = $derived(sheet.name && later?.SHEETS[sheet.name]);

  async function fetchLater() {
    try {
      await lazy.load();
    } catch {
      sheet.close();
      // A linked game is all that the visitor came for, so it waits for the next attempt.
      if (isLaterScene && !study) tabs.enter('play');
    }
  }

  $effect(() => {
    if (sheet.name || isLaterScene) void untrack(fetchLater);
  });

  function onfocus() {
    day.watch();
    void game.catchUp();
  }

  /** The date on which the page was last hidden. */
  let dateLeft = day.date;

  function onvisibilitychange() {
    if (document.hidden) return void (dateLeft = day.date);
    day.watch();
    game.refresh();
    if (day.date !== dateLeft && tabs.name === 'play' && !sheet.name) game.offerToday();
  }

  const isDayDone = $derived(!!practice?.celebrates && !!link?.includes(day.date));
  $effect(() => {
    if (isDayDone && game.isDue) void untrack(() => game.day());
  });

  $effect(() => {
    void day.date;
    untrack(() => game.tellDate());
  });

  // A newcomer gets the first lesson, unless a link has opened a puzzle, a replay or a challenge.
  // Any other deal that a link asked for waits behind the lesson.
  const isAtTable = $derived(!practice && !study && !game.isArriving);
  const isChallenged = $derived(isAtTable && !!(game.view.challenge ?? tabs.date));
  const needsRules = $derived(isChallenged && !look.taught && !game.view.outcome);
  let isWelcomed = look.taught;
  $effect.pre(() => {
    if (isWelcomed || game.isArriving) return;
    isWelcomed = true;
    if (isAtTable && !isChallenged) untrack(() => game.send({ learn: FIRST_LESSON }));
  });
  $effect(() => {
    const isPastIt = practice ? practice.celebrates : isAtTable && !needsRules;
    if (isPastIt && !look.taught) changeLook({ taught: true });
  });

  // The first cards are drawn before a worker competes with them.
  const DRAWING_MS = 300;
  onMount(() => void setTimeout(() => game.warmUp(), DRAWING_MS));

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
  {onfocus}
  onstorage={() => game.refresh()}
/>
<svelte:document {onvisibilitychange} />

<div class="app">
  {#if IS_EMBEDDED}<Bar {game} />{:else}
    <Header
      subtitle={game.isArriving || practice || tabs.name !== 'play'
        ? ''
        : (study?.title ?? game.view.title)}
      tab={link && tabs.name === 'play' ? 'learn' : tabs.name}
      isDue={game.isDue}
      onenter={enter}
    />
  {/if}
  <main>
    {#if game.trouble}<Banner text={text('page-not-saving', { reason: game.trouble })} />{/if}
    {#if game.warning}<Banner text={game.warning} ondismiss={() => (game.warning = null)} />{/if}
    {#if downloads.hasFailed}
      <Banner text={text('page-not-downloaded')} ondismiss={downloads.dismiss} />
    {/if}
    {#if needsRules}
      <Banner
        text={text('page-newcomer')}
        isFault={false}
        ondismiss={() => changeLook({ taught: true })}
      >
        <button class="button small" onclick={() => sheet.open('help')}>{text('page-help')}</button>
      </Banner>
    {/if}
    <Reminder {game} />
    {#if game.isArriving}
      <p class="arriving aside">{game.view.waiting}</p>
    {:else if IS_EMBEDDED && !game.isOnLink}
      <p class="arriving fault"><Prose prose={game.note?.prose ?? []} /></p>
    {:else if practice}
      <Practice {game} {practice} />
    {:else if !isLaterScene}
      <Play {game} />
    {:else if later && study}
      <later.Study {game} {study} />
    {:else if later && tabs.name === 'learn'}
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
<Loading />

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
