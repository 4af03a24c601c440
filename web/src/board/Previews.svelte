<!-- @component Previews lie over the top of the page: clear of the cards, and of the hand on them. -->
<script lang="ts">
  import { innerWidth } from 'svelte/reactivity/window';
  import type { Action, Preview as Seen, Target } from '../generated';
  import Preview from './Preview.svelte';

  const { moves, see }: { moves: Target[]; see: (action: Action) => Seen | null } = $props();

  const PAUSE_MS = 40;
  const SIDE_BY_SIDE_PX = 640;
  const width = $derived(innerWidth.current ?? 0);
  const isSideBySide = $derived(width >= SIDE_BY_SIDE_PX);
  const room = $derived(isSideBySide ? width / moves.length - 24 : width);

  // Each comes in a frame of its own, after the one that shows the pile chosen.
  let count = $state(0);
  $effect(() => {
    if (count >= moves.length) return;
    const timer = setTimeout(() => count++, PAUSE_MS);
    return () => clearTimeout(timer);
  });
</script>

<div class={['previews', { beside: isSideBySide }]}>
  {#each moves.slice(0, count) as { action, distance } (action)}
    {const preview = $derived(see(action))}
    {#if preview}<Preview {action} {distance} {preview} {room} />{/if}
  {/each}
</div>

<style>
  .previews {
    position: fixed;
    top: calc(2px + env(safe-area-inset-top));
    left: 50%;
    z-index: 9;
    display: grid;
    gap: 4px 20px;
    width: calc(100% - 4px);
    padding: 6px 0 4px;
    translate: -50%;
    border-radius: 14px;
    background: var(--panel);
    box-shadow:
      0 0 0 1px var(--line),
      0 4px 14px var(--shadow);
    font-size: 0.8125rem;
    line-height: 1.25;
    pointer-events: none;
  }
  .previews:empty {
    display: none;
  }
  .beside {
    grid-auto-flow: column;
    align-items: start;
    width: max-content;
    max-width: calc(100% - 4px);
    padding-inline: 12px;
  }
  @media (min-width: 700px) and (min-height: 700px) {
    .previews {
      position: absolute;
      top: auto;
      bottom: 100%;
      font-size: 0.9375rem;
    }
  }
</style>
