<!-- @component A short row in small. A move that is advised arches over it, and a bad one under it. -->
<script lang="ts">
  import { kindsOn, LOOKS, paperOf } from '../../board/marks';
  import { placeOf } from '../../board/selection';
  import { PIPS } from '../../board/suits';
  import { text } from '../../engine/words';
  import type { Arrow, Board } from '../../generated';
  import { rankLabel } from '../../parts/labels';

  const { board }: { board: Board } = $props();

  const [PLACES, PITCH, WIDTH, HEIGHT, MARGIN] = [5, 29, 26, 34, 19];
  const [TICK, CROSS] = ['M-3 0l2 2.5l4-5', 'M-2.5-2.5l5 5m0-5l-5 5'];

  const isBad = ({ kind }: Arrow) => kind === 'warning';
  const [yes = '', no = ''] = $derived(
    [false, true].map((bad) => board.arrows.find((arrow) => isBad(arrow) === bad)?.words),
  );
  const leftOf = (place: number) => (PLACES - board.piles.length + place) * PITCH;
  const middleOf = (card: string) => leftOf(placeOf(board, card)) + WIDTH / 2;
</script>

<svg
  viewBox="-1 {-MARGIN} {PLACES * PITCH + 2} {HEIGHT + 2 * MARGIN}"
  role="img"
  aria-label={text('page-habit-picture', { yes, no })}
>
  {#each board.piles as { card, rank, suit }, place (card)}
    {const kinds = $derived(kindsOn(board.marks, card))}
    <g class={suit} transform="translate({leftOf(place)})">
      <rect width={WIDTH} height={HEIGHT} rx="4" fill={paperOf(kinds) ?? 'var(--card)'} />
      {#if kinds.includes('behind')}<path
          class="hatching"
          d="M1 12L12 1M1 24L24 1M4 33l21-21M16 33l9-9"
        />{/if}
      <text x={WIDTH / 2} y="16">{rankLabel(rank)}</text>
      <path d={PIPS[suit]} transform="translate({WIDTH / 2} 25) scale(0.012)" />
      {#if kinds.includes('sweeper')}
        <g transform="translate(18 -4) scale(0.55)">
          <circle cx="10" cy="10" r="10" fill="var(--card-sweeper)" />
          <path d={LOOKS.sweeper.sign} fill="#fff" />
        </g>
      {/if}
    </g>
  {/each}
  {#each board.arrows as arrow (arrow.from + arrow.to)}
    {const [from, to] = $derived([middleOf(arrow.from), middleOf(arrow.to)])}
    {const [edge, away] = $derived(isBad(arrow) ? [HEIGHT + 1, 1] : [-1, -1])}
    <g class={['arrow', { bad: isBad(arrow) }]} transform="translate(0 {edge})">
      <path d="M{from} 0v{10 * away}H{to}V0m-3.5 {4 * away}L{to} 0l3.5 {4 * away}" />
      <g transform="translate({(from + to) / 2 + 1} {10.5 * away})">
        <circle r="6.5" />
        <path d={isBad(arrow) ? CROSS : TICK} />
      </g>
    </g>
  {/each}
</svg>

<style>
  svg {
    flex: none;
    width: 147px;
    fill: currentColor;
    font: 600 16px var(--serif);
    text-anchor: middle;
  }
  rect {
    stroke: var(--line-strong);
  }
  .hatching {
    stroke: #c9d2e4;
    stroke-width: 2.5;
  }
  .arrow {
    color: var(--aim);
  }
  .bad {
    color: var(--alert);
  }
  .arrow path {
    fill: none;
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .arrow circle {
    fill: currentColor;
  }
  .arrow circle + path {
    stroke: var(--panel);
  }
</style>
