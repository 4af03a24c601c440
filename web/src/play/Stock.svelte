<!-- @component The cards still to come: a card back, pleated like bellows. -->
<script lang="ts">
  import { text } from '../engine/words';
  import type { Game } from './game.svelte';

  const { game }: { game: Game } = $props();
  const count = $derived(game.stage.board.stock);
</script>

<button
  class={{ empty: count === 0, hinted: game.view.hint?.action === 'deal' }}
  data-stock
  style:--depth="{Math.ceil(count / 13)}px"
  aria-label={text('page-stock-left', { cards: count })}
  aria-disabled={!game.view.can_deal}
  onclick={() => game.send({ play: 'deal' })}
>
  <span>{text('page-stock')} <small>{text('page-stock-count', { cards: count })}</small></span>
</button>

<style>
  button {
    display: grid;
    flex: none;
    place-items: center;
    min-width: calc(5.75 * var(--rem) * var(--stock));
    height: calc(3.875 * var(--rem) * var(--stock));
    margin: 0 4px 4px;
    border: calc(3px * var(--stock)) solid var(--card);
    border-radius: calc(9px * var(--stock));
    background: linear-gradient(90deg, #fff2 0 50%, #0002 0) center / calc(100% / 7) var(--back);
    box-shadow:
      0 0 0 1px var(--card-line),
      0 var(--depth) 0 var(--card-edge),
      0 var(--depth) 0 1px var(--card-line),
      0 8px 16px var(--card-shadow);
    transition:
      translate 0.1s,
      opacity 0.2s;
  }
  button:active {
    translate: 0 2px;
  }
  button[aria-disabled='true'] {
    opacity: 0.45;
  }
  span {
    display: grid;
    padding: 0.25em 0.7em;
    border-radius: 0.7em;
    background: var(--card);
    color: #7d1f1a;
    white-space: nowrap;
    font: 600 calc(0.9375 * var(--rem) * var(--stock)) / 1.05 var(--serif);
  }
  small {
    color: #1c2430;
    font: 600 0.76em / 1.1 var(--sans);
  }
  .hinted {
    outline: 3px solid var(--glow);
    outline-offset: 2px;
  }
  .empty {
    border: 1.5px dashed var(--line-strong);
    background: none;
    box-shadow: none;
  }
  .empty span {
    visibility: hidden;
  }
  @media (max-height: 500px) and (orientation: landscape) {
    button {
      margin-block: 6px 10px;
    }
  }
</style>
