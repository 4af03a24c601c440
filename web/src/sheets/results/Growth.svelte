<!-- @component Each measure of the player's growth, with a bar for each of the last weeks. -->
<script lang="ts">
  import type { Growth } from '../../generated';
  import Plot from './Plot.svelte';

  const { growth }: { growth: Growth } = $props();
</script>

<section class="stack" aria-label={growth.title}>
  <h3>{growth.title}</h3>
  {#if growth.series.length > 0}
    <ul>
      {#each growth.series as { name, points, text } (name)}
        <li>
          <p class="aside"><strong>{name}</strong> {text}</p>
          <Plot {points} />
        </li>
      {/each}
    </ul>
  {:else}
    <p class="aside">{growth.empty}</p>
  {/if}
</section>

<style>
  h3 {
    font-size: 1.1875rem;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(17rem, 100%), 1fr));
    gap: 12px 28px;
  }
  li {
    --plot-height: 32px;
    display: grid;
    grid-template-columns: minmax(0, 1fr) 35%;
    align-items: center;
    gap: 12px;
  }
  p {
    line-height: 1.3;
  }
  strong {
    display: block;
    color: var(--ink);
    font-weight: 620;
  }
</style>
