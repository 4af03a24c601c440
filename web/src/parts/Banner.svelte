<script lang="ts">
  import Alert from '@lucide/svelte/icons/triangle-alert';
  import X from '@lucide/svelte/icons/x';

  const { text, ondismiss }: { text: string; ondismiss?: () => void } = $props();
</script>

<div role="alert">
  <Alert />
  <p>{text}</p>
  {#if ondismiss}
    <button class="button quiet small" aria-label="Dismiss" onclick={ondismiss}><X /></button>
  {/if}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 8px;
    max-width: min(100% - 16px, 40rem);
    margin: 0 auto 4px;
    padding: 4px 4px 4px 12px;
    border: 1px solid var(--alert);
    border-radius: 14px;
    background: var(--panel);
    color: var(--alert);
    font-size: 0.8125rem;
    font-weight: 550;
  }
  p {
    padding-right: 8px;
    overflow-wrap: anywhere;
  }
</style>
