<!-- @component Values as bars above and below a line. The words beside it say what it shows. -->
<script lang="ts">
  interface Props {
    /** A value that is missing leaves a gap. */
    points: (number | null)[];
    /** It leaves room for this many bars, and for values of this size. */
    fewestBars?: number;
    leastReach?: number;
  }
  const { points, fewestBars = 0, leastReach = 1 }: Props = $props();

  const values = $derived(points.filter((value) => value !== null));
  const top = $derived(Math.max(leastReach, ...values));
  const span = $derived(top - Math.min(0, ...values));
  const width = $derived(Math.max(fewestBars, points.length));
</script>

<svg viewBox="0 {-top} {width} {span}" preserveAspectRatio="none" aria-hidden="true">
  {#each points as value, x (x)}
    {#if value !== null}
      {const height = $derived(Math.max(Math.abs(value), span / 16))}
      <rect
        class={{ up: value >= 0 }}
        x={x + 0.1}
        y={value < 0 ? 0 : -height}
        width="0.8"
        {height}
      />
    {/if}
  {/each}
  <path d="M0 0H{width}" />
</svg>

<style>
  svg {
    width: 100%;
    height: var(--plot-height, 72px);
    overflow: visible;
    fill: var(--line-strong);
  }
  .up {
    fill: var(--accent);
  }
  path {
    stroke: var(--line-strong);
    vector-effect: non-scaling-stroke;
  }
</style>
