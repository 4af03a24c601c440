<!-- @component A pile from the end of the line above, folded in to show what is within reach. -->
<script lang="ts">
  import type { Pile } from '../generated';
  import { rankLabel } from '../words';
  import { HEIGHT, type Layout, type Point } from './layout';
  import type { Glow } from './Pile.svelte';
  import Pip from './Pip.svelte';

  interface Props {
    pile: Pile;
    at: Point;
    layout: Layout;
    glow: Glow;
    isOdd: boolean;
    onpointerup: (event: PointerEvent) => void;
  }
  const { pile, at, layout, glow, isOdd, onpointerup }: Props = $props();
</script>

<div
  class={['pleat', pile.suit, glow, { odd: isOdd }]}
  data-pleat={pile.card}
  aria-hidden="true"
  style:translate="{at.x}px {at.y}px"
  style:width="{layout.pleat}px"
  style:height="{layout.card * HEIGHT}px"
  style:font-size="{Math.min(layout.pleat * 0.95, 7 + layout.pleat * 0.38)}px"
  {onpointerup}
>
  <span class={{ ten: pile.rank === 'T' }}>{rankLabel(pile.rank)}</span>
  <Pip suit={pile.suit} />
</div>

<style>
  .pleat {
    --pip: 0.85em;
    position: absolute;
    top: 0;
    left: 0;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 0.2em;
    background: var(--pleat);
    clip-path: polygon(0 14%, 100% 8%, 100% 92%, 0 86%);
    font-family: var(--serif);
    font-weight: 600;
    line-height: 1;
  }
  .odd {
    background: var(--pleat-shade);
    clip-path: polygon(0 8%, 100% 14%, 100% 86%, 0 92%);
  }
  .ten {
    letter-spacing: -0.06em;
    scale: 0.8 1;
  }
  .target {
    background: var(--pleat-aim);
    cursor: pointer;
  }
</style>
