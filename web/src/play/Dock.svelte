<!-- @component The controls of a game in progress, under the thumb. -->
<script lang="ts">
  import Ellipsis from 'icon:ellipsis';
  import Bulb from 'icon:lightbulb';
  import Route from 'icon:route';
  import Pause from 'icon:pause';
  import PlayIcon from 'icon:play';
  import Redo from 'icon:redo-2';
  import Stop from 'icon:square';
  import StepIcon from 'icon:step-forward';
  import Undo from 'icon:undo-2';
  import { text } from '../engine/words';
  import { sheet } from '../sheets/open.svelte';
  import type { Game } from './game.svelte';
  import Stock from './Stock.svelte';

  const { game }: { game: Game } = $props();
  const { can_undo, can_redo, can_hint, can_plan, has_stock, settings, guard, hint } = $derived(
    game.view,
  );
  const offersHint = $derived(guard?.offers_hint && !hint?.action);
  const autoplay = $derived(game.autoplay);
</script>

<!-- An unavailable tool can still be pressed, so that the game can say why it is unavailable. -->
{#snippet tool(
  label: string,
  Icon: typeof Undo,
  onclick: () => void,
  isAvailable = true,
  isOffered = false,
)}
  <button class={['tool', { offered: isOffered }]} aria-disabled={!isAvailable} {onclick}>
    <Icon />{label}
  </button>
{/snippet}

<div class="dock compact" role="group" aria-label={text('page-controls')}>
  {@render tool(text('page-undo'), Undo, () => game.send('undo'), can_undo)}
  {#if autoplay.state === 'off'}
    {@render tool(text('page-redo'), Redo, () => game.send('redo'), can_redo)}
  {:else}
    {@render tool(text('page-stop'), Stop, () => autoplay.stop())}
  {/if}
  {#if has_stock}
    <Stock {game} />
  {:else if can_plan}
    <button
      class="tool"
      aria-label={text('page-key-plan')}
      aria-pressed={settings.show_plan}
      onclick={() => game.configure({ show_plan: !settings.show_plan })}
    >
      <Route />{text('page-plan')}
    </button>
  {/if}
  {#if autoplay.state === 'off'}
    {@render tool(text('page-hint'), Bulb, () => game.send('hint'), can_hint, offersHint)}
    {@render tool(text('page-more'), Ellipsis, () => sheet.open('tools'))}
  {:else}
    {const isPlaying = $derived(autoplay.state === 'playing')}
    {@render tool(
      isPlaying ? text('page-pause') : text('page-play'),
      isPlaying ? Pause : PlayIcon,
      () => autoplay.toggle(),
    )}
    {@render tool(text('page-step'), StepIcon, () => autoplay.step())}
  {/if}
</div>

<style>
  .dock {
    --stock: 1;
    display: flex;
    grid-area: controls;
    align-items: center;
    justify-content: center;
    gap: clamp(2px, 3vw - 9px, 14px);
    padding: 6px 6px clamp(8px, 5vh - 24px, 40px);
  }
  .tool {
    display: grid;
    flex: 0 1 64px;
    place-content: center;
    justify-items: center;
    gap: 2px;
    min-height: 56px;
    border-radius: 16px;
    font-size: calc(0.75 * var(--rem));
    font-weight: 620;
    transition:
      background-color 0.15s,
      opacity 0.15s;
  }
  .tool :global(svg) {
    font-size: calc(1.125 * var(--rem));
  }
  .tool[aria-pressed='true'] {
    color: var(--accent);
    box-shadow: inset 0 0 0 2px;
  }
  .tool:active {
    background: var(--wash);
  }
  @media (hover: hover) {
    .tool:hover {
      background: var(--wash);
    }
  }
  .tool.offered {
    background: var(--accent);
    color: var(--on-accent);
    animation: beckon 0.5s 4 alternate;
  }
  @keyframes beckon {
    to {
      scale: 1.12;
    }
  }
  @media (min-width: 700px) and (min-height: 700px) {
    .dock {
      --stock: 1.35;
      padding-top: 14px;
    }
    .tool {
      flex-basis: 76px;
      min-height: 68px;
      font-size: calc(0.8125 * var(--rem));
    }
  }
  @media (max-height: 500px) and (orientation: landscape) {
    .dock {
      --stock: 0.9;
      flex-direction: column;
      min-height: 0;
      gap: 2px;
      padding: 0 6px 6px 0;
    }
    .tool {
      flex: 0 1 56px;
      min-width: 64px;
      min-height: 0;
    }
  }
</style>
