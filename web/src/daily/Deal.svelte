<!-- @component A day's deal: its rules until it is begun, and then how it stands. -->
<script lang="ts">
  import { countdown } from '../engine/sheets';
  import { text } from '../engine/words';
  import type { CalendarDate, DayChoice, DayDeal } from '../generated';
  import Choice from '../parts/Choice.svelte';
  import Switch from '../parts/Switch.svelte';
  import type { Game } from '../play/game.svelte';
  import { day } from './day.svelte';

  interface Props {
    game: Game;
    date: CalendarDate;
    deal: DayDeal;
    onchoose: (change: DayChoice) => void;
  }
  const { game, date, deal, onchoose }: Props = $props();

  const options = $derived(Object.fromEntries(deal.choices.map((it) => [it.rules, it.name])));

  function play() {
    const { rules, guided } = deal;
    const honest = game.view.current.honest && !guided;
    game.send({ new_game: { rules, honest, deal: { daily: date } } });
    if (guided && !game.note?.isRefusal) game.send({ guide: true });
  }
</script>

<h3>{text(date === day.date ? 'page-todays-deal' : 'page-day-deal')}</h3>
{#if deal.choices.length > 0}
  <Choice
    legend={text('page-rules')}
    hideLegend
    {options}
    bind:value={() => deal.rules, (rules) => onchoose({ rules })}
  />
{/if}
<p>{deal.about}</p>
{#if deal.guided !== null}
  <Switch
    label={text('guard-name')}
    detail={text('guard-about')}
    bind:on={() => !!deal.guided, (guided) => onchoose({ guided })}
  />
{/if}
<button class="button" onclick={play}>{deal.button}</button>
{#if date === day.date}<p class="aside">{countdown(day.minutesLeft)}</p>{/if}

<style>
  h3 {
    font-size: 1.1875rem;
  }
  .aside {
    font-size: 0.75rem;
    text-align: center;
  }
</style>
