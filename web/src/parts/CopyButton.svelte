<!-- @component 
  Passes on a link to `fragment`. With a `lead` it offers both to the system's share sheet;
  otherwise it copies, and failing that shows what to copy.
 -->
<script lang="ts">
  import Check from 'icon:check';
  import LinkIcon from 'icon:link';
  import Share from 'icon:share-2';
  import { text } from '../engine/words';
  import type { Link } from '../generated';
  import { announce } from '../play/announcer.svelte';

  interface Props {
    label: string;
    fragment: Link;
    lead?: string;
    /** Copied in place of the link. */
    copied?: string;
    isRound?: boolean;
    isPrimary?: boolean;
  }
  const { label, fragment, lead, copied, isRound, isPrimary }: Props = $props();

  let outcome: 'copied' | 'failed' | undefined = $state();
  const address = $derived(`${location.origin}${location.pathname}#${fragment}`);
  const whole = $derived(copied ?? (lead ? `${lead}\n${address}` : address));
  const Icon = $derived(outcome === 'copied' ? Check : lead ? Share : LinkIcon);

  export async function copy() {
    try {
      await navigator.clipboard.writeText(whole);
      outcome = 'copied';
      announce(text('page-copied'));
      setTimeout(() => (outcome = undefined), 2000);
    } catch {
      outcome = 'failed';
    }
  }

  async function share() {
    if (!lead || !navigator.share) return copy();
    try {
      await navigator.share({ text: whole });
    } catch (error) {
      const isCancelled = error instanceof DOMException && error.name === 'AbortError';
      if (!isCancelled) await copy();
    }
  }

  function select(field: HTMLTextAreaElement) {
    field.focus();
    field.select();
  }
</script>

<button
  class={['button', { round: isRound, primary: isPrimary }]}
  title={isRound ? label : undefined}
  onclick={share}
>
  <Icon /><span class={{ unseen: isRound }}>
    {outcome === 'copied' ? text('page-copied') : label}
  </span>
</button>
{#if outcome === 'failed'}
  <textarea
    class="field"
    readonly
    aria-label={text('page-copy-by-hand')}
    value={whole}
    {@attach select}></textarea>
{/if}

<style>
  textarea {
    order: 1;
    font-size: 0.8125rem;
  }
</style>
