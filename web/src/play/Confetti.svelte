<!-- @component A win: a fountain of suits, which is over in a few seconds. -->
<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import { pip } from '../board/paint/pen';
  import { styleFor } from '../board/paint/style.svelte';
  import { SUITS } from '../board/suits';

  const LONGEST_MS = 3700;
  /** The share of its flight for which a piece rises. */
  const RISE = 0.35;

  const between = (low: number, high: number) => low + Math.random() * (high - low);
  const slowing = (time: number) => 1 - (1 - time) ** 4;

  const pieces = SUITS.flatMap((suit) =>
    Array.from({ length: 13 }, () => ({
      suit,
      delay: between(100, 700),
      duration: between(1900, 3000),
      across: between(-0.48, 0.48),
      up: between(0.04, 0.32),
      spin: between(-9, 9),
      size: between(13, 28),
    })),
  );

  let isOver = $state(false);

  function toss(canvas: HTMLCanvasElement) {
    const began = performance.now();
    // The first piece has yet to leave, and the frame that shows the result has enough to do.
    const timer = setTimeout(() => (frame = requestAnimationFrame(paint)), 100);
    let frame = 0;

    function paint() {
      const [{ palette }, pen] = [styleFor(canvas), canvas.getContext('2d')];
      const density = devicePixelRatio;
      const colours = ['#e2a93b', '#d5483d', palette.aim, '#e2a93b', palette.ink];
      const [width, height] = [innerWidth * density, innerHeight * density];
      Object.assign(canvas, { width, height });
      const passed = performance.now() - began;
      pieces.forEach(({ suit, delay, duration, across, up, spin, size }, index) => {
        const time = (passed - delay) / duration;
        if (!pen || time <= 0 || time >= 1) return;
        const risen = slowing(Math.min(time / RISE, 1));
        const fallen = (Math.max(time - RISE, 0) / (1 - RISE)) ** 2;
        const y = 0.4 - up * risen + (up + 0.55) * fallen;
        pen.setTransform(1, 0, 0, 1, width * (0.5 + across * slowing(time)), height * y);
        pen.rotate(spin * time);
        pen.globalAlpha = Math.min(1, 4 * (1 - time));
        pen.fillStyle = colours[index % colours.length] ?? '';
        pip(pen, suit, 0, 0, size * density * risen);
      });
      isOver = passed > LONGEST_MS;
      frame = requestAnimationFrame(paint);
    }

    return () => {
      clearTimeout(timer);
      cancelAnimationFrame(frame);
    };
  }
</script>

{#if !prefersReducedMotion.current && !isOver}
  <canvas aria-hidden="true" data-moving {@attach toss}></canvas>
{/if}

<style>
  canvas {
    position: fixed;
    inset: 0;
    z-index: 5;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
</style>
