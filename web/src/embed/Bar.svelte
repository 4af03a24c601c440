<!-- @component An embedded game's header. It also tells the parent page each result. -->
<script lang="ts">
  import Question from 'icon:circle-question-mark';
  import { untrack } from 'svelte';
  import { text } from '../engine/words';
  import type { Game } from '../play/game.svelte';
  import { sheet } from '../sheets/open.svelte';

  const { game }: { game: Game } = $props();
  const { practice, study, title } = $derived(game.view);

  const isFinished = $derived(game.hasJustEnded || !!practice?.celebrates);
  $effect(() => {
    if (!isFinished) return;
    const { link, board, outcome, assisted } = untrack(() => game.view);
    const result = { link, piles: board.piles.length, won: outcome?.won ?? true, assisted };
    // Any site may embed the game, and a result tells it nothing else about the visitor.
    parent.postMessage({ type: 'accordion-result', ...result }, '*');
  });
</script>

<!-- A parent that changes only the link does not load the frame again by itself. -->
<svelte:window onhashchange={() => location.reload()} />

<header class="compact">
  <img src="./icon.svg" alt="" width="28" height="28" />
  <hgroup>
    <h1><a href="./" target="_blank">{text('page-name')}</a></h1>
    {#if !practice && !game.isArriving && game.isOnLink}<p>{study?.title ?? title}</p>{/if}
  </hgroup>
  <button
    class="button quiet round"
    aria-label={text('page-help')}
    onclick={() => sheet.open('help')}
  >
    <Question />
  </button>
</header>

<style>
  header {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 2px 4px 0 10px;
  }
  hgroup {
    flex: 1;
    min-width: 0;
  }
  h1 {
    font-size: 1.0625em;
  }
  a:not(:hover) {
    text-decoration: none;
  }
  p {
    color: var(--soft);
    font-size: 0.75em;
  }
</style>
