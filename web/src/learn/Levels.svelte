<!-- @component The puzzles' levels, as a hand of numbered cards. -->
<script lang="ts">
  import Check from 'icon:check';
  import { text } from '../engine/words';
  import type { Entry } from '../generated';
  import { beside } from '../parts/labels';

  const { levels, start }: { levels: Entry[]; start: (entry: Entry) => void } = $props();
  const current = $derived(levels.find((level) => level.is_current));

  const nameOf = ({ name, about, is_done }: Entry) =>
    beside([name, about, ...(is_done ? [text('page-done')] : [])]);
</script>

<div class="stack">
  <h3 class="label">{text('page-puzzles')}</h3>
  <ol aria-label={text('page-puzzles')}>
    {#each levels as level, index (index)}
      <li>
        <button
          class={{ done: level.is_done }}
          title={nameOf(level)}
          aria-label={nameOf(level)}
          aria-current={level.is_current && 'step'}
          onclick={() => start(level)}
        >
          {index + 1}{#if level.is_done}<Check />{/if}
        </button>
      </li>
    {/each}
  </ol>
  {#if current}<p class="aside">{beside([current.name, current.about])}</p>{/if}
</div>

<style>
  h3,
  p {
    padding-left: 8px;
  }
  ol {
    display: grid;
    grid-template-columns: repeat(5, 1fr);
    gap: 8px;
  }
  button {
    position: relative;
    display: block;
    width: 100%;
    height: 68px;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--panel);
    font: 600 1.5rem var(--serif);
    transition: translate 0.15s var(--ease);
  }
  button:hover {
    translate: 0 -2px;
  }
  button :global(svg) {
    position: absolute;
    top: 5px;
    right: 5px;
    font-size: 0.75rem;
  }
  .done {
    color: var(--accent);
  }
  [aria-current='step'] {
    border-width: 3px;
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
