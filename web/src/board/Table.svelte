<!-- @component The row of piles. Without `controls` it is only for looking at. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { Board, Card, Pile as PileView, Pointer, Rank } from '../generated';
  import { look } from '../store/preferences.svelte';
  import { either } from '../words';
  import { Gestures } from './gestures';
  import { Hand, type Controls } from './hand.svelte';
  import { isGameKey, pressKey } from './keys';
  import { arrange, pleatSpot } from './layout';
  import { Motion } from './motion';
  import Pile, { type Glow } from './Pile.svelte';
  import Pleat from './Pleat.svelte';
  import { DRAWN_PX } from './pose';
  import Slots from './Slots.svelte';

  interface Props {
    board: Board;
    controls?: Controls;
    pointer?: Pointer;
    marked?: Rank | null;
    /** Called before any input. It says whether the table had to change first. */
    interrupt?: () => boolean;
  }
  const { board, controls, pointer, marked, interrupt }: Props = $props();

  const SMALLEST_FULL_FACE_PX = 62;
  const FACES_A_FRAME = 9;
  /** While cards are still to come, the table keeps spare places so that it seldom changes shape. */
  const FEWEST_PLACES = 12;
  const SPARE_PLACES = 4;

  let table: HTMLElement;
  let motion: Motion;
  let size: DOMRectReadOnly | undefined = $state.raw();
  let kept = 0;

  const count = $derived(board.piles.length);
  const places = $derived.by(() => {
    if (kept < count || kept > count + SPARE_PLACES) kept = count;
    return Math.min(Math.max(kept, FEWEST_PLACES), count + board.stock);
  });
  const layout = $derived(arrange(places, size?.width ?? 0, size?.height ?? 0));
  const plain = $derived(look.plainFaces || layout.card < SMALLEST_FULL_FACE_PX);

  // A screen pixel in a pile's own units. It goes in steps, since a change restyles every pile.
  const pixel = $derived(2 ** (Math.round(2 * Math.log2(DRAWN_PX / layout.card)) / 2));
  const pleats = $derived(
    board.piles.flatMap((pile, place) => {
      const at = pleatSpot(layout, place, count);
      return at ? [{ pile, place, at }] : [];
    }),
  );

  // Drawing 52 full faces at once would hold up input, so their art comes a few a frame.
  let dressed = $state(0);
  $effect(() => {
    if (plain || dressed >= 52) return;
    const frame = requestAnimationFrame(() => (dressed += FACES_A_FRAME));
    return () => cancelAnimationFrame(frame);
  });

  const hand = new Hand(
    () => board,
    () => controls,
    (card) => motion.shake(card),
  );
  const gestures = new Gestures(() => ({ board, layout, motion, hand }));
  const inHand = $derived(hand.pileOf(hand.selected ?? hand.watched));
  const inHandPlace = $derived(inHand ? hand.placeOf(inHand.card) : -1);
  const cursor = $derived(hand.cursor?.card);

  function distanceOf(place: number): number | undefined {
    return controls?.reaches.find((reach) => inHandPlace - reach === place);
  }

  function glowOf({ card }: PileView, place: number): Glow {
    if (!inHand) {
      return card === pointer?.mover ? 'mover' : card === pointer?.covered ? 'target' : undefined;
    }
    if (card === inHand.card && inHand.targets.length > 0) return 'mover';
    return inHand.targets.some((target) => target.place === place) ? 'target' : undefined;
  }

  function nameOf({ name, rank, targets }: PileView, place: number): string {
    const onto = either(targets.map((target) => board.piles[target.place]?.name ?? ''));
    const parts = [name, `pile ${place + 1} of ${count}`, onto && `moves onto ${onto}`];
    return [...parts, rank === marked && 'marked'].filter(Boolean).join(', ');
  }

  // Moving the focus or the tab stop forces a layout, so both wait for the frame, which needs one.
  let focusFrame = 0;
  let tabStop: Card | undefined = $state();
  onDestroy(() => cancelAnimationFrame(focusFrame));
  $effect(() => {
    const card = cursor;
    const frame = requestAnimationFrame(() => (tabStop = card));
    return () => cancelAnimationFrame(frame);
  });

  function focusCursor() {
    const node = cursor && motion.nodeOf(cursor);
    if (node && node !== document.activeElement) node.focus({ preventScroll: true });
  }

  /** Focus that has gone on to the result is left there. */
  function keepFocus() {
    cancelAnimationFrame(focusFrame);
    focusFrame = requestAnimationFrame(() => isOnTable(document.activeElement) && focusCursor());
  }

  function isOnTable(target: EventTarget | null): boolean {
    return target === document.body || (target instanceof Node && table.contains(target));
  }

  // A covered pile takes the keyboard's focus with it, and so does one that changes place.
  let stock = 0;
  $effect.pre(() => {
    const wasDealt = board.stock < stock;
    stock = board.stock;
    untrack(() => {
      hand.drop();
      if (wasDealt) hand.point(null);
      else if (look.showMoves) hand.seekMove();
      if (table?.contains(document.activeElement)) keepFocus();
    });
  });

  $effect(() => {
    motion ??= new Motion(table);
    if (!size) return;
    motion.settle(board, layout);
    untrack(() => gestures.cancel());
  });

  function onkeydown(event: KeyboardEvent) {
    if (!controls || !isGameKey(event)) return;
    if (event.key !== 'Shift') interrupt?.();
    // The focus may be a frame behind the cursor.
    if (event.key === 'Enter' && isOnTable(event.target) && hand.cursor) activate(hand.cursor);
    else if (!pressKey(event, board, layout.columns, hand, controls)) return;
    event.preventDefault();
    if (event.key.startsWith('Arrow')) focusCursor();
    else keepFocus();
  }

  /** A press by keyboard or screen reader. With a choice to make, it goes to the first target. */
  function activate(pile: PileView) {
    hand.tap(pile);
    const target = hand.selected && board.piles[pile.targets[0]?.place ?? -1];
    if (!target) return keepFocus();
    hand.point(target.card);
    focusCursor();
  }

  let isPointerPress = false;
  function press(event: PointerEvent, pile: PileView) {
    isPointerPress = true;
    if (controls && !interrupt?.()) gestures.down(event, pile);
  }

  function tapOnce(event: PointerEvent, act: () => void) {
    if (event.button !== 0 || !gestures.isFresh(event)) return;
    gestures.noteTap(event);
    act();
  }
