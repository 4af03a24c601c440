<!-- @component A pile from another line, folded in to show what is within reach. -->
<script lang="ts">
  import type { Pile } from '../generated';
  import { rankLabel } from '../parts/labels';
  import type { Glow } from './glow';
  import { HEIGHT, type Fold, type Layout } from './layout';
  import Pip from './Pip.svelte';

  interface Props {
    pile: Pile;
    fold: Fold;
    layout: Layout;
    glow: Glow;
    onpointerdown: (event: PointerEvent) => void;
  }
  const { pile, fold, layout, glow, onpointerdown }: Props = $props();
</script>

<div
  class={['fold', pile.suit, pile.role, glow, { odd: fold.isOdd, last: pile.is_last }]}
  data-fold={pile.card}
  aria-hidden="true"
  style:translate="{fold.x}px {fold.y}px"
  style:width="{layout.fold}px"
  style:height="{layout.card * HEIGHT}px"
  style:font-size="{Math.min(layout.fold * 0.95, 7 + layout.fold * 0.38)}px"
  {onpointerdown}
>
  <span class={{ ten: pile.rank === 'T' }}>{rankLabel(pile.rank)}</span>
  <Pip suit={pile.suit} />
</div>

<style>
  .fold {
    --pip: 0.85em;
    position: absolute;
    top: 0;
    left: 0;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 0.2em;
    background: var(--fold);
    clip-path: polygon(0 14%, 100% 8%, 100% 92%, 0 86%);
    font-family: var(--serif);
    font-weight: 600;
    line-height: 1;
    touch-action: none;
    cursor: var(--grip);
  }
  .odd {
    background: var(--fold-shade);
    clip-path: polygon(0 8%, 100% 14%, 100% 86%, 0 92%);
  }
  .ten {
    letter-spacing: -0.06em;
    scale: 0.8 1;
  }
  .sweeper {
    background-image: linear-gradient(var(--card-sweeper) 21%, #0000 0);
  }
  .behind {
    background-image: repeating-linear-gradient(135deg, #4a5a7830 0 3px, #0000 3px 7px);
  }
  .stranded {
    background-image: linear-gradient(#0000 79%, var(--card-stranded) 0);
  }
  .last {
    background-image: linear-gradient(var(--card-last) 21%, #0000 0);
  }
  .target {
    background-color: var(--card-marked);
  }
  .option,
  .landing {
    background-color: var(--fold-aim);
  }
</style>
