<!--
@component The table as the eye sees it. It is a canvas, because a cheap phone can't restyle 52
flying elements within a frame. It covers the page, as a pile can be dragged anywhere.
-->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { Point } from './layout';
  import type { Motion } from './motion';
  import { Painter, type Scene } from './paint/scene';
  import { styleFor, styleKey } from './paint/style.svelte';

  const { scene, motion }: { scene: Scene; motion: Motion } = $props();

  /** A frame that comes later than this slows the flights, and skips none of them. */
  const LONGEST_STEP_MS = 50;

  const painter = new Painter(redraw);
  let canvas: HTMLCanvasElement;
  let corner: Point | undefined;
  let frame = 0;
  let lastTime: number | undefined;
  let isMoving = $state(true);
  /** A frame in which the rest of the page changes has enough to do, so painting waits for the next. */
  let turn: 'paint' | 'give way' | 'has given way' = 'has given way';

  export function redraw() {
    frame ||= requestAnimationFrame(paint);
    isMoving = true;
  }

  function paint(time: number) {
    frame = 0;
    turn = turn === 'give way' ? 'has given way' : 'paint';
    if (turn !== 'paint') return redraw();

    const [style, pen] = [styleFor(canvas), canvas.getContext('2d')];
    corner ??= coverPage(style.density);
    motion.advance(Math.min(time - (lastTime ?? time - 8), LONGEST_STEP_MS));
    isMoving = !!pen && painter.paint(pen, corner, style, scene, motion.sights());
    lastTime = isMoving ? time : undefined;
    if (isMoving) redraw();
  }

  /** Gives the table's corner on the canvas. */
  function coverPage(density: number): Point {
    const [page, table] = [canvas.closest('.app'), canvas.parentElement].map(
      (box) => box?.getBoundingClientRect() ?? new DOMRect(),
    ) as [DOMRect, DOMRect];
    const [width, height] = [Math.ceil(page.width * density), Math.ceil(page.height * density)];
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    const [x, y] = [table.x - page.x, table.y - page.y];
    Object.assign(canvas.style, { width: `${width / density}px`, translate: `${-x}px ${-y}px` });
    return { x, y };
  }

  function onresize() {
    corner = undefined;
    redraw();
  }

  const looks = $derived(JSON.stringify([scene, styleKey()]));
  $effect(() => {
    void looks;
    corner = undefined;
    if (turn === 'paint') turn = 'give way';
    redraw();
  });
  onDestroy(() => cancelAnimationFrame(frame));
</script>

<svelte:window {onresize} />

<canvas bind:this={canvas} aria-hidden="true" data-moving={isMoving || undefined}></canvas>

<style>
  canvas {
    position: absolute;
    z-index: 1;
    pointer-events: none;
    forced-color-adjust: none;
  }
</style>
