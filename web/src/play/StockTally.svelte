<!-- @component Above the row: how many of each suit and rank are still to come. -->
<script lang="ts">
  import Pip from '../board/Pip.svelte';
  import { spoken } from '../engine/words';
  import type { Pile, Unseen } from '../generated';
  import { rankLabel } from '../parts/labels';

  interface Props {
    unseen: Unseen;
    /** Cards that have been dealt, and are not on the table yet. */
    toCome: Pile[];
  }
  const { unseen, toCome }: Props = $props();

  const late = (kind: string) => toCome.filter(({ rank, suit }) => [rank, suit].includes(kind));
</script>

<div class="tally" role="img" aria-label={spoken(unseen.prose)}>
  {#each unseen.suits as [suit, known] (suit)}
    {const count = $derived(known + late(suit).length)}
    <p class={{ gone: count === 0 }}><b class={suit}><Pip {suit} /></b>{count}</p>
  {/each}
  <i></i>
  {#each unseen.ranks as [rank, known] (rank)}
    {const count = $derived(known + late(rank).length)}
    <p class={{ gone: count === 0 }}><b>{rankLabel(rank)}</b>{count}</p>
  {/each}
</div>

<style>
  .tally {
    display: flex;
    flex: none;
    justify-content: center;
    gap: 2px;
    padding-bottom: 8px;
    color: var(--ink);
    font: 650 clamp(0.6875em, 3.2vw, 0.875em) / 1.3 var(--sans);
    text-align: center;
  }
  p {
    flex: 0 1 2em;
    min-width: 0;
  }
  b {
    --pip: 0.9em;
    display: grid;
    place-items: center;
    height: 1.6em;
    border-radius: 3px;
    background: var(--card);
    font: 600 1em/1 var(--serif);
  }
  i ~ p b {
    color: #1c2430;
  }
  i {
    width: 0.3em;
  }
  .gone {
    opacity: 0.35;
  }
</style>
