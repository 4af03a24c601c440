<script lang="ts">
  import { version } from '../../package.json';
  import { IS_EMBEDDED } from '../embed/embedded';
  import { guide, rulesForm } from '../engine/sheets';
  import { text } from '../engine/words';
  import type { Prose as Words } from '../generated';
  import { KEYS, shownKeys } from '../input/keys';
  import { FIRST_LESSON } from '../learn/first-lesson';
  import Choice from '../parts/Choice.svelte';
  import { labels } from '../parts/labels';
  import Prose from '../parts/Prose.svelte';
  import Sheet from '../parts/Sheet.svelte';
  import type { Game } from '../play/game.svelte';
  import HabitList from './habits/HabitList.svelte';
  import { sheet } from './open.svelte';

  const { game }: { game: Game } = $props();

  const { prose, terms, tips, habits } = $derived(guide(game.view.rules));
  const { variants, relatives } = $derived(rulesForm(game.view.rules));
  const PAGES = labels({
    rules: 'page-rules',
    terms: 'page-terms',
    tips: 'page-tips',
    keys: 'page-keys',
    about: 'page-about',
  });
  let page: keyof typeof PAGES = $state('rules');

  const KEY_GROUPS = [
    ['page-game-keys', ['game']],
    ['page-anywhere-keys', ['anywhere', 'tab']],
    ['page-practice-keys', ['practice']],
    ['page-review-keys', ['review']],
  ] as const;

  function playLesson() {
    sheet.leave();
    game.tabs.enter('learn');
    game.send({ learn: FIRST_LESSON });
  }
</script>

{#snippet numbered(items: Words[])}
  <ol class="stack numbered">
    {#each items as prose, index (index)}<li><Prose {prose} /></li>{/each}
  </ol>
{/snippet}

{#snippet keys(places: readonly string[])}
  <dl class="aside keys">
    {#each KEYS.filter((row) => places.includes(row.where)) as row (row.does)}
      <dt>
        {#each shownKeys(row) as keys, index (index)}
          <span>
            {#each keys as key (key)}<kbd>{key}</kbd>{/each}
          </span>
        {/each}
      </dt>
      <dd>{text(row.does)}</dd>
    {/each}
  </dl>
{/snippet}

<Sheet title={text('page-help')} onclose={sheet.close} isTall>
  <Choice legend={text('page-tabs')} hideLegend options={PAGES} bind:value={page} />
  {#if page === 'rules'}
    {@render numbered(prose)}
    {#if !IS_EMBEDDED}<button class="button primary" onclick={playLesson}>
        {text('page-first-lesson')}
      </button>{/if}
    <dl class="aside">
      {#each [...variants, ...relatives] as { name, about } (name)}
        <dt>{name}</dt>
        <dd>{about}</dd>
      {/each}
      <dt>{text('page-arrows')}</dt>
      <dd>{text('page-arrows-about')}</dd>
      <dt>{text('page-folds')}</dt>
      <dd>{text('page-folds-about')}</dd>
      <dt>{text('page-flicks')}</dt>
      <dd>{text('page-flicks-about')}</dd>
    </dl>
  {:else if page === 'terms'}
    {#each [[text('page-choices'), text('page-choices-about')], ...terms] as [name, about] (name)}
      <section>
        <h3>{name}</h3>
        <p>{about}</p>
      </section>
    {/each}
  {:else if page === 'tips'}
    <section>
      <h3>{habits.title}</h3>
      <HabitList {habits} />
    </section>
    <h3>{text('page-tips')}</h3>
    {@render numbered(tips.map((tip) => [tip]))}
  {:else if page === 'keys'}
    {#each KEY_GROUPS as [title, places] (title)}
      <h3 class="label">{text(title)}</h3>
      {@render keys(places)}
    {/each}
  {:else}
    <h3 class="label">Accordion {version}</h3>
    <p>{text('page-privacy')}</p>
    <p class="aside">{text('page-credits')}</p>
    <p class="aside actions">
      <a href="./font-licences.txt">{text('page-font-licences')}</a>
      <a href="./licences.txt">{text('page-notices')}</a>
    </p>
  {/if}
</Sheet>

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: baseline;
    gap: 8px 14px;
  }
  dt {
    color: var(--ink);
    font-weight: 650;
    white-space: nowrap;
  }
  h3:not(.label) {
    margin-bottom: 2px;
    font-size: 1.0625rem;
  }
  section p {
    font-size: 0.9375rem;
  }
  a {
    display: flex;
    align-items: center;
    min-height: 44px;
  }
  .keys {
    grid-template-columns: 7.25rem 1fr;
  }
  .keys dt,
  .keys span {
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
  }
  kbd {
    min-width: 24px;
    padding: 1px 5px;
    border: solid var(--line-strong);
    border-width: 1px 1px 2px;
    border-radius: 6px;
    font: inherit;
    font-size: 0.75rem;
    text-align: center;
  }
</style>
