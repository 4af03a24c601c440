<!-- @component Whether the player is improving: each game's piles set against the coach's. -->
<script lang="ts">
  import { trend, trendGames } from '../../engine/sheets';
  import { text } from '../../engine/words';
  import type { Game } from '../../play/game.svelte';

  const { game }: { game: Game } = $props();

  /** Enough room for these many games, and for a lead of these many piles. */
  const [FEWEST_BARS, LEAST_REACH] = [30, 4];

  async function find() {
    // The figures above say so if the history cannot be read.
    const rows = await game.history.page(trendGames()).catch(() => []);
    return trend(rows.map((row) => row.text));
  }
</script>

{#await find() then found}
  {#if found}
    {const { title, text: finding, points } = $derived(found)}
    {const reach = $derived(Math.max(LEAST_REACH, ...points.map(Math.abs)))}
    {const width = $derived(Math.max(FEWEST_BARS, points.length))}
    <section class="stack">
      <h3 class="label">{title}</h3>
      <p>{finding}</p>
      <svg viewBox="0 {-reach} {width} {2 * reach}" preserveAspectRatio="none" aria-hidden="true">
        {#each points as lead, x (x)}
          {const height = $derived(Math.max(Math.abs(lead), reach / 16))}
          <rect
            class={{ ahead: lead >= 0 }}
            x={x + 0.1}
            y={lead >= 0 ? -height : 0}
            width="0.8"
            {height}
          />
        {/each}
        <path d="M0 0H{width}" />
      </svg>
      <p class="aside">{text('page-trend-key')}</p>
    </section>
  {/if}
{/await}

<style>
  section {
    gap: 6px;
    padding-top: 18px;
    border-top: 1px solid var(--line);
  }
  svg {
    width: 100%;
    height: 72px;
    fill: var(--line-strong);
  }
  .ahead {
    fill: var(--accent);
  }
  path {
    stroke: var(--soft);
    vector-effect: non-scaling-stroke;
  }
</style>
