<script lang="ts">
  import type { Suit } from '../generated';
  import { GIRTH, PIPS } from './suits';

  const { suit }: { suit: Suit } = $props();
  const width = $derived(1000 / GIRTH[suit]);
</script>

<svg viewBox="{-width / 2} -500 {width} 1000" preserveAspectRatio="none" aria-hidden="true">
  <path d={PIPS[suit]} />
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
