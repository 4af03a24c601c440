<!-- @component A list of things to start, with those that are done ticked. -->
<script lang="ts">
  import Check from 'icon:check';
  import Right from 'icon:chevron-right';
  import { text } from '../engine/words';
  import type { Entry } from '../generated';

  interface Props {
    title: string;
    entries: Entry[];
    isNumbered?: boolean;
    /** Whether only the title shows, until it is pressed. */
    isFolded?: boolean;
    start: (entry: Entry) => void;
  }
  const { title, entries, isNumbered, isFolded, start }: Props = $props();
</script>

{#if isFolded}
  <details><summary class="button">{title}<Right /></summary>{@render list()}</details>
{:else}
  <div class="stack">
    <h3 class="label">{title}</h3>
    {@render list()}
  </div>
{/if}

{#snippet list()}
  <ol aria-label={title}>
    {#each entries as entry, index (index)}
      <li>
        <button aria-current={entry.is_current && 'step'} onclick={() => start(entry)}>
          {#if entry.is_done}
            <span class="mark done" role="img" aria-label={text('page-done')}><Check /></span>
          {:else if isNumbered}
            <span class="mark">{index + 1}</span>
          {/if}
          <span class="words"><strong>{entry.name}</strong> {entry.about}</span>
          <Right />
        </button>
      </li>
    {/each}
  </ol>
{/snippet}

<style>
  h3 {
    padding-left: 8px;
  }
  summary {
    display: flex;
    justify-content: space-between;
  }
  [open] summary {
    margin-bottom: 10px;
  }
  [open] summary :global(svg) {
    rotate: 90deg;
  }
  ol {
    border: 1px solid var(--line);
    border-radius: 20px;
    background: var(--panel);
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  button {
    display: flex;
    align-items: center;
    gap: 12px;
    width: 100%;
    min-height: 56px;
    padding: 9px 10px 9px 14px;
    border-radius: 19px;
    color: var(--soft);
    font-size: 0.8125rem;
    line-height: 1.3;
    text-align: left;
  }
  button:hover strong {
    text-decoration: underline;
  }
  .words {
    flex: 1;
  }
  strong {
    display: block;
    color: var(--ink);
    font-size: 0.9375rem;
    font-weight: 620;
  }
  .mark {
    display: grid;
    flex: none;
    place-items: center;
    width: 30px;
    height: 30px;
    border-radius: 50%;
    background: var(--wash);
    font: 600 0.9375rem/1 var(--serif);
  }
  [aria-current='step'] .mark {
    border: 2px solid var(--accent);
    color: var(--ink);
  }
  .done {
    background: var(--accent);
    color: var(--on-accent);
  }
  [aria-current='step'] .done {
    color: var(--on-accent);
  }
</style>
