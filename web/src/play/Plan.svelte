<!--
@component Above the row: the stage of the plan with a key to its signs, or else why the guard has
taken a move back. Here that stays in sight, whatever is said under the table.
-->
<script lang="ts">
  import Checks from 'icon:list-checks';
  import MarkSign from '../board/MarkSign.svelte';
  import { text } from '../engine/words';
  import type { Board, MarkKind, Prose as Words } from '../generated';
  import Prose from '../parts/Prose.svelte';
  import { sheet } from '../sheets/open.svelte';

  interface Props {
    plan: Words | null;
    stop: Words | null;
    board: Board;
    hasHabits: boolean;
  }
  const { plan, stop, board, hasHabits }: Props = $props();

  const KINDS: MarkKind[] = ['sweeper', 'behind'];
</script>

<div class="plan">
  {#if stop}
    <p class="stop"><Prose prose={stop} /></p>
  {:else if plan}
    <div>
      <p><Prose prose={plan} /></p>
      <ul aria-hidden="true">
        {#each KINDS as kind (kind)}
          {const name = $derived(board.marks.find((mark) => mark.kind === kind)?.words)}
          {#if name}<li><MarkSign {kind} />{name}</li>{/if}
        {/each}
      </ul>
    </div>
  {/if}
  {#if hasHabits}
    <button class="button" onclick={() => sheet.open('habits')}>
      <Checks />{text('page-habits')}
    </button>
  {/if}
</div>

<style>
  /* The height suits the longest sentence, so that the cards stay still as it changes. */
  .plan {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 6px;
    min-height: 4.6em;
    font-size: calc(0.8125 * var(--rem));
    line-height: 1.25;
    text-align: center;
    text-wrap: balance;
  }
  .plan > :first-child {
    flex: 0 1 46em;
  }
  p {
    font-weight: 600;
  }
  .stop {
    --rise: 0;
    padding: 3px 6px;
    border: 2px solid var(--alert);
    border-radius: 14px;
    background: var(--panel);
    text-wrap: wrap;
    animation: rise 0.2s;
  }
  button {
    flex: none;
    flex-direction: column;
    gap: 2px;
    padding: 0 7px;
    border-radius: 14px;
    font-size: 0.88em;
  }
  ul {
    margin-top: 2px;
  }
  ul,
  li {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 1em;
    color: var(--soft);
  }
  li {
    gap: 0.3em;
  }
  @media (min-width: 600px) {
    .plan {
      min-height: 3.1em;
    }
  }
  @media (min-width: 700px) and (min-height: 700px) {
    .plan {
      font-size: var(--rem);
    }
  }
</style>
