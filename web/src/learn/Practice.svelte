<!-- @component A lesson, a puzzle or a mistake: the ordinary table, over a panel that answers. -->
<script lang="ts">
  import X from 'icon:x';
  import { untrack } from 'svelte';
  import { text } from '../engine/words';
  import type { Practice } from '../generated';
  import { actionsOf } from '../input/keys';
  import CopyButton from '../parts/CopyButton.svelte';
  import Confetti from '../play/Confetti.svelte';
  import type { Game } from '../play/game.svelte';
  import GameTable from '../play/GameTable.svelte';
  import { sound } from '../play/sound';
  import { look } from '../store/preferences.svelte';
  import { canLeave } from './practice';
  import TaskButtons from './TaskButtons.svelte';
  import TaskText from './TaskText.svelte';

  const { game, practice: latest }: { game: Game; practice: Practice } = $props();
  // A command that follows the one that ends the practice still finds this screen up.
  let last = untrack(() => latest);
  const practice = $derived((last = latest ?? last));
  const { heading, step, steps, celebrates } = $derived(practice);
  // A mistake that has been bettered can be played out, for as long as there is a line to show.
  const takesMoves = $derived(
    practice.state === 'playing' ||
      (practice.state === 'done' && practice.offers.some(({ step }) => step === 'show')),
  );

  $effect(() => {
    if (celebrates) sound.win();
  });

  /** It is heard before the table, so that an Esc which puts a pile down does no more. */
  function onkeydowncapture(event: KeyboardEvent) {
    const isHolding = document.querySelector('[data-card][aria-pressed]');
    if (isHolding || event.repeat || !canLeave(practice)) return;
    if (!actionsOf(event, 'practice').includes('close')) return;
    event.stopImmediatePropagation();
    game.tabs.leavePractice();
  }
</script>

<svelte:window {onkeydowncapture} />

<div class="scene">
  <div class="top compact">
    <div>
      <h2>{heading}</h2>
      {#if steps > 1}
        <p class="steps" role="img" aria-label={text('page-step-of', { step, steps })}>
          {#each { length: steps }, index (index)}<span class={{ met: index < step }}></span>{/each}
        </p>
      {/if}
    </div>
    {#if practice.kind === 'puzzle'}
      <CopyButton label={text('page-copy-puzzle')} fragment={game.view.link} isRound />
    {/if}
    {#if !look.taught && practice.kind === 'lesson'}
      <button class="button" onclick={() => game.tabs.leavePractice()}>{text('page-skip')}</button>
    {:else if canLeave(practice)}
      <button
        class="button round"
        aria-label={text('page-leave')}
        onclick={() => game.tabs.leavePractice()}
      >
        <X />
      </button>
    {/if}
  </div>
  <GameTable {game} {takesMoves} />
  <section class="panel {practice.kind} {practice.state}" aria-label={text('page-task')}>
    <TaskText {game} {practice} />
    <TaskButtons {game} {practice} {takesMoves} />
  </section>
  {#if celebrates}<Confetti />{/if}
</div>

<style>
  .top {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    grid-area: status;
    align-items: center;
    justify-self: center;
    gap: 0 6px;
    width: min(100% - 16px, 36rem);
  }
  .top > div {
    flex: 1;
    padding-left: 6px;
  }
  h2 {
    text-wrap: balance;
    font-size: clamp(1em, min(4.6vw, 3.4vh), 1.625em);
  }
  .steps {
    display: flex;
    align-items: center;
    gap: 4px;
    margin-top: 5px;
  }
  .steps span {
    flex: 0 1 22px;
    border-top: 2px solid var(--line-strong);
    border-radius: 2px;
  }
  .steps .met {
    border-top: 4px solid var(--accent);
  }
  /* Its height does not follow its text, so that the cards stay where they are whatever it says. */
  .scene > .panel {
    z-index: 6;
    display: grid;
    grid-template: minmax(min(var(--text, 5.5rem), 25dvh), 1fr) auto / minmax(0, 1fr);
    gap: 8px;
    width: min(100% - 16px, 36rem);
    min-height: min(clamp(11.25rem, 31dvh, 14rem), 45dvh);
    padding: 10px;
    container-type: inline-size;
  }
  .lesson {
    --text: 7.5rem;
  }
  .wrong {
    border-color: var(--alert);
  }
  .done {
    border-color: var(--accent);
  }
  @media (min-width: 700px) and (min-height: 700px) {
    .top {
      margin-top: 14px;
    }
    .scene > .panel {
      padding: 18px 20px 16px;
    }
  }
  @media (max-height: 500px) and (orientation: landscape) {
    .scene > .panel {
      width: min(46vw, 21.5rem);
      height: 100%;
      min-height: 0;
    }
  }
</style>
