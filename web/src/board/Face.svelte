<!-- @component A card's face, 100 by 140. A plain one is a large rank above a large suit. -->
<script lang="ts" module>
  /** Pips as column and row, each from -1 to 1. */
  const pairs = (...rows: number[]) =>
    rows.flatMap(
      (row) =>
        [
          [-1, row],
          [1, row],
        ] as const,
    );
  const middle = (...rows: number[]) => rows.map((row) => [0, row] as const);
  const PATTERNS: Record<string, (readonly [number, number])[]> = {
    A: middle(0),
    2: middle(-1, 1),
    3: middle(-1, 0, 1),
    4: pairs(-1, 1),
    5: [...pairs(-1, 1), ...middle(0)],
    6: pairs(-1, 0, 1),
    7: [...pairs(-1, 0, 1), ...middle(-0.5)],
    8: [...pairs(-1, 0, 1), ...middle(-0.5, 0.5)],
    9: [...pairs(-1, -1 / 3, 1 / 3, 1), ...middle(0)],
    T: [...pairs(-1, -1 / 3, 1 / 3, 1), ...middle(-2 / 3, 2 / 3)],
  };
</script>

<script lang="ts">
  import courts from 'virtual:courts';
  import type { Card, Rank, Suit } from '../generated';
  import { rankLabel } from '../parts/labels';
  import Pip from './Pip.svelte';
  import { GIRTH, PIPS } from './suits';

  interface Props {
    card: Card;
    rank: Rank;
    suit: Suit;
    plain: boolean;
    hasArt: boolean;
  }
  const { card, rank, suit, plain, hasArt }: Props = $props();

  const size = $derived(rank === 'A' ? 54 : '789T'.includes(rank) ? 18 : 22);
  const spread = $derived('9T'.includes(rank) ? 32 : 28);
</script>

<span class={['face', suit, { plain, ten: rank === 'T' }]} aria-hidden="true">
  <span class="rank">{rankLabel(rank)}</span>
  <Pip {suit} />
  {#if hasArt && courts[card]}
    <img src={courts[card]} alt="" draggable="false" decoding="async" />
  {:else if hasArt}
    <svg viewBox="-44 -46 88 92">
      {#each PATTERNS[rank] ?? [] as [column, row], index (index)}
        <path
          d={PIPS[suit]}
          transform="translate({column * 24} {row * spread}) scale({size / 1000}) scale({GIRTH[
            suit
          ]} 1)"
        />
      {/each}
    </svg>
  {/if}
</span>

<style>
  .face {
    --pip: 27px;
    position: absolute;
    inset: 0;
    display: flex;
    justify-content: space-between;
    padding: 8px 8px 0 9px;
  }
  .rank {
    font: 600 36px/27px var(--serif);
  }
  .ten .rank {
    letter-spacing: -0.05em;
  }
  img,
  svg {
    position: absolute;
    top: 42px;
    left: 6px;
    width: 88px;
    height: 92px;
    border-radius: 5px;
    background: color-mix(in srgb, currentColor 7%, transparent);
    fill: currentColor;
    pointer-events: none;
  }
  .plain {
    --pip: 58px;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 1px;
    padding: 0 0 6px;
  }
  .plain .rank {
    font-size: 66px;
    line-height: 64px;
  }
</style>
