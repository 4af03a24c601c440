<!-- @component A deck, pasted or from a file, checked as it is typed. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { explained } from '../errors';
  import FileButton from '../parts/FileButton.svelte';
  import Prose from '../parts/Prose.svelte';
  import { cardLabel, counted } from '../words';
  import { inBackground } from '../workers/background';
  import type { ReadDeck } from '../workers/jobs';

  const { onread }: { onread: (deck: ReadDeck | undefined) => void } = $props();

  const TYPING_MS = 300;
  const SHOWN_CARDS = 6;

  let text = $state('');
  let deck: ReadDeck | undefined = $state.raw();
  let fault = $state('');
  let latest: Blob | undefined;

  function forget() {
    latest = deck = undefined;
    fault = '';
    onread(undefined);
  }
  onDestroy(forget);

  async function read(input: Blob, wait = 0) {
    forget();
    latest = input;
    await new Promise((resolve) => setTimeout(resolve, wait));
    if (input !== latest) return;
    const found = await inBackground({ name: 'readDeck', input }).catch(explained);
    if (input !== latest) return;
    if (typeof found === 'string') fault = found;
    else onread((deck = found));
  }

  function readFile(file: File) {
    text = '';
    void read(file);
  }
</script>

<textarea
  class="field"
  rows="3"
  aria-label="Your cards"
  placeholder="AS 10♦ Queen of Hearts …"
  spellcheck="false"
  autocapitalize="off"
  bind:value={text}
  oninput={() => (text.trim() ? read(new Blob([text]), TYPING_MS) : forget())}></textarea>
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
<FileButton label="Open a file" onfile={readFile} />
