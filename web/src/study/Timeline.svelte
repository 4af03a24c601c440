<!-- @component The slider through the reviewed game, under its graph. `--graph` sets the height. -->
<script lang="ts">
  import { text } from '../engine/words';
  import type { Study } from '../generated';
  import Graph from './Graph.svelte';

  const { study, goTo }: { study: Study; goTo: (step: number) => void } = $props();
  const { review, on_reviewed } = $derived(study);
  const steps = $derived((review?.reachable.length ?? 1) - 1);
  const step = $derived(Math.min(study.step, steps));
</script>

<div class="track" title={review?.caption}>
  {#if review}
    <Graph {review} step={on_reviewed ? step : undefined} />
    <input
      type="range"
      aria-label={text('page-step')}
      aria-valuetext={step < steps
        ? text('page-step-of', { step: step + 1, steps })
        : text('board-end')}
      max={steps}
      bind:value={() => step, goTo}
      style:--done="{(100 * step) / (steps || 1)}%"
    />
  {/if}
</div>

<style>
  .track {
    position: relative;
    --height: var(--graph, 52px);
    height: var(--height);
    margin: 0 10px 0 26px;
    padding: 0 0 16px;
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
    height: var(--height);
    background: var(--thumb);
    box-shadow: none;
    appearance: none;
  }
  input::-moz-range-thumb {
    width: 16px;
    height: var(--height);
    border: 0;
    border-radius: 0;
    background: var(--thumb);
  }
</style>
