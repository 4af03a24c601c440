<script lang="ts">
  import { today } from '../calendar';
  import { guide } from '../engine/page';
  import { explained } from '../errors';
  import type { DealChoice, DealFilter, Variant } from '../generated';
  import Choice from '../parts/Choice.svelte';
  import Sheet from '../parts/Sheet.svelte';
  import Switch from '../parts/Switch.svelte';
  import type { Game } from '../play/game.svelte';
  import { changeLook } from '../store/preferences.svelte';
  import { capitalised, counted } from '../words';
  import { ownDeck } from './own-deck.svelte';
  import { sheet } from './open.svelte';
  import OwnDeck from './OwnDeck.svelte';

  const { game }: { game: Game } = $props();

  const { variants } = guide();
  const VARIANTS = Object.fromEntries(variants.map(([name]) => [name, capitalised(name)]));
  const SOURCES = { random: 'Shuffle', daily: 'Daily', number: 'Number', cards: 'Own deck' };
  const FILTERS: Record<DealFilter, string> = {
    any: 'Any',
    winnable: 'Winnable',
    easy: 'Easy',
    medium: 'Medium',
    hard: 'Hard',
  };

  const current = () => game.view;
  let variant: Variant = $state(current().rules.variant);
  let freeMove = $state(current().rules.free_move);
  let honest = $state(current().honest);
  let filter = $state(current().settings.deals);
  let source: keyof typeof SOURCES = $state(sheet.name === 'daily' ? 'daily' : 'random');
  let number = $state('');
  let fault = $state('');

  // A deck that is named by its number, as PySolFC's are, brings its rules with it.
  const deck = $derived(ownDeck.deck);
  $effect(() => {
    if (source === 'cards' && deck?.rules) ({ variant, free_move: freeMove } = deck.rules);
  });

  function chosenDeal(): DealChoice {
    if (source === 'daily') return { daily: today() };
    if (source === 'number') return { number };
    if (source === 'random') return 'random';
    if (!deck) throw new Error('there is no deck to play yet');
    return { cards: deck.cards };
  }

  function start(event: SubmitEvent) {
    event.preventDefault();
    try {
      if (source === 'random') game.configure({ deals: filter });
      const rules = { variant, free_move: freeMove };
      game.send({ new_game: { rules, honest, deal: chosenDeal() } });
      changeLook({ taught: true });
      sheet.leave();
    } catch (error) {
      fault = explained(error);
    }
  }
</script>

<Sheet title="New game" onclose={sheet.close} isTall>
  <form id="new-game" onsubmit={start} oninput={() => (fault = '')}>
    <div class="stack">
      <Choice legend="Rules" options={VARIANTS as Record<Variant, string>} bind:value={variant} />
      <p class="aside roomy">{variants.find(([name]) => name === variant)?.[1]}</p>
    </div>

    <div class="stack deal">
      <Choice legend="Deal" options={SOURCES} bind:value={source} />
      <div class="stack source">
        {#if source === 'random'}
          <Choice legend="Kind of shuffle" hideLegend options={FILTERS} bind:value={filter} />
          <p class="aside">
            {#if filter === 'any'}Every shuffle, whether it can be won or not.
            {:else if filter === 'winnable'}Only deals that can be won with every card known.
            {:else}Winnable, and graded by a model player. Grades are estimates.{/if}
          </p>
        {:else if source === 'daily'}
          <div class="daily">
            <strong>{new Date().toLocaleDateString('en', { dateStyle: 'full' })}</strong>
            <p class="aside">One winnable deal, the same for everyone today.</p>
            {#await game.statistics() then all}
              {const streak = $derived(all?.daily_streak)}
              {#if streak?.longest}
                <p class="aside">
                  Streak: {counted(streak.current, 'day')}. Longest: {streak.longest}.
                </p>
              {/if}{/await}
          </div>
        {:else if source === 'number'}
          <input
            class="field"
            aria-label="Deal number"
            placeholder="617"
            autocomplete="off"
            autocapitalize="off"
            required
            bind:value={number}
          />
          <p class="aside">Any number, or a PySolFC game as in pysol:24.</p>
        {:else}
          <OwnDeck />
        {/if}
      </div>
    </div>

    <div class="stack">
      <Switch label="Free move" detail="A pile may also move two places." bind:on={freeMove} />
      <Switch label="Honest mode" detail="No undo or hints until the end." bind:on={honest} />
    </div>
  </form>
  {#snippet footer()}
    {#if fault}<p class="fault" role="alert">{fault}</p>{/if}
    <button class="button primary" form="new-game" disabled={source === 'cards' && !deck}>
      Start
    </button>
  {/snippet}
</Sheet>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
  }
  .roomy {
    min-height: 2.8em;
  }
  .source {
    align-content: start;
    min-height: 5.875rem;
  }
  .daily {
    padding: 10px 14px;
    border: 1px solid var(--line);
    border-radius: 14px;
  }
  strong {
    font: 600 1.125rem/1.4 var(--serif);
  }
  @media (max-height: 500px) and (orientation: landscape) {
    form {
      grid-template-columns: 1fr 1fr;
      gap: 8px 24px;
    }
    .deal {
      grid-area: 1 / 2 / 3;
      align-content: start;
    }
  }
</style>
