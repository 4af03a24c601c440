<!-- @component The buttons of some practice: the table's tools, and what the session offers. -->
<script lang="ts">
  import Bulb from 'icon:lightbulb';
  import Undo from 'icon:undo-2';
  import { text } from '../engine/words';
  import type { Practice, PracticeStep } from '../generated';
  import { focus } from '../input/focus';
  import { isUsingKeys, onKeys } from '../input/keys';
  import type { Game } from '../play/game.svelte';
  import Stock from '../play/Stock.svelte';
  import { canLeave } from './practice';

  interface Props {
    game: Game;
    practice: Practice;
    takesMoves: boolean;
  }
  const { game, practice, takesMoves }: Props = $props();
  const view = $derived(game.view);
  const isPlaying = $derived(practice.state === 'playing');

  function isOffered(step: PracticeStep): boolean {
    if (step === 'next') return canLeave(practice) || practice.step < practice.steps;
    // The button beside the heading also leaves, and there is little room here.
    return step !== 'leave' || (canLeave(practice) && !takesMoves);
  }
  const offers = $derived(practice.offers.filter(({ step }) => isOffered(step)));

  /** A second tap or Enter, meant for what was here before, arrives within this time. */
  const LULL_MS = 500;

  const moment = $derived(`${view.game} ${practice.state}`);
  let settled = $state('');
  const isSettling = $derived(!isPlaying && settled !== moment);
  let row: HTMLElement;

  $effect(() => {
    const now = moment;
    const lull = setTimeout(() => {
      settled = now;
      if (!isPlaying && isUsingKeys()) focus(row.querySelector('.primary'));
    }, LULL_MS);
    return () => {
      clearTimeout(lull);
      settled = '';
    };
  });

  function takePrimary() {
    const offer = offers.find((offer) => offer.is_primary);
    if (offer && !takesMoves && !isSettling) game.send({ practise: offer.step });
  }

  const onkeydown = onKeys('practice', {
    primary: takePrimary,
    retry: () => game.send({ practise: 'retry' }),
  });
</script>

<svelte:window {onkeydown} />

{#snippet tool(label: string, Icon: typeof Undo, command: 'undo' | 'hint', isAvailable: boolean)}
  <button class="button tool" aria-disabled={!isAvailable} onclick={() => game.send(command)}>
    <Icon /><span>{label}</span>
  </button>
{/snippet}

<div class={{ settling: isSettling, tight: isPlaying && offers.length > 0 }} bind:this={row}>
  {#if isPlaying}
    {@render tool(text('page-undo'), Undo, 'undo', view.can_undo)}
    {#if view.has_stock}<Stock {game} />{/if}
    {@render tool(text('page-hint'), Bulb, 'hint', view.can_hint)}
  {/if}
  {#each offers as { label, step, is_primary } (moment + step)}
    <button
      class={['button', { primary: is_primary }]}
      aria-disabled={isSettling}
      onclick={() => isSettling || game.send({ practise: step })}
    >
      {label}
    </button>
  {/each}
</div>

<style>
  div {
    --stock: 0.72;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 6px;
  }
  .button {
    flex: 1 1 auto;
    padding-inline: 0.7em;
  }
  /* Offers come and go during play, which must not move the other buttons. */
  .tight .button {
    flex-grow: 0;
  }
  .tight .tool:nth-last-child(1 of .tool) {
    margin-right: auto;
  }
  .primary {
    flex-grow: 2;
  }
  .settling .button {
    opacity: 1;
    animation: rise 0.5s var(--ease);
  }
  @container (max-width: 24rem) {
    .button {
      font-size: 0.875rem;
    }
    .tight .tool span {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }
</style>
