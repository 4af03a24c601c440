<!-- @component Under a pile: for each of its moves, an arrowhead for each place that it goes. -->
<script lang="ts">
  import type { Side, Target } from '../generated';

  const { targets, plain }: { targets: Target[]; plain: boolean } = $props();

  /** More arrowheads than these can't be counted at a glance, so figures stand in for them. */
  const MOST_A_MOVE = 4;
  const MOST_MARKS = 12;
  const PITCH = 8;

  const toward = (side: Side) =>
    targets
      .filter((target) => target.side === side)
      .map(({ distance }) => distance)
      .sort((a, b) => a - b);
  const [left, right] = $derived([toward('left').reverse(), toward('right')]);

  const marks = $derived(
    [...left.map((count) => '<'.repeat(count)), ...right.map((count) => '>'.repeat(count))].join(
      ' ',
    ),
  );
  const isCountable = $derived(
    marks.length <= MOST_MARKS && targets.every(({ distance }) => distance <= MOST_A_MOVE),
  );
  /** Figures that would run into the next pile's are left out. Choosing the pile shows them. */
  const hasRoom = $derived(targets.length <= (plain ? 3 : 5));
  const figures = (distances: number[]) => (hasRoom ? distances.join('·') : '…');
  const head = (mark: string, i: number) =>
    ({ '<': `M${i * PITCH} 5l8-5v10z`, '>': `M${i * PITCH} 0l8 5l-8 5z` })[mark];
</script>

{#snippet heads(marks: string)}
  <svg class={{ plain }} viewBox="0 0 {marks.length * PITCH} 10" aria-hidden="true">
    <path d={[...marks].map(head).join('')} />
  </svg>
{/snippet}

{#if isCountable}
  {@render heads(marks)}
{:else}
  <span class={{ plain }} aria-hidden="true">
    {#if left.length > 0}{@render heads('<')}{figures(left)}{/if}
    {#if left.length > 0 && right.length > 0}<i></i>{/if}
    {#if right.length > 0}{figures(right)}{@render heads('>')}{/if}
  </span>
{/if}

<style>
  svg,
  span {
    position: absolute;
    top: 149px;
    left: 0;
    width: 100px;
    height: 9px;
    color: var(--glow);
    fill: currentColor;
  }
  .plain {
    top: 147px;
    height: 14px;
  }
  span {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 2px;
    font: 750 15px/1 var(--sans);
    letter-spacing: 0.05em;
  }
  span.plain {
    font-size: 22px;
  }
  span svg {
    position: static;
    flex: none;
    width: auto;
  }
  i {
    width: 0.4em;
  }
</style>
