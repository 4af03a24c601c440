<!-- @component Naming real cards, by taps or as text, and saying what to do with them. -->
<script lang="ts">
  import Delete from 'icon:delete';
  import X from 'icon:x';
  import { text } from '../engine/words';
  import type { Card, Setup } from '../generated';
  import { focus } from '../input/focus';
  import { onKeys } from '../input/keys';
  import Choice from '../parts/Choice.svelte';
  import { labels } from '../parts/labels';
  import Prose from '../parts/Prose.svelte';
  import type { Game } from '../play/game.svelte';
  import { look } from '../store/preferences.svelte';
  import { nameOf } from './cards';
  import { draft } from './draft.svelte';
  import Picker from './Picker.svelte';
  import SmallCard from './SmallCard.svelte';
  import TypedCards from './TypedCards.svelte';

  const { game, setup, ondone }: { game: Game; setup: Setup; ondone: () => void } = $props();

  const WAYS = labels({ row: 'page-set-row', buried: 'page-set-buried', typed: 'page-set-typed' });
  let way = $state<keyof typeof WAYS>(draft.cards ? 'typed' : 'row');
  let chosen: Card | undefined = $state();
  let isStale = $state(false);

  const dealt = $derived([...setup.row, ...setup.turned]);
  const list = $derived(way === 'buried' ? 'buried' : setup.turned.length > 0 ? 'turned' : 'row');
  const removable = $derived(chosen ?? setup[list].at(-1));

  const change = (change: Partial<Setup>) => game.send({ set_up: { ...setup, ...change } });

  function changeEach(edit: (cards: Card[]) => Card[]) {
    change({ row: edit(setup.row), turned: edit(setup.turned), buried: edit(setup.buried) });
    [chosen, draft.cards] = [undefined, ''];
  }

  function pick(card: Card) {
    const old = chosen;
    // A card that is in use changes places with the one that it corrects.
    if (old) changeEach((all) => all.map((it) => (it === old ? card : it === card ? old : it)));
    else if (![...dealt, ...setup.buried].includes(card))
      changeEach((all) => (all === setup[list] ? [...all, card] : all));
  }

  function leave(more: boolean, isAdvised: boolean) {
    if (more !== setup.more) change({ more });
    if (game.note?.isRefusal) return;
    if (isAdvised) game.send({ study_advice: true });
    draft.cards = '';
    ondone();
  }

  function play() {
    game.send({ new_game: { rules: setup.rules, honest: draft.isHonest, deal: { cards: dealt } } });
    if (!game.view.study) draft.cards = '';
  }

  function reopen() {
    game.send('study_close');
    game.openLink(look.lastCards);
    ondone();
  }

  const close = () => game.send('study_close');
</script>

<svelte:window onkeydown={onKeys('review', { close })} />

{#snippet cards(all: Card[], name: string)}
  <ol
    aria-label={name}
    {@attach (node) =>
      void (all.length && node.lastElementChild?.scrollIntoView({ block: 'nearest' }))}
  >
    {#each all as card (card)}
      <li>
        <button
          aria-label={nameOf(card)}
          aria-pressed={card === chosen}
          onclick={() =>
            ([chosen, way] = [card === chosen ? undefined : card, way === 'typed' ? 'row' : way])}
        >
          <SmallCard {card} />
        </button>
      </li>
    {/each}
  </ol>
{/snippet}

<div class="scene">
  <div class="cards">
    {@render cards(dealt, text('page-set-row'))}
    {#if setup.buried.length > 0}
      <h3 class="label">{text('page-set-buried')}</h3>
      <div class="buried">{@render cards(setup.buried, text('page-set-buried'))}</div>
    {/if}
    {#if dealt.length === 0 && look.lastCards}
      <button class="button" onclick={reopen}>{text('page-last-cards')}</button>
    {/if}
  </div>
  <section class="panel stack" aria-label={text('page-deck-label')}>
    <h2 class="unseen" tabindex="-1" {@attach focus}>{text('page-deck-label')}</h2>
    <div class="top">
      <Choice legend={text('page-cards')} hideLegend options={WAYS} bind:value={way} />
      <button
        class="button round"
        title={text('page-remove-card')}
        disabled={!removable}
        onclick={() => changeEach((all) => all.filter((card) => card !== removable))}
      >
        <Delete />
      </button>
      <button class="button round" aria-label={text('page-close-review')} onclick={close}>
        <X />
      </button>
    </div>
    {#if way === 'typed'}
      <TypedCards {game} onread={change} bind:isStale />
    {:else}
      <Picker used={[...dealt, ...setup.buried]} onpick={pick} />
    {/if}
    <p class={['say', game.note?.isRefusal ? 'fault' : 'aside']}>
      {#if game.note}<Prose prose={game.note.prose} />{:else if way !== 'typed'}
        {text('page-pick', { task: chosen ? 'correct' : way })}
      {/if}
    </p>
    <fieldset class="next" disabled={isStale}>
      {#if dealt.length === 0}
        <button class="button whole" onclick={() => leave(true, true)}>
          {text('page-follow')}
        </button>
      {:else}
        <button class="button primary" onclick={() => leave(true, true)}>
          {text('page-advise-more')}
        </button>
        <button class="button primary" onclick={() => leave(false, true)}>
          {text('page-advise-all')}
        </button>
        <button class="button" onclick={() => leave(setup.more, false)}>
          {text('page-try-moves')}
        </button>
        <button class="button" onclick={play}>{text('page-play-cards')}</button>
      {/if}
    </fieldset>
  </section>
</div>

<style>
  .scene {
    grid-template-rows: 0 minmax(64px, 1fr) 0 minmax(0, auto);
  }
  .cards {
    --stacking: column;
    --width: 34px;
    --height: 46px;
    display: grid;
    grid-area: table;
    align-content: safe center;
    justify-items: center;
    gap: 6px;
    padding: 6px 10px;
    overflow-y: auto;
    font-size: 19px;
  }
  .buried {
    opacity: 0.7;
  }
  ol {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 5px;
    max-width: 50rem;
  }
  li button {
    display: flex;
    border-radius: 6px;
  }
  li [aria-pressed='true'] {
    --paper: var(--fold-aim);
    box-shadow: 0 0 0 3px var(--aim);
  }
  .scene > .panel {
    grid-auto-rows: max-content;
    gap: 6px;
    padding: 10px 12px;
  }
  .top {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto;
    align-items: center;
    gap: 6px;
  }
  .say {
    min-height: 2.5em;
    font-size: 0.8125rem;
    line-height: 1.25;
    text-align: center;
  }
  /* It keeps its height as the first card comes, so that the picker stays under the finger. */
  .next {
    display: grid;
    grid-template: repeat(2, minmax(44px, auto)) / repeat(2, minmax(0, 1fr));
    gap: 6px;
  }
  .next .button {
    padding: 0 0.5em;
    font-size: calc(0.875 * var(--rem));
  }
  .whole {
    grid-column: span 2;
  }
  @media (min-width: 700px) and (min-height: 700px) {
    .cards {
      --width: 52px;
      --height: 72px;
      font-size: 28px;
    }
    .scene > .panel {
      width: 36rem;
      max-width: calc(100% - 16px);
    }
  }
  @media (max-height: 500px) and (orientation: landscape) {
    .scene {
      grid-template-rows: 0 minmax(0, 1fr) 0;
    }
    .scene > .panel {
      width: min(62vw, 26rem);
    }
  }
</style>
