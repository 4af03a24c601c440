<!-- @component A deck, pasted or from a file, checked as it is typed. -->
<script lang="ts">
  import FileButton from '../parts/FileButton.svelte';
  import Prose from '../parts/Prose.svelte';
  import { cardLabel, counted } from '../words';
  import { ownDeck } from './own-deck.svelte';

  const SHOWN_CARDS = 6;
  const { deck, fault } = $derived(ownDeck);
</script>

<textarea
  class="field"
  rows="3"
  aria-label="Your cards"
  placeholder="AS 10♦ Queen of Hearts …"
  spellcheck="false"
  autocapitalize="off"
  bind:value={() => ownDeck.text, (text) => ownDeck.type(text)}></textarea>
<p class={fault ? 'fault' : 'aside'} role="status">
  {#if fault}
    {fault}
  {:else if deck}
    {const more = $derived(deck.cards.length > SHOWN_CARDS ? ' …' : '')}
    Read {counted(deck.cards.length, 'card')}:
    <Prose text={deck.cards.slice(0, SHOWN_CARDS).map(cardLabel).join(' ') + more} />
    {#if deck.skipped}<br />Passed over {deck.skipped} as a title.{/if}
  {:else}
    Up to 52 cards, in the order that they are dealt.
  {/if}
</p>
<FileButton label="Open a file" onfile={(file) => ownDeck.open(file)} />
