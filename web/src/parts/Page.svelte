<!-- @component What lies behind the Learn or the Daily tab: a page that scrolls. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { written } from '../engine/words';
  import { focus } from '../input/focus';
  import { onKeys } from '../input/keys';
  import Banner from './Banner.svelte';
  import type { Game } from '../play/game.svelte';

  const { game, name, children }: { game: Game; name: string; children: Snippet } = $props();
</script>

<svelte:window onkeydown={onKeys('tab', { close: () => game.tabs.enter('play') })} />

{#if game.note?.isRefusal}
  <Banner text={written(game.note.prose)} ondismiss={() => game.ask(null)} />
{/if}
<section aria-label={name} tabindex="-1" {@attach focus}>
  <div>{@render children()}</div>
</section>
{#if game.view.waiting}<p class="panel aside" role="status">{game.view.waiting}</p>{/if}

<style>
  section {
    position: relative;
    flex: 1 1 0;
    overflow-y: auto;
    overscroll-behavior: contain;
  }
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 22px 28px;
    max-width: 34rem;
    margin-inline: auto;
    padding: 4px 12px 32px;
  }
  p {
    position: absolute;
    bottom: 24px;
    align-self: center;
    padding: 10px 18px;
    animation: rise 0.2s 0.3s backwards;
  }
  @media (min-width: 860px) {
    div {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      max-width: 62rem;
      padding: 24px 28px 48px;
    }
  }
</style>
