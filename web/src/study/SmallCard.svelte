<!-- @component A card's rank and suit, from its two letters. -->
<script lang="ts">
  import Pip from '../board/Pip.svelte';
  import type { Card } from '../generated';
  import { rankLabel } from '../parts/labels';
  import { suitOf } from './cards';

  const { card }: { card: Card } = $props();
</script>

<span class={suitOf(card)} aria-hidden="true">
  {rankLabel(card.charAt(0))}<Pip suit={suitOf(card)} />
</span>

<style>
  span {
    --pip: 0.78em;
    display: inline-flex;
    flex-direction: var(--stacking, row);
    align-items: center;
    justify-content: center;
    gap: 1px;
    width: var(--width, auto);
    height: var(--height, auto);
    padding: 0 var(--padding, 0.24em);
    border-radius: 0.28em;
    background: var(--paper, var(--card));
    box-shadow: 0 0 0 1px var(--card-line);
    box-sizing: border-box;
    font: 600 1em/1.15 var(--serif);
    letter-spacing: -0.04em;
  }
</style>
