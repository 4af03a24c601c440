<script lang="ts">
  import type { Suit } from '../generated';
  import { GIRTH, PIPS } from './suits';

  const { suit }: { suit: Suit } = $props();
</script>

<svg viewBox="-500 -500 1000 1000" aria-hidden="true">
  <path d={PIPS[suit]} transform="scale({GIRTH[suit]} 1)" />
</svg>

<style>
  svg {
    display: block;
    flex: none;
    width: var(--pip, 1em);
    height: var(--pip, 1em);
    fill: currentColor;
  }
</style>
