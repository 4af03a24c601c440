<!-- @component The graph's caption, and a key to the marks that this graph has. -->
<script lang="ts">
  import { text } from '../engine/words';
  import type { Review } from '../generated';
  import './marks.css';

  const { review }: { review: Review } = $props();

  const marks = $derived([
    ['stroke', 'page-graph-best', true],
    ['stroke unproven', 'page-graph-unproven', review.reachable.some((reach) => !reach.proven)],
    ['graph-mark mistake', 'page-graph-mistake', review.mistakes.length > 0],
    ['graph-mark', 'page-graph-unlucky', review.unlucky.length > 0],
    ['graph-mark departure', 'page-left-method', review.left_method !== null],
  ] as const);
</script>

<div class="aside">
  <p>{review.caption}</p>
  <ul aria-label={text('page-graph-key')}>
    {#each marks as [look, name, isShown] (name)}
      {#if isShown}<li><span class={look}></span>{text(name)}</li>{/if}
    {/each}
  </ul>
</div>

<style>
  div {
    font-size: 0.75rem;
    line-height: 1.3;
    text-align: center;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 10px;
  }
  li {
    display: flex;
    align-items: center;
    gap: 4px;
  }
  .stroke {
    width: 14px;
    border-top: 2.5px solid var(--accent);
  }
  .unproven {
    border-top-style: dotted;
  }
</style>
