<!-- @component Results that can fairly be compared: one set of rules, unaided or assisted. -->
<script lang="ts">
  import { text } from '../../engine/words';
  import type { Tally } from '../../generated';
  import Bars from './Bars.svelte';
  import Figures from './Figures.svelte';

  const { tally }: { tally: Tally } = $props();

  const FEWEST_BARS = 15;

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

<Figures figures={tally.figures} />
{#if tally.note}<p class="aside">{tally.note}</p>{/if}
<div>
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
{#if tally.trend}<p class="aside">{tally.trend}</p>{/if}
<Figures figures={tally.streaks} />

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(17rem, 100%), 1fr));
    gap: 12px 28px;
  }
</style>
