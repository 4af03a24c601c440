<!-- @component The whole pack, a suit to a line. Cards that are in use are greyed. -->
<script lang="ts">
  import { text } from '../engine/words';
  import type { Card } from '../generated';
  import { nameOf, RANKS, SUITS } from './cards';
  import SmallCard from './SmallCard.svelte';

  const { used, onpick }: { used: Card[]; onpick: (card: Card) => void } = $props();

  const PACK = Object.keys(SUITS).flatMap((suit) => RANKS.map((rank) => rank + suit));
  const STEPS: Record<string, number> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -13,
    ArrowDown: 13,
  };

  let tabStop = $state(0);
  let pack: HTMLElement;

  function onkeydown(event: KeyboardEvent) {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    event.stopPropagation();
    tabStop = (tabStop + step + PACK.length) % PACK.length;
    pack.querySelectorAll('button')[tabStop]?.focus();
  }
</script>

<div role="group" aria-label={text('page-picker')} data-picker bind:this={pack}>
  {#each PACK as card, place (card)}
    <button
      data-pick={card}
      tabindex={place === tabStop ? 0 : -1}
      aria-label={nameOf(card)}
      aria-disabled={used.includes(card)}
      onclick={() => onpick(card)}
      onfocus={() => (tabStop = place)}
      {onkeydown}
    >
      <SmallCard {card} />
    </button>
  {/each}
</div>

<style>
  div {
    --stacking: column;
    --width: 100%;
    --height: 100%;
    --padding: 0;
    display: grid;
    grid-template: repeat(4, clamp(32px, 6dvh, 52px)) / repeat(13, minmax(0, 1fr));
    margin-inline: -8px;
    font-size: clamp(14px, 2.4dvh, 19px);
  }
  button {
    display: flex;
    padding: 1.5px;
    touch-action: manipulation;
  }
  button[aria-disabled='true'] {
    opacity: 0.22;
  }
</style>
