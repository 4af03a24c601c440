<!-- @component A day's puzzles, each with how it went, and beside that how it went for a friend. -->
<script lang="ts">
  import Check from 'icon:check';
  import Right from 'icon:chevron-right';
  import { text } from '../engine/words';
  import type { DayPuzzle, Start } from '../generated';

  const { puzzles, onstart }: { puzzles: DayPuzzle[]; onstart: (start: Start) => void } = $props();

  const next = $derived(puzzles.find((puzzle) => !puzzle.is_solved));
</script>

<ol class="stack" aria-label={text('page-puzzles')}>
  {#each puzzles as puzzle, index (index)}
    <li>
      <button
        class={['button', { primary: puzzle === next }]}
        onclick={() => onstart(puzzle.start)}
      >
        <span class={['mark', { done: puzzle.is_solved }]} aria-hidden="true">
          {#if puzzle.is_solved}<Check />{:else}{index + 1}{/if}
        </span>
        <span class="words">
          <strong>{puzzle.name}</strong>
          {#if puzzle.friend}
            <span><small>{text('page-day-you')}</small> {puzzle.result}</span>
            <span><small>{text('page-day-friend')}</small> {puzzle.friend}</span>
          {:else if puzzle.is_solved}
            <span>{puzzle.result}</span>
          {/if}
        </span>
        <Right />
      </button>
    </li>
  {/each}
</ol>

<style>
  ol {
    gap: 6px;
  }
  .button {
    gap: 12px;
    width: 100%;
    min-height: 52px;
    padding: 7px 8px 7px 12px;
    border-radius: 16px;
    font-size: 0.875rem;
    font-weight: 500;
    line-height: 1.25;
    text-align: left;
  }
  .mark {
    display: grid;
    flex: none;
    place-items: center;
    width: 28px;
    height: 36px;
    border: 1.5px solid;
    border-radius: 6px;
    font: 600 16px/1 var(--serif);
  }
  .done {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }
  .words {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    column-gap: 8px;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .words span {
    flex: 1 1 5rem;
  }
  strong {
    width: 100%;
    font: 600 1.0625rem/1.3 var(--serif);
  }
  small {
    display: block;
    font-size: 0.75rem;
    font-weight: 700;
  }
</style>
