<!-- @component The slider through a game, under its graph. `--graph` sets the height. -->
<script lang="ts">
  import Left from 'icon:chevron-left';
  import Right from 'icon:chevron-right';
  import { text } from '../engine/words';
  import type { Study } from '../generated';
  import Graph from './Graph.svelte';

  const { study, goTo }: { study: Study; goTo: (step: number) => void } = $props();
  const { step, steps, review, on_best_line } = $derived(study);
</script>

<div class="timeline">
  <button class="button round" aria-label={text('page-step-back')} onclick={() => goTo(step - 1)}>
    <Left />
  </button>
  <div class={['track', { tall: review || study.reviewing }]}>
    {#if review}<Graph {review} step={on_best_line ? undefined : step} />{/if}
    <input
      type="range"
      aria-label={text('page-step')}
      aria-valuetext={text('page-step-of', { step, steps })}
      max={steps}
      bind:value={() => step, goTo}
      style:--done="{(100 * step) / (steps || 1)}%"
    />
  </div>
  <button class="button round" aria-label={text('page-step-on')} onclick={() => goTo(step + 1)}>
    <Right />
  </button>
</div>

<style>
  .timeline {
    display: flex;
    align-items: end;
    gap: 12px;
  }
  .track {
    position: relative;
    flex: 1;
    height: 44px;
    padding: 0 0 16px;
  }
  .tall {
    height: var(--graph, 64px);
    margin-left: 14px;
  }
  /* The slider lies over the whole graph, so that a press anywhere on it goes to that step. */
  input {
    position: absolute;
    inset: 0 -8px;
    width: calc(100% + 16px);
    height: 100%;
    border-radius: 8px;
    background: linear-gradient(90deg, var(--accent) var(--done), var(--line) 0) 8px
      calc(100% - 6px) / calc(100% - 16px) 4px no-repeat;
    appearance: none;
    touch-action: pan-y;
    cursor: pointer;
    --thumb: radial-gradient(circle at 50% calc(100% - 8px), var(--accent) 7.5px, #0000 8px);
  }
  input::-webkit-slider-thumb {
    width: 16px;
    height: var(--height, 44px);
    background: var(--thumb);
    box-shadow: none;
    appearance: none;
  }
  input::-moz-range-thumb {
    width: 16px;
    height: var(--height, 44px);
    border: 0;
    border-radius: 0;
    background: var(--thumb);
  }
  .tall input {
    --height: var(--graph, 64px);
  }
</style>
