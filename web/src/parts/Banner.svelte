<script lang="ts">
  import Info from 'icon:info';
  import Alert from 'icon:triangle-alert';
  import X from 'icon:x';
  import type { Snippet } from 'svelte';
  import { text } from '../engine/words';

  interface Props {
    text: string;
    isFault?: boolean;
    ondismiss?: () => void;
    children?: Snippet;
  }
  const { text: message, isFault = true, ondismiss, children }: Props = $props();
</script>

<div class={['compact', { bad: isFault }]} role="alert">
  {#if isFault}<Alert />{:else if !children}<Info />{/if}
  <p>{message}</p>
  {@render children?.()}
  {#if ondismiss}
    <button class="button quiet small" aria-label={text('page-dismiss')} onclick={ondismiss}>
      <X />
    </button>
  {/if}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 8px;
    max-width: min(100% - 16px, 46rem);
    margin: 0 auto 4px;
    padding: 4px 4px 4px 12px;
    border: 1px solid var(--line-strong);
    border-radius: 14px;
    background: var(--panel);
    font-weight: 550;
  }
  .bad {
    border-color: var(--alert);
    color: var(--alert);
  }
  div > :global(.button) {
    flex: none;
  }
  p {
    max-height: 20dvh;
    padding-right: 8px;
    overflow-y: auto;
    font-size: 0.8125rem;
    overflow-wrap: anywhere;
  }
</style>
