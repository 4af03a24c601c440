<!-- @component A deck, pasted or from a file, checked as it is typed. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { say, text } from '../../engine/words';
  import type { Card, Rules } from '../../generated';
  import FileButton from '../../parts/FileButton.svelte';
  import Prose from '../../parts/Prose.svelte';
  import { ownDeck } from './own-deck.svelte';

  /** Some files say which rules their deck is for. */
  const { onrules }: { onrules: (rules?: Rules | null) => void } = $props();

  const SHOWN_CARDS = 6;
  const { deck, fault } = $derived(ownDeck);

  onDestroy(() => ownDeck.forgetFile());

  function summaryOf(cards: Card[]) {
    const first = { series: cards.slice(0, SHOWN_CARDS).map((card) => ({ card })) };
    return say('page-deck-read', { cards: cards.length, first, more: cards.length > SHOWN_CARDS });
  }
</script>

<textarea
  class="field"
  rows="3"
  aria-label={text('page-deck-label')}
  placeholder={text('page-deck-sample')}
  spellcheck="false"
  autocapitalize="off"
  bind:value={() => ownDeck.text, (typed) => ownDeck.type(typed).then(onrules)}></textarea>
<p class={fault ? 'fault' : 'aside'} role="status">
  {#if fault}
    {fault}
  {:else if deck}
    <Prose prose={summaryOf(deck.cards)} />
    {#if deck.skipped}<br />{text('page-deck-title', { title: deck.skipped })}{/if}
  {:else}
    {text('page-deck-help')}
  {/if}
</p>
<FileButton label={text('page-deck-file')} onfile={(file) => ownDeck.open(file).then(onrules)} />
