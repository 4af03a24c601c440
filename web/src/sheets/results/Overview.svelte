<script lang="ts">
  import type { Streak, Tally } from '../../generated';
  import type { Game } from '../../play/game.svelte';
  import { counted } from '../../words';
  import Bars from './Bars.svelte';
  import Figures from './Figures.svelte';

  const { game }: { game: Game } = $props();

  /** Results up to this are drawn in colour, as the rules call them good. */
  const GOOD_PILES = 5;
  const FEWEST_BARS = 15;

  let chosen: string | undefined = $state();

  function tallyShown(tallies: Tally[]): Tally | undefined {
    const isCurrent = ({ rules }: Tally) =>
      JSON.stringify(rules) === JSON.stringify(game.view.rules);
    const played = tallies.toSorted((a, b) => b.games - a.games);
    return played.find((tally) => tally.title === chosen) ?? played.find(isCurrent) ?? played[0];
  }

  const streak = ({ current, longest }: Streak) => `${current} / ${longest}`;

  function histogramOf({ histogram }: Tally) {
    const length = Math.max(histogram.length, FEWEST_BARS);
    return Array.from({ length }, (_, index) => {
      const piles = index + 1;
      const label = length <= 20 || piles === 1 || piles % 5 === 0 ? String(piles) : undefined;
      return { value: histogram[index] ?? 0, label, isGood: piles <= GOOD_PILES };
    });
  }

  function histogramInWords({ histogram }: Tally): string {
    const bar = (games: number, index: number) =>
      games > 0 ? `${counted(index + 1, 'pile')}: ${counted(games, 'game')}` : [];
    return histogram.flatMap(bar).join('. ');
  }
</script>

{#await game.statistics()}
  <div class="blank"></div>
{:then all}
  {const tally = $derived(all && tallyShown(all.tallies))}
  {#if !all}
    <p class="blank fault">There is no history to show: {game.trouble}.</p>
  {:else}
    <div class="totals">
      <Figures
        figures={{
          Games: all.games,
          Wins: all.wins,
          'Fewest piles': all.best,
          'Daily streak': all.daily_streak.current,
        }}
      />
    </div>
    {#if tally}
      <div class="leagues" role="group" aria-label="Rules">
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
      <Figures
        figures={{
          Finished: tally.games,
          Won: tally.wins,
          Best: tally.best,
          Mean: tally.mean?.toFixed(1),
        }}
      />
      {#if tally.games > 0}
        <div class="charts">
          <Bars
            title="Games by final piles"
            description={histogramInWords(tally)}
            bars={histogramOf(tally)}
          />
          <Bars
            title="Piles in recent games"
            description="Oldest first: {tally.recent.join(', ')}"
            bars={tally.recent.map((value) => ({ value, isGood: value <= GOOD_PILES }))}
          />
        </div>
      {/if}
      {#if tally.trend}<p class="aside">{tally.trend}</p>{/if}
      <Figures
        figures={{
          'Wins in a row, now / best': streak(tally.win_streak),
          'Five or fewer in a row': streak(tally.good_streak),
          Abandoned: tally.abandoned,
        }}
      />
    {:else}
      <p class="blank aside">Finish a game, and your results will gather here.</p>
    {/if}
  {/if}
{/await}

<style>
  .totals {
    --figure: clamp(1.375rem, 6.5vw, 2.5rem);
  }
  .blank {
    display: grid;
    place-items: center;
    min-height: 8rem;
    text-align: center;
  }
  .leagues {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    padding-top: 18px;
    border-top: 1px solid var(--line);
  }
  .charts {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(17rem, 1fr));
    gap: 12px 28px;
  }
</style>
