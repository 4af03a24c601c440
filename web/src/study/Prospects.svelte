<!-- @component Where the moves lead: as the solver finds, or as the player's own tries ended. -->
<script lang="ts">
  import { text } from '../engine/words';
  import type { Action, Prospect } from '../generated';
  import { spokenAction } from './cards';
  import Move from './Move.svelte';

  const { prospects, play }: { prospects: Prospect[]; play: (action: Action) => void } = $props();
</script>

<ol aria-label={text('page-prospects')}>
  {#each prospects.filter((it) => it.text) as { action, text: end, wins } (action)}
    <li>
      <button
        class={{ wins }}
        aria-label={text('tried-move', { action: spokenAction(action), end })}
        onclick={() => play(action)}
      >
        <Move {action} /><span>{end}</span>
      </button>
    </li>
  {/each}
</ol>

<style>
  /* It keeps its height when it is empty, so that the cards stay still. */
  ol {
    display: flex;
    flex-wrap: var(--wrapping, nowrap);
    align-content: start;
    gap: 4px;
    min-height: 36px;
    max-height: 110px;
    overflow: auto;
    font-size: calc(0.8125 * var(--rem));
    scrollbar-width: thin;
  }
  button {
    display: flex;
    align-items: center;
    gap: 2px;
    height: 34px;
    padding: 0 9px;
    border: 1px solid var(--line);
    border-radius: 17px;
    white-space: nowrap;
    outline-offset: -3px;
  }
  span {
    margin-left: 4px;
  }
  .wins {
    border-color: var(--aim);
    color: var(--aim);
    font-weight: 650;
  }
</style>
