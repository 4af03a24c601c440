<!-- @component Sentences, with each card drawn as a small card and spoken in words. -->
<script lang="ts">
  import Pip from '../board/Pip.svelte';
  import type { Prose } from '../generated';
  import { rankLabel } from './labels';

  const { prose }: { prose: Prose } = $props();
</script>

{#each prose as span, index (index)}
  {#if typeof span === 'string'}{span}{:else}
    <span class="card {span.suit}" role="img" aria-label={span.name}>
      {rankLabel(span.rank)}<Pip suit={span.suit} />
    </span>
  {/if}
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
