<!-- @component How the game ended, and what to do next. The final row stays in view. -->
<script lang="ts">
  import Again from '@lucide/svelte/icons/repeat';
  import Lens from '@lucide/svelte/icons/search';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { onMount } from 'svelte';
  import { text } from '../engine/words';
  import type { Outcome, Rating } from '../generated';
  import { onKeys } from '../input/keys';
  import CopyButton from '../parts/CopyButton.svelte';
  import Prose from '../parts/Prose.svelte';
  import type { Game } from './game.svelte';
  import { sound } from './sound';

  const { game, outcome }: { game: Game; outcome: Outcome } = $props();

  const STARS: Record<Rating, number> = {
    win: 5,
    excellent: 4,
    very_good: 3,
    good: 2,
    fair: 1,
    long: 0,
  };
  /** Taps meant for the stock still arrive when this panel takes its place, until there is a lull. */
  const LULL_MS = 700;

  let heading: HTMLElement;
  let share: CopyButton;
  let isSettling = $state(false);
  let streak = $state(0);

  onMount(() => {
    if (game.view.daily) {
      void game.statistics().then((all) => (streak = all?.daily_streak.current ?? 0));
    }
    if (!game.hasJustEnded) return;
    if (outcome.won && outcome.counts) sound.win();
    heading.focus();
    settle();
  });

  let lull: ReturnType<typeof setTimeout> | undefined;
  function settle() {
    isSettling = true;
    clearTimeout(lull);
    lull = setTimeout(() => (isSettling = false), LULL_MS);
  }
</script>

<svelte:window onkeydown={onKeys('game', { copy: () => share.copy() })} />

<section
  class={['panel', 'stack', { settling: isSettling }]}
  aria-label={text('page-result')}
  onpointerdown={() => isSettling && settle()}
>
  <h2 tabindex="-1" bind:this={heading}>{outcome.headline}</h2>
  <p class="aside">
    <span class={{ best: outcome.new_best }}>{outcome.standing}</span>
    {#if streak > 0}<span class="best">{text('daily-streak', { days: streak })}</span>{/if}
    <br />{outcome.par_text || (game.note?.isRefusal ? '' : text('page-par-pending'))}
  </p>
  {#if game.note ?? game.view.waiting}
    <p class={game.note?.isRefusal ? 'fault' : 'aside'}>
      {#if game.note}<Prose prose={game.note.prose} />{:else}{game.view.waiting}{/if}
    </p>
  {/if}
  <button class="button primary" onclick={() => game.send('next_game')}>
    {text('page-next-game')}
  </button>
  <div class="actions">
    <button class="button" onclick={() => game.send({ study: null })}>
      <Lens />{text('page-review')}
    </button>
    <CopyButton
      bind:this={share}
      label={text('page-copy-result')}
      lead={outcome.share}
      fragment={game.view.link}
    />
  </div>
  <div class="actions">
    <button
      class="button round"
      title={text('page-undo')}
      disabled={!game.view.can_undo}
      onclick={() => game.send('undo')}
    >
      <Undo />
    </button>
    <!-- The stock was here, so nothing here may answer a tap. -->
    <div class="stars" aria-hidden="true">
      {#each outcome.counts ? [1, 2, 3, 4, 5] : [] as star (star)}
        <span class={{ lit: star <= STARS[outcome.rating] }} style:--order={star}></span>
      {/each}
    </div>
    <button class="button round" title={text('page-again')} onclick={() => game.send('restart')}>
      <Again />
    </button>
  </div>
</section>

<style>
  section {
    z-index: 6;
    gap: 8px;
    text-align: center;
  }
  .settling button,
  .settling :global(.button) {
    pointer-events: none;
  }
  h2 {
    font-size: clamp(1.375rem, 4vh, 2rem);
  }
  .aside {
    margin-bottom: 4px;
  }
  .best {
    color: var(--accent);
    font-weight: 700;
  }
  .round {
    flex: none;
  }
  .stars {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 4px;
  }
  .stars span {
    width: 24px;
    height: 24px;
    background: var(--line);
    clip-path: polygon(
      50% 2%,
      65% 33%,
      99% 38%,
      74% 62%,
      80% 96%,
      50% 80%,
      20% 96%,
      26% 62%,
      1% 38%,
      35% 33%
    );
  }
  .stars .lit {
    background: #e2a93b;
    animation: light 0.4s calc(var(--order) * 0.09s + 0.1s) var(--ease) backwards;
  }
  @keyframes light {
    from {
      scale: 0;
      rotate: -90deg;
    }
  }
</style>
