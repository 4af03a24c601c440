<!-- @component Copies a link to `fragment`, after any `lead`; failing that, shows it. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import LinkIcon from '@lucide/svelte/icons/link';
  import Share from '@lucide/svelte/icons/share-2';
  import { text } from '../engine/words';
  import type { Link } from '../generated';
  import { announce } from '../play/announcer.svelte';

  interface Props {
    label: string;
    fragment: Link;
    lead?: string;
    isRound?: boolean;
  }
  const { label, fragment, lead, isRound }: Props = $props();

  let outcome: 'copied' | 'failed' | undefined = $state();
  const address = $derived(`${location.origin}${location.pathname}#${fragment}`);
  const whole = $derived(lead ? `${lead}\n${address}` : address);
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

  function select(field: HTMLTextAreaElement) {
    field.focus();
    field.select();
  }
</script>

<button class={['button', { round: isRound }]} title={isRound ? label : undefined} onclick={copy}>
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
