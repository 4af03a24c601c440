<!-- @component A sentence, with each card in it drawn as a small card and spoken in words. -->
<script lang="ts">
  import Pip from '../board/Pip.svelte';
  import { SUITS } from '../board/suits';
  import { spoken } from '../engine/page';

  const { text }: { text: string } = $props();
  const pieces = $derived(text.split(/\b((?:10|[2-9AJQK])[♣♦♥♠])/));
</script>

{#each pieces as piece, index (index)}
  {const suit = $derived(index % 2 === 1 && SUITS['♣♦♥♠'.indexOf(piece.slice(-1))])}
  {#if suit}
    <span class="card {suit}" role="img" aria-label={spoken(piece)}>
      {piece.slice(0, -1)}<Pip {suit} />
    </span>
  {:else}{piece}{/if}
{/each}

<style>
  .card {
    --pip: 0.78em;
    padding: 0 0.26em;
    border-radius: 0.28em;
    background: var(--card);
    box-shadow: 0 0 0 1px var(--card-line);
    font: 600 0.98em/1.2 var(--serif);
    white-space: nowrap;
  }
  .card :global(svg) {
    display: inline-block;
    margin-left: 0.08em;
    vertical-align: -0.04em;
  }
  /* A word joiner: a line may break after a picture, which would leave a full stop on its own. */
  .card::after {
    content: '\2060';
  }
</style>
