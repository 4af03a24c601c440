<script lang="ts">
  import { guide } from '../engine/page';
  import { KEYS, shownKeys } from '../input/keys';
  import Choice from '../parts/Choice.svelte';
  import Sheet from '../parts/Sheet.svelte';
  import type { Game } from '../play/game.svelte';
  import { changeLook } from '../store/preferences.svelte';
  import { capitalised } from '../words';
  import { sheet } from './open.svelte';

  const { game }: { game: Game } = $props();

  const { rules, variants, tips } = guide();
  const PAGES = { rules: 'Rules', tips: 'Tips', keys: 'Keys', about: 'About' };
  let page: keyof typeof PAGES = $state('rules');

  function playExample() {
    game.send('study_close');
    changeLook({ taught: false });
    sheet.leave();
  }
</script>

{#snippet numbered(texts: string[])}
  <ol class="stack">
    {#each texts as text (text)}<li>{text}</li>{/each}
  </ol>
{/snippet}

{#snippet keys(rows: (typeof KEYS)[number][])}
  <dl class="aside">
    {#each rows as row (row.does)}
      <dt>
        {#each shownKeys(row) as key (key)}<kbd>{key}</kbd>{/each}
      </dt>
      <dd>{row.does}</dd>
    {/each}
  </dl>
{/snippet}

<Sheet title="How to play" onclose={sheet.close} isTall>
  <Choice legend="Page" hideLegend options={PAGES} bind:value={page} />
  {#if page === 'rules'}
    {@render numbered(rules)}
    <button class="button primary" onclick={playExample}>Play the example</button>
    <dl class="aside">
      {#each variants as [name, text] (name)}
        <dt>{capitalised(name)}</dt>
        <dd>{text}</dd>
      {/each}
      <dt>Arrows</dt>
      <dd>Under a pile, they count the places that it can move.</dd>
      <dt>Folds</dt>
      <dd>At the start of a line, they repeat the last three piles of the line above.</dd>
    </dl>
  {:else if page === 'tips'}
    {@render numbered(tips)}
  {:else if page === 'keys'}
    {@render keys(KEYS.filter((row) => row.where !== 'review'))}
    <h3 class="label">In the review</h3>
    {@render keys(KEYS.filter((row) => row.where === 'review'))}
  {:else}
    <p>
      No account, no advertising, no tracking. Your games stay in this browser, and after the first
      visit everything works offline. To install the game, add it to your home screen.
    </p>
    <p class="aside">
      The court cards and suits are by Adrian Kennard (CC0). The type is Fraunces and Figtree (<a
        href="./font-licences.txt"
      >
        licences
      </a>). The page is built with Svelte, idb and Lucide’s icons (<a href="./licences.txt">
        notices
      </a>).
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
