<!--
@component The table as a finger and a screen reader meet it: unseen, and always in its true place.
A grid closes up the row without any pile being restyled.
-->
<script lang="ts">
  import { text } from '../engine/words';
  import type { Board, Card } from '../generated';
  import { deferred } from '../parts/deferred.svelte';
  import { foldsOf, HEIGHT, type Layout } from './layout';
  import { nameOf } from './names';
  import { pileOf } from './selection';

  interface Props {
    board: Board;
    layout: Layout;
    hidesMoves: boolean;
    chosen: Card | undefined;
    cursor: Card | null;
    tabStop: Card | null;
    onclick: (event: MouseEvent) => void;
    ondeal?: (event: MouseEvent) => void;
  }
  const { board, layout, hidesMoves, chosen, cursor, tabStop, onclick, ondeal }: Props = $props();

  const { card: width, strip, columns, origin, pitch } = $derived(layout);
  const cards = $derived(board.piles.map((pile) => pile.card));

  // Naming a long row is a third of a move's work, so it comes a moment later. The pile that is
  // about to take the focus can't wait.
  const MOST_AT_ONCE = 20;
  const earlier = deferred(() => board);
  const named = $derived(cards.length > MOST_AT_ONCE ? earlier() : board);
  const names = $derived(
    new Map(named.piles.map((pile) => [pile.card, nameOf(named, pile, hidesMoves)])),
  );
  function labelOf(card: Card): string | undefined {
    const known = names.get(card);
    if (known && card !== cursor) return known;
    const pile = pileOf(board, card);
    return pile && nameOf(board, pile, hidesMoves);
  }
</script>

{#each foldsOf(layout, cards.length) as { place, x, y }, index (index)}
  <div
    class="fold"
    data-fold={cards[place]}
    style="left: {x}px; top: {y}px; width: {layout.fold}px; height: {width * HEIGHT}px"
  ></div>
{/each}
<div
  class="row"
  style="left: {origin.x}px; top: {origin.y}px; grid: auto-flow {width *
    HEIGHT}px / repeat({columns}, {strip}px); gap: {pitch.y - width * HEIGHT}px {pitch.x -
    strip}px; --card-width: {width}px"
>
  {#each cards as card (card)}
    <button
      data-card={card}
      tabindex={card === tabStop ? 0 : -1}
      aria-label={labelOf(card)}
      aria-pressed={card === chosen || undefined}
      {onclick}
    ></button>
  {/each}
  {#if ondeal && board.stock > 0 && cards.length < columns * layout.lines}
    <div class="next" aria-hidden="true" style:font-size="{width / 4.6}px" onclick={ondeal}>
      {cards.length === 0 ? text('page-first-deal') : ''}
    </div>
  {/if}
</div>

<style>
  .fold,
  .row {
    position: absolute;
  }
  .row {
    display: grid;
    pointer-events: none;
  }
  .fold,
  button {
    outline: none;
    cursor: var(--grip);
    pointer-events: auto;
    touch-action: pinch-zoom;
    forced-color-adjust: none;
  }
  /* The last of overlapped cards shows whole. */
  .row > :last-child {
    width: var(--card-width);
    box-sizing: border-box;
  }
  .next {
    display: grid;
    place-items: center;
    padding: 0.6em;
    border: 1.5px dashed var(--line-strong);
    border-radius: 10% / 7%;
    font: 600 1em / 1.15 var(--serif);
    text-align: center;
    text-wrap: balance;
    cursor: pointer;
    pointer-events: auto;
  }
</style>
