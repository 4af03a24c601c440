<script lang="ts">
  import { text } from '../../engine/words';
  import type { Tally } from '../../generated';
  import type { Game } from '../../play/game.svelte';
  import Bars from './Bars.svelte';
  import Figures from './Figures.svelte';
  import Skill from './Skill.svelte';

  const { game }: { game: Game } = $props();

  const FEWEST_BARS = 15;

  let chosen: string | undefined = $state();

  function tallyShown(tallies: Tally[]): Tally | undefined {
    const isCurrent = ({ league }: Tally) => league === game.view.category;
    const played = tallies.toSorted((a, b) => b.games - a.games);
    return played.find((tally) => tally.title === chosen) ?? played.find(isCurrent) ?? played[0];
  }

  function histogramOf({ histogram, good_piles }: Tally) {
    const length = Math.max(histogram.length, FEWEST_BARS);
    return Array.from({ length }, (_, index) => {
      const piles = index + 1;
      const label = length <= 20 || index === 0 || piles % 5 === 0 ? String(piles) : undefined;
      return { value: histogram[index] ?? 0, label, isGood: piles <= good_piles };
    });
  }

  function histogramInWords({ histogram }: Tally): string {
    const bar = (games: number, index: number) =>
      games > 0 ? text('page-histogram-bar', { piles: index + 1, games }) : [];
    return histogram.flatMap(bar).join(' ');
  }
</script>

{#await game.statistics()}
  <div class="blank"></div>
{:then all}
  {const tally = $derived(all && tallyShown(all.tallies))}
  {#if !all}
    <p class="blank fault">{text('page-no-history', { reason: game.trouble ?? '' })}</p>
  {:else}
    <div class="totals stack">
      <Figures figures={all.headline} />
      {#if all.caption}<p class="aside">{all.caption}</p>{/if}
    </div>
    {#if tally}
      <div class="categories" role="group" aria-label={text('page-rules')}>
        {#each all.tallies as { title } (title)}
          <button
            class="button small"
            aria-pressed={title === tally.title}
            onclick={() => (chosen = title)}
          >
            {title}
          </button>
        {/each}
      </div>
      <Figures figures={tally.figures} />
      {#if tally.note}<p class="aside">{tally.note}</p>{/if}
      {#if tally.games > 0}
        <div class="charts">
          <Bars
            title={text('page-histogram')}
            description={histogramInWords(tally)}
            bars={histogramOf(tally)}
          />
          <Bars
            title={text('page-recent')}
            description={text('page-recent-list', { results: { series: tally.recent } })}
            bars={tally.recent.map((value) => ({ value, isGood: value <= tally.good_piles }))}
          />
        </div>
      {/if}
      {#if tally.trend}<p class="aside">{tally.trend}</p>{/if}
      <Figures figures={tally.streaks} />
      <Skill {game} />
    {:else}
      <p class="blank aside">{text('page-no-results')}</p>
    {/if}
  {/if}
{/await}

<style>
  .totals {
    --figure: clamp(1.375rem, 6.5vw, 2.5rem);
    text-align: center;
  }
  .blank {
    display: grid;
    place-items: center;
    min-height: 8rem;
    text-align: center;
  }
  .categories {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    padding-top: 18px;
    border-top: 1px solid var(--line);
  }
  .charts {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(17rem, 100%), 1fr));
    gap: 12px 28px;
  }
</style>
