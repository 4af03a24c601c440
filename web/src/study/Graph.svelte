<!-- @component The best result still open at each step: level while play is sound, then a rise. -->
<script lang="ts">
  import { text } from '../engine/words';
  import type { Review } from '../generated';
  import './marks.css';

  const { review, step }: { review: Review; step: number | undefined } = $props();

  const last = $derived(Math.max(review.reachable.length - 1, 1));
  const levels = $derived(review.reachable.map((reach) => reach.piles));
  const [best, worst] = $derived([Math.min(...levels), Math.max(...levels)]);
  const x = (step: number) => (100 * step) / last;
  const y = (step: number) => 86 - (72 * ((levels[step] ?? best) - best)) / (worst - best || 2);

  function line(isWanted: (proven: boolean) => boolean): string {
    const pieces = review.reachable.slice(1).map(({ proven }, step) => {
      return isWanted(proven) ? `M${x(step)} ${y(step)}L${x(step + 1)} ${y(step + 1)}` : '';
    });
    return pieces.join('');
  }
  const area = $derived(`M0 100${levels.map((_, i) => `L${x(i)} ${y(i)}`).join('')}V100Z`);
</script>

<div
  class="graph"
  role="img"
  aria-label={text('page-graph', { first: levels[0] ?? 0, piles: levels.at(-1) ?? 0 })}
>
  <svg viewBox="0 0 100 100" preserveAspectRatio="none">
    <path class="area" d={area} />
    <path class="line" d={line((proven) => proven)} />
    <path class="line unproven" d={line((proven) => !proven)} />
  </svg>
  <span class="level" style:top="86%">{best}</span>
  {#if worst > best}<span class="level" style:top="14%">{worst}</span>{/if}
  {#each review.unlucky as at (at)}
    <span class="graph-mark" style:left="{x(at)}%" style:top="{y(at)}%"></span>
  {/each}
  {#each review.mistakes as { step: at } (at)}
    <span class="graph-mark mistake" style:left="{x(at)}%" style:top="{y(at)}%"></span>
  {/each}
  {#if review.left_method !== null}
    {const at = $derived(review.left_method)}
    <span class="graph-mark departure" style:left="{x(at)}%" style:top="{y(at)}%"></span>
  {/if}
  {#if step !== undefined}<span class="now" style:left="{x(step)}%"></span>{/if}
</div>

<style>
  .graph {
    position: relative;
    height: 100%;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  .area {
    fill: var(--accent);
    opacity: 0.12;
  }
  .line {
    fill: none;
    stroke: var(--accent);
    stroke-width: 2.5;
    stroke-linecap: round;
    vector-effect: non-scaling-stroke;
  }
  .unproven {
    stroke-dasharray: 0.5 6;
  }
  span {
    position: absolute;
  }
  .level {
    right: calc(100% + 10px);
    translate: 0 -50%;
    color: var(--soft);
    font-size: min(0.75rem, 14px);
    font-weight: 650;
  }
  .graph-mark {
    translate: -50% -50%;
  }
  .now {
    inset-block: 0 -8px;
    width: 1.5px;
    translate: -50%;
    background: var(--line-strong);
  }
</style>
