<!-- @component How the game ended, and what to do next. The final row stays in view. -->
<script lang="ts">
  import Picture from 'icon:image-down';
  import Again from 'icon:repeat';
  import Lens from 'icon:search';
  import Undo from 'icon:undo-2';
  import { onMount, untrack } from 'svelte';
  import { text } from '../engine/words';
  import { causeOf } from '../errors';
  import type { Outcome } from '../generated';
  import { focusSoon } from '../input/focus';
  import { onKeys } from '../input/keys';
  import CopyButton from '../parts/CopyButton.svelte';
  import Prose from '../parts/Prose.svelte';
  import type { Game } from './game.svelte';
  import NextGame from './NextGame.svelte';
  import { savePicture } from './picture';
  import { sound } from './sound';

  const { game, outcome }: { game: Game; outcome: Outcome } = $props();

  /** More choices than these, as an open game has, are only told in words. */
  const MOST_MARKS = 20;
  /** Taps meant for the stock still arrive when this panel takes its place, until there is a lull. */
  const LULL_MS = 700;

  const isCoachWin = $derived(outcome.won && !!game.view.commentary);
  const hasSlipped = $derived(!!outcome.go_back);
  const marks = $derived(game.view.commentary || hasSlipped ? [] : (outcome.skill?.marks ?? []));

  let heading: HTMLElement;
  let share: CopyButton;
  let isSettling = $state(false);
  let streak: string | null | undefined = $state();

  onMount(() => {
    if (game.view.daily) void game.day().then((day) => (streak = day?.streak));
    if (!game.hasJustEnded) return;
    if (outcome.won && outcome.counts && !isCoachWin) sound.win();
    settle();
    return focusSoon(heading);
  });

  // The slip is found a moment later, and changes the main button.
  $effect(() => {
    if (hasSlipped && untrack(() => game.hasJustEnded)) settle();
  });

  function keepPicture() {
    savePicture(game.record ?? '').catch((error) => {
      game.warning = text('page-no-picture', { reason: causeOf(error) });
    });
  }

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
  <h2 tabindex="-1" bind:this={heading}><Prose prose={outcome.prose} /></h2>
  <p class="skill">
    <span>
      {#if hasSlipped}<Prose prose={outcome.slip} />{:else if game.view.commentary}<Prose
          prose={game.view.commentary}
        />{:else if outcome.waiting}<span class="late">
          {outcome.waiting}
        </span>{:else}{outcome.skill_text}{/if}
    </span>
  </p>
  <p class="aside">
    {#if !isCoachWin && !hasSlipped}<span class={{ best: outcome.new_best }}>
        {outcome.standing}
      </span>{/if}
    {#if streak}<span class="best">{streak}</span>{/if}
    {#if outcome.challenge_text}<strong>{outcome.challenge_text}</strong>{/if}
  </p>
  {#if game.note ?? game.view.waiting}
    <p class={game.note?.isRefusal ? 'fault' : 'aside'}>
      {#if game.note}<Prose prose={game.note.prose} />{:else}{game.view.waiting}{/if}
    </p>
  {/if}
  <NextGame {game} {outcome} />
  <div class="actions">
    <button class="button" onclick={() => game.send({ study: null })}>
      <Lens />{text('page-review')}
    </button>
    <CopyButton
      bind:this={share}
      label={text('page-share')}
      lead={outcome.share}
      fragment={outcome.challenge_link}
    />
    {#if outcome.won && outcome.counts && !isCoachWin}
      <button class="button round" title={text('page-picture')} onclick={keepPicture}>
        <Picture />
      </button>
    {/if}
  </div>
  <div class="actions">
    <button class="button small" disabled={!game.view.can_undo} onclick={() => game.send('undo')}>
      <Undo />{text('page-undo')}
    </button>
    <!-- The stock was here, so nothing here may answer a tap. -->
    <div class="marks" aria-hidden="true">
      {#each marks.length <= MOST_MARKS ? marks : [] as isGood, index (index)}
        <span class={{ good: isGood }} style:--order={index}></span>
      {/each}
    </div>
    <button class="button small" title={text('page-again')} onclick={() => game.send('restart')}>
      <Again />{text('page-again-short')}
    </button>
  </div>
</section>

<style>
  /* Most scores come too soon for a word about the wait. */
  .late {
    animation: rise 0.2s 0.3s backwards;
  }
  section {
    z-index: 6;
    grid-auto-rows: max-content;
    gap: 8px;
    text-align: center;
  }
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
  strong {
    display: block;
    color: var(--ink);
    font-weight: 620;
  }
  /* The skill is worked out a moment later, and must not move the buttons. */
  .skill {
    display: grid;
    align-content: center;
    min-height: 2.6em;
    font-size: 0.9375rem;
    line-height: 1.3;
    text-wrap: balance;
  }
  .small {
    flex: none;
    min-height: 44px;
  }
  .marks {
    display: flex;
    flex: 1 1 0;
    flex-wrap: wrap;
    place-content: center;
    gap: 4px;
  }
  .marks span {
    width: 13px;
    height: 13px;
    border: 2px solid var(--line-strong);
    border-radius: 50%;
    animation: light 0.4s calc(var(--order) * 0.06s) var(--ease) backwards;
  }
  .marks .good {
    border: 7px solid var(--accent);
  }
  @keyframes light {
    from {
      scale: 0;
    }
  }
</style>
