<!-- @component Above the row: the stage of the plan, and a key to its signs. -->
<script lang="ts">
  import MarkSign from '../board/MarkSign.svelte';
  import type { Board, MarkKind, Prose as Words } from '../generated';
  import Prose from '../parts/Prose.svelte';

  const { plan, board }: { plan: Words; board: Board } = $props();

  const KINDS: MarkKind[] = ['sweeper', 'behind', 'warning'];
</script>

<div class="plan">
  <p><Prose prose={plan} /></p>
  <ul aria-hidden="true">
    {#each KINDS as kind (kind)}
      {const name = $derived(board.marks.find((mark) => mark.kind === kind)?.words)}
      {#if name}<li><MarkSign {kind} />{name}</li>{/if}
    {/each}
  </ul>
</div>

<style>
  /* The height suits the longest sentence, so that the cards stay still as it changes. */
  .plan {
    display: grid;
    flex: none;
    align-content: center;
    gap: 2px;
    min-height: 4.4em;
    font-size: calc(0.8125 * var(--rem));
    line-height: 1.25;
    text-align: center;
    text-wrap: balance;
  }
  p {
    font-weight: 600;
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
