<!-- @component The Daily tab: a day's three puzzles, its deal, and the calendar. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { text } from '../engine/words';
  import type { CalendarDate, DayChoice, DayView } from '../generated';
  import { focus } from '../input/focus';
  import CopyButton from '../parts/CopyButton.svelte';
  import { deferred } from '../parts/deferred.svelte';
  import Page from '../parts/Page.svelte';
  import type { Game } from '../play/game.svelte';
  import { day } from './day.svelte';
  import Deal from './Deal.svelte';
  import Month from './Month.svelte';
  import Puzzles from './Puzzles.svelte';

  const { game }: { game: Game } = $props();

  // Another day, picked or come by midnight, forgets what was chosen for the last.
  let choice: DayChoice = $derived({ date: game.tabs.date ?? day.date });
  const choose = (change: DayChoice) => (choice = { ...choice, ...change });

  let found: DayView | undefined = $state.raw();
  const ready = deferred(() => found);
  const shown = $derived(ready());
  $effect(() => {
    // An import, another window and a friend's link each bring a new view.
    void game.view;
    void game.day(choice).then((view) => (found = view));
  });

  let heading: HTMLElement | undefined = $state();
  async function pick(date?: CalendarDate) {
    game.tabs.date = date;
    await tick();
    heading?.closest('section')?.scrollTo(0, 0);
    if (heading) focus(heading);
  }
</script>

<Page {game} name={text('page-tab-daily')}>
  {#if shown}
    <div class="stack day">
      <div class="panel stack">
        <div class="top">
          <h2 tabindex="-1" bind:this={heading}>{shown.title}</h2>
          {#if shown.streak}<p class="streak">{shown.streak}</p>{/if}
        </div>
        {#if shown.note || !shown.share}
          <p class="aside">{shown.note ?? text('page-day-about')}</p>
        {/if}
        <Puzzles puzzles={shown.puzzles} onstart={(learn) => game.send({ learn })} />
        {#if shown.share || shown.date !== day.date}
          <div class="actions">
            {#if shown.share}
              {#key shown.date}
                <CopyButton
                  label={text('page-share')}
                  lead={shown.share[0]}
                  fragment={shown.share[1]}
                  isPrimary={shown.puzzles.every((puzzle) => puzzle.is_solved)}
                />
              {/key}
            {/if}
            {#if shown.date !== day.date}
              <button class="button" onclick={() => pick()}>{text('page-day-today')}</button>
            {/if}
          </div>
        {/if}
      </div>
      <div class="panel stack">
        <Deal {game} date={shown.date} deal={shown.deal} onchoose={choose} />
      </div>
    </div>
    <Month
      month={shown.calendar}
      picked={shown.date}
      onturn={(month) => choose({ month })}
      onpick={pick}
    />
  {/if}
</Page>

<style>
  .day {
    gap: 14px;
  }
  .panel {
    padding: clamp(14px, 2.4vw, 26px);
  }
  .top {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 2px 12px;
  }
  h2 {
    font-size: clamp(1.375rem, 4vw, 2rem);
  }
  .streak {
    color: var(--accent);
    font-size: 0.875rem;
    font-weight: 700;
  }
</style>
