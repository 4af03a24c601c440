<!-- @component The Daily tab: today's deal and puzzle, and the month's results. -->
<script lang="ts">
  import Check from 'icon:check';
  import { untrack } from 'svelte';
  import { calendar, countdown, rulesForm, statistics } from '../engine/sheets';
  import { text } from '../engine/words';
  import type { CalendarDate } from '../generated';
  import Page from '../parts/Page.svelte';
  import Choice from '../parts/Choice.svelte';
  import type { Game } from '../play/game.svelte';
  import { transfer } from '../sheets/results/transfer.svelte';
  import { day } from './day.svelte';
  import Month from './Month.svelte';

  const { game }: { game: Game } = $props();

  // The plain games, and the rules on the table if they are none of those.
  const { view } = untrack(() => game);
  const form = rulesForm(view.current.rules);
  const own = { name: text('page-own-rules'), rules: form.rules, is_chosen: true };
  const games = [...form.variants, ...(form.is_plain ? [] : [own])];
  const options = Object.fromEntries(games.map(({ name }, index) => [index, name]));
  let chosen = $state(
    String(view.daily === day.date ? games.findIndex((game) => game.is_chosen) : 0),
  );
  const rules = $derived((games[Number(chosen)] ?? own).rules);

  let scores = $state('');
  async function readScores() {
    scores = (await game.scores()) ?? scores;
  }
  $effect(() => {
    void transfer.imports;
    void readScores();
  });

  let shown: CalendarDate | undefined = $state();
  const month = $derived(calendar(scores, shown ?? day.date, day.date));
  const result = $derived(calendar(scores, day.date, day.date).days.find((day) => day.is_today));
  const isSolved = $derived(!!result?.puzzle_solved);
  const streak = $derived(statistics(scores, day.date).daily_streak);
  const isBegun = $derived(game.view.daily === day.date && game.view.touched);
  const date = $derived(
    new Date(`${day.date}T12:00`).toLocaleDateString(document.documentElement.lang, {
      weekday: 'long',
      day: 'numeric',
      month: 'long',
    }),
  );

  function play(daily: CalendarDate) {
    game.send({ new_game: { rules, honest: view.current.honest, deal: { daily } } });
  }
</script>

<svelte:window onfocus={readScores} onstorage={readScores} />

<Page {game} name={text('page-door-daily')}>
  <div class="stack today">
    <div class="panel stack">
      <div>
        <p class="label">{text('page-todays-deal')}</p>
        <h2>{date}</h2>
      </div>
      <p>
        {#if result?.piles}
          {text('page-daily-result', {
            won: result.won,
            piles: result.piles,
            assisted: result.assisted,
          })}
        {:else}
          {rulesForm(rules).daily_about}
        {/if}
        {#if streak.longest > 0}
          {text('page-daily-streak', { days: streak.current, longest: streak.longest })}
        {/if}
      </p>
      <Choice legend={text('page-rules')} hideLegend {options} bind:value={chosen} />
      <button class="button primary large" onclick={() => play(day.date)}>
        {text(result?.piles || isBegun ? 'page-daily-return' : 'page-daily-play')}
      </button>
      <p class="aside next">{countdown(day.minutesLeft)}</p>
    </div>
    <div class="panel puzzle">
      <div>
        <h3>
          {text('page-todays-puzzle')}
          {#if isSolved}<Check />{/if}
        </h3>
        <p class="aside">{text(isSolved ? 'page-puzzle-solved' : 'page-todays-puzzle-about')}</p>
      </div>
      <button
        class="button"
        aria-label={text(isSolved ? 'page-solve-again-long' : 'page-solve-long')}
        onclick={() => game.send({ learn: { daily_puzzle: day.date } })}
      >
        {text(isSolved ? 'page-solve-again' : 'page-solve')}
      </button>
    </div>
  </div>
  <Month {month} onturn={(date) => (shown = date)} onpick={play} />
</Page>

<style>
  .today {
    gap: 14px;
  }
  .panel {
    padding: clamp(16px, 2.4vw, 26px);
  }
  h2 {
    margin-top: 4px;
    font-size: clamp(1.375rem, 4vw, 2rem);
  }
  .next {
    text-align: center;
  }
  .puzzle {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
  }
  h3 :global(svg) {
    color: var(--accent);
  }
  h3 {
    display: flex;
    align-items: center;
    gap: 6px;
    margin-bottom: 2px;
    font-size: 1.1875rem;
  }
  .puzzle div {
    flex: 1 1 9rem;
  }
</style>
