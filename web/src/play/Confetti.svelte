<!-- @component A win: a fountain of suits, which is over in a few seconds. -->
<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import Pip from '../board/Pip.svelte';
  import { SUITS } from '../board/suits';

  const COLOURS = ['#e2a93b', '#d5483d', 'var(--aim)', '#e2a93b', 'var(--ink)'];
  const between = (low: number, high: number) => low + Math.random() * (high - low);

  // Tossing them all at once would hold up input, so they come a round a frame.
  const ROUNDS = 13;
  let rounds = $state(0);
  $effect(() => {
    if (rounds === ROUNDS) return;
    const frame = requestAnimationFrame(() => rounds++);
    return () => cancelAnimationFrame(frame);
  });

  function toss(node: HTMLElement) {
    const timing = { duration: between(1900, 3000), delay: between(100, 700) };
    const [across, up] = [between(-48, 48), between(4, 32)];
    const spin = between(-540, 540);
    node.style.fontSize = `${between(13, 28)}px`;
    node.animate({ opacity: [1, 1, 1, 1, 0] }, timing);
    const easing = 'cubic-bezier(0.1, 0.7, 0.3, 1)';
    node.animate({ translate: ['0', `${across}vw`] }, { ...timing, easing });
    node.firstElementChild?.animate(
      [
        { transform: 'scale(0)', easing: 'cubic-bezier(0.1, 0.7, 0.4, 1)' },
        {
          transform: `translateY(-${up}vh) rotate(${spin / 3}deg)`,
          offset: 0.35,
          easing: 'ease-in',
        },
        { transform: `translateY(55vh) rotate(${spin}deg)` },
      ],
      timing,
    );
  }
</script>

{#if !prefersReducedMotion.current}
  <div aria-hidden="true">
    {#each { length: rounds }, round (round)}
      {#each SUITS as suit, index (suit)}
        <span style:color={COLOURS[(round + index) % COLOURS.length]} {@attach toss}>
          <span><Pip {suit} /></span>
        </span>
      {/each}
    {/each}
  </div>
{/if}

<style>
  div {
    position: absolute;
    top: 36%;
    left: 50%;
    z-index: 5;
    pointer-events: none;
  }
  span {
    position: absolute;
  }
  div > span {
    opacity: 0;
  }
</style>
