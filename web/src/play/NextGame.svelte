<!-- @component The way on from a result. After the first game it also offers quick play. -->
<script lang="ts" module>
  /** The game whose result has the offer. It stays there through a review, and is never made again. */
  let offeredAfter: string | undefined = $state();
</script>

<script lang="ts">
  import Rewind from 'icon:rotate-ccw';
  import Zap from 'icon:zap';
  import { onMount } from 'svelte';
  import { IS_EMBEDDED } from '../embed/embedded';
  import { text } from '../engine/words';
  import type { Outcome } from '../generated';
  import type { Game } from './game.svelte';

  const { game, outcome }: { game: Game; outcome: Outcome } = $props();
  const isOffered = $derived(offeredAfter === game.view.game && !game.view.quick_play);
  const primary = $derived(!isOffered && !outcome.go_back);

  onMount(() => {
    if (!game.view.offers_quick_play || IS_EMBEDDED) return;
    offeredAfter = game.view.game;
    game.configure({ quick_offered: true });
  });

  function accept() {
    game.configure({ auto_deal: true, auto_move: true });
    game.send('next_game');
  }
</script>

{#if isOffered && !outcome.go_back}<p class="offer">{text('page-quick-offer')}</p>{/if}
<div class="actions">
  {#if outcome.go_back}
    <button class="button primary" onclick={() => game.send('back_to_slip')}>
      <Rewind />{outcome.go_back}
    </button>
  {:else if isOffered}
    <button class="button primary" onclick={accept}><Zap />{text('page-quick-accept')}</button>
  {/if}
  {#if IS_EMBEDDED}
    <a class={['button', { primary }]} href="./" target="_blank">{text('page-more-accordion')}</a>
  {:else}
    <button class={['button', { primary }]} onclick={() => game.send('next_game')}>
      {outcome.next}
    </button>
  {/if}
</div>

<style>
  .offer {
    padding-top: 8px;
    border-top: 1px solid var(--line);
    font-size: 0.875rem;
    line-height: 1.3;
    text-wrap: balance;
  }
  a {
    text-decoration: none;
  }
  button {
    padding: 0 0.6em;
  }
</style>
