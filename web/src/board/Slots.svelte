<!-- @component Faint marks on the cloth: where the folds lie, and where dealt cards will go. -->
<script lang="ts">
  import type { Board } from '../generated';
  import { HEIGHT, PLEATS, pleatSpot, spot, type Layout } from './layout';

  interface Props {
    board: Board;
    layout: Layout;
    ondeal?: (event: PointerEvent) => void;
  }
  const { board, layout, ondeal }: Props = $props();

  const count = $derived(board.piles.length);
  const end = $derived(Math.min(layout.columns * layout.lines, count + board.stock));
  const foldsLeft = $derived(pleatSpot(layout, layout.columns - PLEATS, Infinity)?.x);
</script>

<div aria-hidden="true" style:--width="{layout.card}px" style:--height="{layout.card * HEIGHT}px">
  {#each { length: layout.lines > 1 ? layout.lines : 0 }, line (line)}
    <span
      class="folds"
      style:translate="{foldsLeft}px {spot(layout, line * layout.columns).y}px"
      style:width="{layout.pleat * PLEATS}px"
    ></span>
  {/each}
  {#each { length: end - count }, index (index)}
    {const { x, y } = $derived(spot(layout, count + index))}
    {const isNext = $derived(index === 0 && ondeal)}
    <span
      class={{ next: isNext }}
      role="presentation"
      style:translate="{x}px {y}px"
      onpointerup={(event) => isNext && ondeal?.(event)}
    >
      {isNext && count === 0 ? 'Deal a\u00a0card' : ''}
    </span>
  {/each}
</div>

<style>
  span {
    position: absolute;
    top: 0;
    left: 0;
    width: var(--width);
    height: var(--height);
    border-radius: 10% / 7%;
    background: var(--slot);
  }
  .folds {
    border-radius: 0;
    clip-path: polygon(0 14%, 33% 8%, 67% 14%, 100% 8%, 100% 92%, 67% 86%, 33% 92%, 0 86%);
  }
  .next {
    display: grid;
    place-items: center;
    padding: calc(var(--width) / 8);
    border: 1.5px dashed var(--line-strong);
    font: 600 calc(var(--width) / 4.6) / 1.15 var(--serif);
    text-align: center;
    cursor: pointer;
  }
</style>
