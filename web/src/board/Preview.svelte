<!-- @component The row that a move would leave, in small, with the moves that it would open. -->
<script lang="ts">
  import type { Action, Card, Preview } from '../generated';
  import { rankLabel } from '../parts/labels';
  import Prose from '../parts/Prose.svelte';
  import { kindsOn, paperOf } from './marks';
  import Pip from './Pip.svelte';
  import { pileOf, placeOf } from './selection';

  interface Props {
    action: Action;
    distance: number;
    preview: Preview;
    /** In pixels. */
    room: number;
    hasWords: boolean;
  }
  const { action, distance, preview, room, hasWords }: Props = $props();

  const PITCH_PX = 29;
  const MOST_CARDS = 15;

  const { board, opened, prose } = $derived(preview);
  const mover = $derived(action.split('>')[0]);

  // A row too long to show is cut to the part around the moved pile, where new moves appear.
  const count = $derived(
    Math.min(Math.max(Math.floor(room / PITCH_PX) - 2, 1), MOST_CARDS, board.piles.length),
  );
  const ideal = $derived(placeOf(board, mover) - Math.floor(Math.max(count - 3, 0) / 2));
  const first = $derived(Math.max(0, Math.min(ideal, board.piles.length - count)));

  const isOpened = (card: Card) =>
    pileOf(board, card)?.targets.some((target) => opened.includes(target.action));
</script>

<div class="preview">
  <div class="row" aria-hidden="true">
    <b>{distance}</b>
    {#if first > 0}…{/if}
    {#each board.piles.slice(first, first + count) as { card, rank, suit } (card)}
      <span
        class={[suit, { moved: card === mover, opened: isOpened(card) }]}
        data-small={card}
        style:--paper={paperOf(kindsOn(board.marks, card))}
      >
        {rankLabel(rank)}<Pip {suit} />
      </span>
    {/each}
    {#if first + count < board.piles.length}…{/if}
  </div>
  {#if hasWords}<p><Prose {prose} /></p>{/if}
</div>

<style>
  .preview {
    display: grid;
    justify-items: center;
    gap: 6px;
    text-align: center;
  }
  .row {
    display: flex;
    align-items: center;
    gap: 3px;
    font-size: 13px;
  }
  b {
    width: 18px;
    margin-right: 2px;
    border-radius: 50%;
    background: var(--aim);
    color: var(--table);
    font: 700 12px/1.5 var(--sans);
  }
  span {
    --pip: 10px;
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    width: 26px;
    height: 22px;
    border-radius: 4px;
    background: var(--paper, var(--card));
    box-shadow: 0 0 0 1px var(--card-line);
    font: 600 14px/1 var(--serif);
    letter-spacing: -0.04em;
  }
  .moved {
    box-shadow: 0 0 0 2px var(--aim);
    background: var(--fold-aim);
  }
  .opened::after {
    content: '';
    position: absolute;
    inset: auto 3px -5px;
    border-top: 3px solid var(--glow);
  }
</style>
