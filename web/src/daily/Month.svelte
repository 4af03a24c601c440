<!-- @component A month of puzzles and deals. Any day up to today can be opened. -->
<script lang="ts">
  import Left from 'icon:chevron-left';
  import Right from 'icon:chevron-right';
  import { text } from '../engine/words';
  import type { Calendar, CalendarDate } from '../generated';

  interface Props {
    month: Calendar;
    picked: CalendarDate;
    onturn: (month: CalendarDate) => void;
    onpick: (date: CalendarDate) => void;
  }
  const { month, picked, onturn, onpick }: Props = $props();
</script>

{#snippet turn(label: string, Icon: typeof Left, to: CalendarDate | null)}
  <button
    class="button round quiet"
    aria-label={label}
    aria-disabled={!to}
    onclick={() => to && onturn(to)}
  >
    <Icon />
  </button>
{/snippet}

<div class="panel" role="group" aria-label={text('page-calendar')}>
  <div class="top">
    {@render turn(text('page-month-before'), Left, month.previous)}
    <h3 aria-live="polite">{month.title}</h3>
    {@render turn(text('page-month-after'), Right, month.next)}
  </div>
  <div class="days">
    {#each month.weekdays as name, index (index)}<span aria-hidden="true">{name}</span>{/each}
    {#each month.days as day, index (day.date)}
      <button
        class={{ picked: day.date === picked, late: day.caught_up }}
        style:grid-column-start={index === 0 ? month.blanks + 1 : undefined}
        aria-label={day.label}
        aria-current={day.is_today && 'date'}
        disabled={day.is_future}
        onclick={() => onpick(day.date)}
      >
        {day.number}
        {#if day.piles !== null || day.puzzles > 0}
          <strong class={{ won: day.won }}>{day.piles}{day.assisted ? '*' : ''}</strong>
          <span class="dots">
            {#each { length: day.puzzles }, dot (dot)}<i></i>{/each}
          </span>
        {/if}
      </button>
    {/each}
  </div>
  <ul class="aside">
    <li><i></i>{text('page-puzzles')}</li>
    <li><strong></strong>{text('page-day-piles')}</li>
    <li><strong class="won"></strong>{text('page-day-won')}</li>
    <li class="late"><strong></strong>{text('page-day-late')}</li>
    <li>{text('page-day-assisted')}</li>
  </ul>
  <p class="aside">{text('page-catch-up')}</p>
</div>

<style>
  .panel {
    padding: 8px clamp(2px, 3vw - 8px, 20px) 16px;
  }
  .top {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  h3 {
    font-size: 1.1875rem;
  }
  .days {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    color: var(--soft);
    font-size: 0.75rem;
    font-weight: 600;
    text-align: center;
  }
  .days > span {
    padding-block: 4px;
  }
  .days button {
    display: grid;
    align-content: start;
    justify-items: center;
    gap: 1px;
    min-height: 58px;
    padding-top: 2px;
    border: 2px solid transparent;
    border-radius: 12px;
    line-height: 1.25;
  }
  .days button:hover:enabled,
  .picked {
    background: var(--wash);
  }
  .days [aria-current='date'] {
    border-color: var(--accent);
    color: var(--ink);
  }
  /* A missed day is an empty place for a card. */
  .days button:enabled:not(:has(strong))::after,
  strong {
    display: grid;
    place-items: center;
    min-width: 28px;
    height: 26px;
    border-radius: 7px;
    box-sizing: border-box;
  }
  .days button:enabled:not(:has(strong))::after {
    content: '';
    background: var(--slot);
  }
  strong {
    border: 1.5px solid var(--accent);
    color: var(--ink);
    font: 600 0.9375rem/1 var(--serif);
  }
  .won {
    background: var(--accent) padding-box;
    color: var(--on-accent);
  }
  .late strong {
    border-style: dashed;
  }
  .dots {
    display: flex;
    gap: 3px;
    margin-top: 1px;
  }
  i {
    border: 3px solid var(--accent);
    border-radius: 50%;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 2px 14px;
    margin: 10px 8px 4px;
  }
  li {
    display: flex;
    align-items: center;
    gap: 5px;
  }
  li strong {
    min-width: 14px;
    height: 14px;
    border-radius: 4px;
  }
  .aside {
    font-size: 0.75rem;
    text-align: center;
  }
  p {
    padding-inline: 12px;
  }
  /* Seven days of 44 px need nearly the whole of a small phone. */
  @media (max-width: 340px) {
    .panel {
      margin-inline: -8px;
      padding-inline: 0;
    }
  }
</style>