</script>

<svelte:window
  {onkeydown}
  onkeydowncapture={() => (isPointerPress = false)}
  onpointerdowncapture={() => (isPointerPress = false)}
  onpointermove={(event) => gestures.move(event)}
  onpointerupcapture={(event) => gestures.up(event)}
  onpointercancel={() => gestures.cancel()}
/>

<div
  class="table"
  role="group"
  aria-label="Piles"
  bind:this={table}
  bind:contentRect={size}
  style:--px="{pixel}px"
  style:--grip={controls ? 'pointer' : 'default'}
>
  {#if size}
    <Slots
      {board}
      {layout}
      ondeal={controls && ((event) => tapOnce(event, () => controls.play('deal')))}
    />
    {#each pleats as { pile, place, at }, index (index)}
      <Pleat
        {pile}
        {at}
        {layout}
        glow={glowOf(pile, place)}
        isOdd={(layout.columns - (place % layout.columns)) % 2 === 0}
        onpointerup={(event) => hand.selected && tapOnce(event, () => hand.tap(pile))}
      />
    {/each}
    {#each board.piles as pile, place (pile.card)}
      <Pile
        {pile}
        {place}
        {plain}
        hasArt={!plain && place < dressed}
        glow={glowOf(pile, place)}
        distance={distanceOf(place)}
        isMarked={pile.rank === marked}
        showMoves={look.showMoves && !!controls && !inHand}
        tabindex={pile.card === tabStop ? 0 : -1}
        aria-label={nameOf(pile, place)}
        aria-pressed={pile.card === hand.selected || undefined}
        onfocus={() => hand.point(pile.card)}
        onpointerdown={(event) => press(event, pile)}
        onclick={(event) => {
          if (event.detail === 0 || !isPointerPress) activate(pile);
        }}
        oncontextmenu={(event) => {
          event.preventDefault();
          if (event.button === 2) controls?.mark?.(pile.rank);
        }}
      />
    {/each}
  {/if}
</div>

<style>
  .table {
    position: relative;
    grid-area: table;
    min-height: 0;
    margin: 6px clamp(6px, 3vw - 5px, 48px) 0;
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
  }
</style>
