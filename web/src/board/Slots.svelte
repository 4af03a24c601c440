<!-- @component Faint marks on the cloth: where the folds lie, and where dealt cards will go. -->
<script lang="ts">
  import { text } from '../engine/words';
  import type { Board } from '../generated';
  import { foldsBeside, HEIGHT, spot, type Layout } from './layout';

  interface Props {
    board: Board;
    layout: Layout;
    ondeal?: () => void;
  }
  const { board, layout, ondeal }: Props = $props();

  const count = $derived(board.piles.length);
  const end = $derived(Math.min(layout.columns * layout.lines, count + board.stock));
</script>

<div aria-hidden="true" style:--width="{layout.card}px" style:--height="{layout.card * HEIGHT}px">
  {#each { length: layout.lines > 1 ? layout.lines : 0 }, line (line)}
    {#each foldsBeside(layout, line) as { x, y, isOdd }, index (index)}
      <span
        class={['fold', { odd: isOdd }]}
        style:translate="{x}px {y}px"
        style:width="{layout.fold}px"
      ></span>
    {/each}
  {/each}
  {#each { length: end - count }, index (index)}
    {const { x, y } = $derived(spot(layout, count + index))}
    {const isNext = $derived(index === 0 && ondeal)}
    <span
      class={{ next: isNext }}
      role="presentation"
      style:translate="{x}px {y}px"
      onpointerdown={(event) => isNext && event.button === 0 && ondeal?.()}
    >
      {isNext && count === 0 ? text('page-first-deal') : ''}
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
  .fold {
    border-radius: 0;
    clip-path: polygon(0 14%, 100% 8%, 100% 92%, 0 86%);
  }
  .odd {
    clip-path: polygon(0 8%, 100% 14%, 100% 86%, 0 92%);
  }
  .next {
    display: grid;
    place-items: center;
    padding: calc(var(--width) / 8);
    border: 1.5px dashed var(--line-strong);
    font: 600 calc(var(--width) / 4.6) / 1.15 var(--serif);
    text-align: center;
    text-wrap: balance;
    cursor: pointer;
  }
</style>
