<!-- @component Says that the page waits for a download. It floats, so that no card moves. -->
<script lang="ts">
  import { downloads } from './downloads.svelte';
  import { text } from './engine/words';
</script>

<div aria-live="polite">
  {#if downloads.isSlow}
    <!-- As a popover it lies over an open sheet too. -->
    <p popover="manual" {@attach (notice) => notice.showPopover?.()}>{text('page-loading')}</p>
  {/if}
</div>

<style>
  p {
    position: fixed;
    inset: calc(env(safe-area-inset-top) + 56px) 0 auto;
    z-index: 10;
    width: fit-content;
    margin-inline: auto;
    padding: 6px 14px;
    border: 1px solid var(--line-strong);
    border-radius: 14px;
    background: var(--panel);
    color: inherit;
    font-size: 0.8125rem;
    font-weight: 550;
    pointer-events: none;
  }
</style>
