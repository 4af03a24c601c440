<!-- @component A modal page: it rises from the bottom of a phone, and is centred elsewhere. -->
<script lang="ts">
  import X from 'icon:x';
  import type { Snippet } from 'svelte';
  import { text } from '../engine/words';
  import { focus } from '../input/focus';

  interface Props {
    title: string;
    onclose: () => void;
    isWide?: boolean;
    /** Keeps the top still while the contents change. */
    isTall?: boolean;
    children: Snippet;
    footer?: Snippet;
  }
  const { title, onclose, isWide, isTall, children, footer }: Props = $props();
  const id = $props.id();

  function open(dialog: HTMLDialogElement) {
    const opener = document.activeElement;
    dialog.showModal();
    focus(dialog.querySelector('h2'));
    return () => {
      dialog.close();
      focus(opener);
    };
  }

  // Both ends of the press must be outside, or selecting text could close the sheet.
  let isPressOutside = false;
</script>

<dialog
  class={{ wide: isWide, tall: isTall }}
  aria-labelledby={id}
  {@attach open}
  {onclose}
  onpointerdown={(event) => (isPressOutside = event.target === event.currentTarget)}
  onclick={(event) => isPressOutside && event.target === event.currentTarget && onclose()}
>
  <div class="top">
    <h2 {id} tabindex="-1">{title}</h2>
    <button class="button round" aria-label={text('page-close')} onclick={onclose}><X /></button>
  </div>
  <div class="body">{@render children()}</div>
  {#if footer}<div class="bottom stack">{@render footer()}</div>{/if}
</dialog>

<style>
  dialog {
    --side: 24px;
    --above: clamp(8px, 14vh - 60px, 110px);
    display: flex;
    flex-direction: column;
    width: min(100%, 30rem);
    max-width: none;
    max-height: calc(100dvh - 2 * var(--above));

    margin: var(--above) auto auto;
    padding: 0;
    border: 1px solid var(--line);
    border-radius: 26px;
    background: var(--panel);
    color: inherit;
    box-shadow: 0 24px 80px var(--shadow);
    animation: rise 0.3s var(--ease);
  }
  dialog::backdrop {
    background: #06151499;
  }
  .wide {
    width: min(100%, 42rem);
  }
  .top {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 14px 14px 6px var(--side);
  }
  h2 {
    min-width: 0;
    font-size: min(1.5rem, 9vw);
  }
  .body {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    flex: 1 1 auto;
    align-content: start;
    gap: 20px;
    padding: 6px var(--side) calc(var(--side) + env(safe-area-inset-bottom));
    overflow-y: auto;
    overscroll-behavior: contain;
  }
  .bottom {
    padding: 12px var(--side) calc(16px + env(safe-area-inset-bottom));
    border-top: 1px solid var(--line);
  }
  @media (max-width: 520px) {
    dialog {
      --side: 18px;
      width: 100%;
      margin: auto 0 0;
      border-width: 1px 0 0;
      border-radius: 26px 26px 0 0;
      max-height: calc(100dvh - 24px);
    }
    .tall {
      height: 46rem;
    }
  }
  @media (max-height: 500px) and (orientation: landscape) {
    dialog,
    .wide {
      display: block;
      width: min(100% - 16px, 42rem);
      overflow-y: auto;
    }
    .top {
      padding-block: 8px 0;
    }
    .body {
      gap: 14px;
      padding-bottom: 14px;
      overflow: visible;
    }
  }
</style>
