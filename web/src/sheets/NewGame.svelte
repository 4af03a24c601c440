<script lang="ts">
  import { rulesForm } from '../engine/sheets';
  import { text } from '../engine/words';
  import { causeOf } from '../errors';
  import type { DealChoice, DealFilter, Rules } from '../generated';
  import Choice from '../parts/Choice.svelte';
  import { labels } from '../parts/labels';
  import Sheet from '../parts/Sheet.svelte';
  import Switch from '../parts/Switch.svelte';
  import type { Game } from '../play/game.svelte';
  import { draft } from '../study/draft.svelte';
  import RulesChoice from './new-game/RulesChoice.svelte';
  import { sheet } from './open.svelte';

  const { game }: { game: Game } = $props();

  const FULL_DECK = 52;
  const SOURCES = labels({
    random: 'page-shuffle',
    short: 'page-short',
    number: 'page-number',
    cards: 'page-own-deck',
  });

  const current = () => ({ ...game.view.current, settings: game.view.settings });
  let form = $state.raw(rulesForm(current().rules));
  let honest = $state(current().honest);
  let filter = $state(current().settings.deals);
  let source: keyof typeof SOURCES = $state('random');
  let size = $state(String(current().size));
  let number = $state('');
  let fault = $state('');

  // A kind of deal that the rules lack gives way to the nearest that they have.
  const kinds = $derived(form.deals.filter((deal) => !deal.refusal));
  const filters = $derived(Object.fromEntries(kinds.map((deal) => [deal.filter, deal.name])));
  const wanted = $derived(form.deals.find((deal) => deal.filter === filter));
  const shuffle = $derived(wanted?.refusal ? kinds.at(-1) : wanted);
  const shortSizes = $derived(form.sizes.filter(({ size }) => size < FULL_DECK));
  const sizes = $derived(Object.fromEntries(shortSizes.map(({ size, name }) => [size, name])));
  const short = $derived(shortSizes.find((it) => String(it.size) === size) ?? shortSizes[0]);

  const pickRules = (rules?: Rules | null) => rules && (form = rulesForm(rules));

  function chosenDeal(): DealChoice | undefined {
    if (source === 'short') return short && { short: { number: null, size: short.size } };
    if (source === 'number') return { number };
    return 'random';
  }

  function setUp() {
    if (game.view.study) game.send('study_close');
    draft.isHonest = honest;
    const more = form.has_stock;
    return game.start({ set_up: { rules: form.rules, row: [], turned: [], buried: [], more } });
  }

  function start(event: SubmitEvent) {
    event.preventDefault();
    const deal = chosenDeal();
    if (!deal) return;
    try {
      if (source === 'random') game.configure({ deals: shuffle?.filter ?? 'any' });
      const command = { new_game: { rules: form.rules, honest, deal } };
      fault = (source === 'cards' ? setUp() : game.start(command)) ?? '';
    } catch (error) {
      fault = causeOf(error);
    }
    if (!fault) sheet.leave();
  }
</script>

<Sheet title={text('page-new-game')} onclose={sheet.close} isTall>
  <form id="new-game" onsubmit={start} oninput={() => (fault = '')}>
    <RulesChoice {form} onpick={pickRules} />

    <div class="stack deal">
      <Choice legend={text('page-deal')} options={SOURCES} bind:value={source} />
      <div class="stack source">
        {#if source === 'random'}
          <Choice
            legend={text('page-shuffle-kind')}
            hideLegend
            options={filters as Record<DealFilter, string>}
            bind:value={() => shuffle?.filter ?? 'any', (picked) => (filter = picked)}
          />
          <p class="aside">{wanted?.refusal} {shuffle?.about}</p>
        {:else if source === 'short'}
          <Choice
            legend={text('page-short-size')}
            hideLegend
            options={sizes}
            bind:value={() => String(short?.size), (picked) => (size = picked)}
          />
          <p class="aside">{text('page-short-about')}</p>
        {:else if source === 'number'}
          <input
            class="field"
            aria-label={text('page-number-label')}
            placeholder="617"
            autocomplete="off"
            autocapitalize="off"
            required
            bind:value={number}
          />
          <p class="aside">{text('page-number-help')}</p>
        {:else}
          <p class="aside">{text('page-deck-help')}</p>
        {/if}
      </div>
    </div>

    <Switch label={text('page-honest')} detail={text('page-honest-about')} bind:on={honest} />
  </form>
  {#snippet footer()}
    {#if fault}<p class="fault" role="alert">{fault}</p>{/if}
    <button class="button primary" form="new-game">
      {text('page-start')}
    </button>
  {/snippet}
</Sheet>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
  }
  .source {
    align-content: start;
    min-height: 5.875rem;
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
