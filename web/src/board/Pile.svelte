<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown';
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import type { Pile } from '../generated';
  import Arrows from './Arrows.svelte';
  import Face from './Face.svelte';
  import type { Glow } from './glow';
  import { linger } from './motion';
  import RoleSign from './RoleSign.svelte';

  interface Props extends HTMLButtonAttributes {
    pile: Pile;
    plain: boolean;
    hasArt: boolean;
    glow: Glow;
    badge: string | number | undefined;
    isMarked: boolean;
    hasCursor: boolean;
    showMoves: boolean;
  }
  const { pile, plain, hasArt, glow, badge, isMarked, hasCursor, showMoves, ...button }: Props =
    $props();

  // Every update brings new objects, and these keep the face from being drawn again.
  const { card, rank, suit, role } = $derived(pile);
  const canMove = $derived(showMoves && pile.targets.length > 0);
</script>

<button
  class="pile"
  data-card={card}
  data-raised={glow || badge || hasCursor ? '' : undefined}
  out:linger
  {...button}
>
  <span
    class={[
      'card',
      role,
      glow,
      {
        movable: canMove,
        last: pile.is_last,
        marked: isMarked,
        cursor: hasCursor,
        stacked: pile.depth > 1,
        thick: pile.depth > 4,
      },
    ]}
  >
    <Face {card} {rank} {suit} {plain} {hasArt} />
    {#if pile.is_last}<span class={['crown', { plain }]}><Crown fill="currentColor" /></span>{/if}
    <!-- The hatching says enough of the many cards behind. -->
    {#if role && role !== 'behind'}<span class={['role', { plain }]}><RoleSign {role} /></span>{/if}
    {#if badge}<span class="distance" aria-hidden="true">{badge}</span>{/if}
  </span>
  {#if canMove && !badge}<Arrows targets={pile.targets} {plain} />{/if}
</button>

<style>
  .pile {
    position: absolute;
    top: 0;
    left: 0;
    z-index: 1;
    width: 100px;
    height: 140px;
    transform-origin: 0 0;
    touch-action: none;
    outline: none;
    cursor: var(--grip);
  }
  .pile[data-raised] {
    z-index: 2;
  }
  .pile:global([inert]) {
    z-index: 0 !important;
  }
  .pile:global(.held) {
    z-index: 4 !important;
    cursor: grabbing;
  }
  .card {
    --edges: 0 0 #0000;
    --ring: 0 0 #0000;
    --rim: 0 0 #0000;
    position: absolute;
    inset: 0;
    border-radius: 10px;
    background: var(--card);
    box-shadow:
      var(--rim),
      var(--ring),
      0 0 0 var(--px) var(--card-line),
      var(--edges),
      0 5px 12px var(--card-shadow);
    transition: translate 0.15s var(--ease);
  }
  .stacked {
    --edges: 0 3px 0 var(--card-edge), 0 4px 0 var(--card-line);
  }
  .thick {
    --edges:
      0 2px 0 var(--card-edge), 0 3px 0 var(--card-line), 0 5px 0 var(--card-edge),
      0 6px 0 var(--card-line);
  }
  .sweeper {
    --rim: inset 0 0 0 5px var(--card-sweeper);
    background: #eadcff;
  }
  .behind {
    background: repeating-linear-gradient(135deg, #c9d2e4 0 7px, #eef1f7 7px 16px);
  }
  .stranded {
    --rim: inset 0 0 0 5px var(--card-stranded);
    background: #ffe1db;
  }
  .role {
    position: absolute;
    top: -6px;
    left: calc(52% - 0.5em);
    font-size: 24px;
  }
  .role.plain {
    top: -12px;
    left: 72px;
    font-size: 36px;
  }
  .marked {
    background: linear-gradient(315deg, #a26a00 13px, var(--card-marked) 13.5px);
  }
  .mover {
    --ring: 0 0 0 calc(3 * var(--px)) var(--glow);
  }
  .target {
    --ring: 0 0 0 calc(3 * var(--px)) var(--glow), 0 0 calc(16 * var(--px)) var(--glow);
  }
  .chosen {
    --ring: 0 0 0 calc(3 * var(--px)) var(--aim);
  }
  .option,
  .landing {
    --ring: 0 0 0 calc(3 * var(--px)) var(--aim), 0 0 calc(16 * var(--px)) var(--aim);
  }
  .landing {
    background: var(--fold-aim);
  }
  .mover,
  .chosen {
    translate: 0 -5px;
  }
  .cursor {
    outline: calc(2.5 * var(--px)) solid var(--ink);
    outline-offset: calc(4 * var(--px));
  }
  .distance {
    position: absolute;
    bottom: calc(-14 * var(--px));
    left: 50%;
    width: calc(18 * var(--px));
    translate: -50%;
    border-radius: 50%;
    background: var(--soft);
    color: var(--table);
    font: 700 calc(12 * var(--px)) / 1.5 var(--sans);
  }
  .option .distance,
  .landing .distance {
    background: var(--aim);
  }
  .last {
    --rim: inset 0 0 0 4px var(--card-last);
  }
  .crown {
    position: absolute;
    top: -15px;
    left: 50%;
    display: grid;
    place-items: center;
    width: 32px;
    height: 22px;
    translate: -50%;
    border-radius: 11px;
    background: var(--card-last);
    color: #fff;
    font-size: 13px;
  }
  .crown.plain {
    top: -20px;
    width: 46px;
    height: 30px;
    border-radius: 15px;
    font-size: 19px;
  }
  @media (hover: hover) {
    .pile:hover .movable {
      translate: 0 -4px;
    }
  }
  @media (forced-colors: active) {
    .pile {
      forced-color-adjust: none;
    }
  }
</style>
