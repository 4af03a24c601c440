<script lang="ts">
  import { guide } from '../engine/page';
  import { rulesForm } from '../engine/sheets';
  import { text } from '../engine/words';
  import type { Prose as Words } from '../generated';
  import { KEYS, shownKeys } from '../input/keys';
  import Choice from '../parts/Choice.svelte';
  import { labels } from '../parts/labels';
  import Prose from '../parts/Prose.svelte';
  import Sheet from '../parts/Sheet.svelte';
  import type { Game } from '../play/game.svelte';
  import { changeLook } from '../store/preferences.svelte';
  import { sheet } from './open.svelte';

  const { game }: { game: Game } = $props();

  const { prose, tips } = $derived(guide(game.view.rules));
  const { variants, relatives } = $derived(rulesForm(game.view.rules));
  const PAGES = labels({
    rules: 'page-rules',
    tips: 'page-tips',
    keys: 'page-keys',
    about: 'page-about',
  });
  let page: keyof typeof PAGES = $state('rules');

  function playExample() {
    game.send('study_close');
    changeLook({ taught: false });
    sheet.leave();
  }
</script>

{#snippet numbered(items: Words[])}
  <ol class="stack">
    {#each items as prose, index (index)}<li><Prose {prose} /></li>{/each}
  </ol>
{/snippet}

{#snippet keys(rows: (typeof KEYS)[number][])}
  <dl class="aside">
    {#each rows as row (row.does)}
      <dt>
        {#each shownKeys(row) as key (key)}<kbd>{key}</kbd>{/each}
      </dt>
      <dd>{text(row.does)}</dd>
    {/each}
  </dl>
{/snippet}

<Sheet title={text('page-help')} onclose={sheet.close} isTall>
  <Choice legend={text('page-tabs')} hideLegend options={PAGES} bind:value={page} />
  {#if page === 'rules'}
    {@render numbered(prose)}
    <button class="button primary" onclick={playExample}>{text('page-play-example')}</button>
    <dl class="aside">
      {#each [...variants, ...relatives] as { name, about } (name)}
        <dt>{name}</dt>
        <dd>{about}</dd>
      {/each}
      <dt>{text('page-arrows')}</dt>
      <dd>{text('page-arrows-about')}</dd>
      <dt>{text('page-folds')}</dt>
      <dd>{text('page-folds-about')}</dd>
    </dl>
  {:else if page === 'tips'}
    {@render numbered(tips.map((tip) => [tip]))}
  {:else if page === 'keys'}
    {@render keys(KEYS.filter((row) => row.where !== 'review'))}
    <h3 class="label">{text('page-review-keys')}</h3>
    {@render keys(KEYS.filter((row) => row.where === 'review'))}
  {:else}
    <p>{text('page-privacy')}</p>
    <p class="aside">{text('page-credits')}</p>
    <p class="aside actions">
      <a href="./font-licences.txt">{text('page-font-licences')}</a>
      <a href="./licences.txt">{text('page-notices')}</a>
    </p>
  {/if}
</Sheet>

<style>
  li {
    position: relative;
    padding-left: 30px;
    counter-increment: item;
  }
  li::before {
    content: counter(item);
    position: absolute;
    left: 4px;
    color: var(--accent);
    font: 600 1.25rem/1.1 var(--serif);
  }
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
  kbd {
    display: inline-block;
    min-width: 24px;
    margin-right: 3px;
    padding: 1px 5px;
    border: solid var(--line-strong);
    border-width: 1px 1px 2px;
    border-radius: 6px;
    font: inherit;
    font-size: 0.75rem;
    text-align: center;
  }
</style>
