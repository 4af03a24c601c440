<!-- @component Growth by week, and then the games: all of them, or those of one set of rules. -->
<script lang="ts">
  import { today } from '../../calendar';
  import { statistics } from '../../engine/sheets';
  import { text } from '../../engine/words';
  import type { Game } from '../../play/game.svelte';
  import Figures from './Figures.svelte';
  import Growth from './Growth.svelte';
  import Plot from './Plot.svelte';
  import Tally from './Tally.svelte';

  const { game }: { game: Game } = $props();

  let chosen = $state(0);

  async function addUp() {
    const scores = await game.scores(game.view.current.id);
    return scores === undefined ? undefined : statistics(scores, today());
  }
</script>

{#await addUp() then all}
  {const tab = $derived(all?.tabs[chosen])}
  {#if !all || !tab}
    <p class="fault">{text('page-no-history', { reason: game.trouble ?? '' })}</p>
  {:else}
    {const tallies = $derived(
      all.tallies.filter((it) => it.league === tab.category && it.games > 0),
    )}
    <Growth growth={all.growth} />
    <div class="categories" role="group" aria-label={text('page-rules')}>
      {#each all.tabs as { name }, index (index)}
        <button
          class="button small"
          aria-pressed={index === chosen}
          onclick={() => (chosen = index)}
        >
          {name}
        </button>
      {/each}
    </div>
    <div class="totals stack">
      <Figures figures={tab.figures} />
      {#if tab.caption}<p class="aside">{tab.caption}</p>{/if}
    </div>
    {#each tallies as tally (tally.title)}
      <section class="stack" aria-label={tally.title}>
        <h3>{tally.title}</h3>
        <Tally {tally} />
      </section>
    {/each}
    {#if tab.skill}
      <section class="stack">
        <h3>{tab.skill.title}</h3>
        <p>{tab.skill.text}</p>
        <Plot points={tab.skill.points} fewestBars={30} leastReach={4} />
        <p class="aside">{text('page-trend-key')}</p>
      </section>
    {/if}
  {/if}
{/await}

<style>
  .totals {
    --figure: clamp(1.375rem, 6.5vw, 2.5rem);
    text-align: center;
  }
  .categories {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  .categories,
  section {
    padding-top: 18px;
    border-top: 1px solid var(--line);
  }
  h3 {
    font-size: 1.1875rem;
  }
</style>
