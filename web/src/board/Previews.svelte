<!-- @component A pile's previews. They lie above it and its targets or, for lack of room, below. -->
<script lang="ts">
  import type { Action, Pile, Preview as Outlook, Target } from '../generated';
  import { HEIGHT, spot, type Layout } from './layout';
  import Preview from './Preview.svelte';
  import { preferred } from './selection';

  interface Props {
    pile: Pile;
    place: number;
    /** The one move to show, if the player is aiming at it. */
    aimed: Target | undefined;
    tableTop: number;
    layout: Layout;
    see: (action: Action) => Outlook | null;
  }
  const { pile, place, aimed, tableTop, layout, see }: Props = $props();

  const PAUSE_MS = 40;
  const COLUMN_PX = 310;
  const ROW_PX = 32;
  /** A lifted card, its signs and its badge reach about this far beyond its place. */
  const CLEARANCE_PX = 16;

  const { above, below } = $derived.by(() => {
    const places = [place, ...pile.targets.map((target) => target.place)];
    const tops = places.map((place) => tableTop + spot(layout, place).y);
    const bottom = Math.max(...tops) + layout.card * HEIGHT;
    const [above, below] = [Math.min(...tops), innerHeight - bottom];
    return { above: above - CLEARANCE_PX, below: below - CLEARANCE_PX };
  });
  const abreast = Math.max(Math.floor(innerWidth / COLUMN_PX), 1);
  const isBelow = $derived(
    above < below && above < Math.ceil(pile.targets.length / abreast) * 2 * ROW_PX,
  );
  const room = $derived(isBelow ? below : above);
  const moves = $derived(aimed ? [aimed] : preferred(pile));
  const columns = $derived(
    Math.min(Math.max(abreast, Math.ceil(moves.length / Math.floor(room / ROW_PX))), moves.length),
  );

  // The sentences go if they turn out not to fit.
  let height = $state(0);
  let hasWords = $state(true);
  $effect(() => {
    if (height > room) hasWords = false;
  });

  // Each comes in a frame of its own, after the one that shows the pile chosen.
  let count = $state(0);
  $effect(() => {
    if (count >= moves.length) return;
    const timer = setTimeout(() => count++, PAUSE_MS);
    return () => clearTimeout(timer);
  });
</script>

<div
  class={['previews', { below: isBelow }]}
  style:--columns={columns}
  style:--top="{tableTop - height}px"
  data-moving={count < moves.length || undefined}
  bind:offsetHeight={height}
>
  {#each moves.slice(0, count) as { action, distance } (action)}
    {const preview = $derived(see(action))}
    {#if preview}
      <Preview {action} {distance} {preview} {hasWords} room={innerWidth / columns - 12} />
    {/if}
  {/each}
</div>

<style>
  .previews {
    position: fixed;
    inset: calc(2px + env(safe-area-inset-top)) 2px auto;
    z-index: 9;
    display: grid;
    grid-template-columns: repeat(var(--columns), auto);
    align-items: start;
    gap: 4px 12px;
    padding: 6px 0 4px;
    border-radius: 14px;
    background: var(--panel);
    box-shadow:
      0 0 0 1px var(--line),
      0 4px 14px var(--shadow);
    font-size: calc(0.8125 * var(--rem));
    line-height: 1.25;
    pointer-events: none;
  }
  .previews:empty {
    display: none;
  }
  @media (min-width: 700px) and (min-height: 700px) {
    .previews {
      top: max(2px, var(--top));
      width: fit-content;
      margin-inline: auto;
      padding-inline: 12px;
      font-size: calc(0.9375 * var(--rem));
    }
  }
  .below {
    top: auto;
    bottom: calc(2px + env(safe-area-inset-bottom));
  }
</style>
