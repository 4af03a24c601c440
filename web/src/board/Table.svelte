<!-- @component The row of piles. Without `controls` it is only for looking at. -->
<script lang="ts" module>
  /** Whoever types cards goes on doing so from game to game. */
  let isTyping = $state(false);
</script>

<script lang="ts">
  import { onDestroy, onMount, untrack, type Snippet } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { text } from '../engine/words';
  import type { Board, Card } from '../generated';
  import { focus } from '../input/focus';
  import { actionsOf, isTaken, isUsingKeys, onKeys } from '../input/keys';
  import Buttons from './Buttons.svelte';
  import { drawingsOf } from './drawings';
  import { Gestures } from './gestures';
  import { Controller, type Controls } from './controller.svelte';
  import LastCard from './LastCard.svelte';
  import { arrange, arrangeInLine } from './layout';
  import { Motion } from './motion';
  import Picture from './Picture.svelte';
  import { poseAt, type Pose } from './pose';
  import Previews from './Previews.svelte';
  import { isSamePosition, NO_BOARD, pileOf, placeOf, previewOf, type Step } from './selection';
  import { beginsTyping, typedWith, type Typed } from './typing';

  interface Props {
    board: Board;
    /** Whether the game has gone on from `board`. */
    isBehind?: boolean;
    controls?: Controls;
    /** Breaks the row after this many piles. */
    lineLength?: number | null;
    /** Leaves the player to spot the moves. */
    hidesMoves?: boolean;
    /** Plain faces, whatever their size. */
    isPlain?: boolean;
    /** Overlaps the cards, on a screen that is wide enough, so that the row does not break. */
    isOneLine?: boolean;
    /** Which keys are in force. The analysis board keeps left and right for its steps. */
    keys?: 'game' | 'review';
    /** What stands above the row. */
    children?: Snippet;
  }
  const {
    board,
    isBehind = false,
    controls,
    lineLength,
    hidesMoves = false,
    isPlain,
    isOneLine,
    keys = 'game',
    children,
  }: Props = $props();

  const SMALLEST_FULL_FACE_PX = 62;
  /** A phone's cards stay under this, so that their faces do not change as the row closes. */
  const SMALLEST_ON_PHONE_PX = 92;
  /** While cards are still to come, the table keeps spare places so that it seldom changes shape. */
  const FEWEST_PLACES = 12;
  const SPARE_PLACES = 4;
  const WIDE_PX = 700;

  let table: HTMLElement;
  let picture: Picture | undefined = $state();
  let size: DOMRectReadOnly | undefined = $state.raw();
  let kept = 0;

  // A mark that comes or goes must not disturb a press, so this changes only with the piles.
  let shown = NO_BOARD;
  const position = $derived(isSamePosition(shown, board) ? shown : (shown = board));

  const count = $derived(board.piles.length);
  const places = $derived.by(() => {
    if (kept < count || kept > count + SPARE_PLACES) kept = count;
    return Math.min(Math.max(kept, FEWEST_PLACES), count + board.stock);
  });
  const { reach_left: before, reach_right: after } = $derived(position);
  const layout = $derived.by(() => {
    const room = [places, size?.width ?? 0, size?.height ?? 0, { before, after }] as const;
    const isWide = isOneLine && !lineLength && room[1] >= WIDE_PX;
    return (isWide && arrangeInLine(...room)) || arrange(...room, lineLength);
  });

  // Finding the stock forces a layout, so it is found once for each size of table.
  let stockPose: Pose | undefined;
  function findStock(): Pose | undefined {
    const stock = document.querySelector('[data-stock]')?.getBoundingClientRect();
    if (!stock) return;
    const { x, y } = table.getBoundingClientRect();
    return poseAt({ x: stock.x - x + stock.width / 4, y: stock.y - y }, stock.width / 2, -8);
  }
  $effect(() => {
    stockPose = size && findStock();
  });

  const motion = new Motion({
    isReduced: () => prefersReducedMotion.current,
    stock: () => (stockPose ??= findStock()),
    redraw: () => picture?.redraw(),
  });
  const controller = new Controller(
    () => controls,
    (card) => motion.shake(card),
  );
  const gestures = new Gestures(() => ({ table, board: position, layout, motion, controller }));
  const { cursor, selected } = $derived(controller.state);
  const isAiming = $derived(!!selected && selected.grip !== 'stuck');

  const arrows = $derived(board.arrows.filter(({ kind }) => !isAiming || kind === 'warning'));

  let hovered: Card | undefined = $state();
  let typed: Typed = {};
  const scene = $derived({
    layout,
    row: drawingsOf(controller.state, !hidesMoves && !!controls && !isAiming),
    arrows: arrows.map(({ from, to, kind }) => {
      return { from: placeOf(board, from), to: placeOf(board, to), kind };
    }),
    stock: board.stock,
    isPlain:
      isPlain ||
      layout.card < ((size?.width ?? 0) < 480 ? SMALLEST_ON_PHONE_PX : SMALLEST_FULL_FACE_PX),
    hovered,
  });

  // With the arrows hidden, merely passing over a pile must not give its move away.
  const preview = $derived(
    isBehind || (hidesMoves && !selected && !controller.state.pressed)
      ? undefined
      : previewOf(controller.state),
  );

  /** Puts down the selected pile. */
  export const deselect = () => controller.send({ type: 'deselect' });

  /** Also drops a question that no selected pile stands for. */
  function turnAway() {
    deselect();
    controls?.ask(null);
  }

  $effect.pre(() => {
    [hovered, typed] = [undefined, {}];
    controller.send({
      type: 'show',
      board: position,
      isBehind,
      seeksMove: untrack(() => !hidesMoves),
    });
    // A covered pile takes the keyboard's focus with it, and so does one that changes place.
    if (table?.contains(document.activeElement)) keepFocus();
  });

  $effect.pre(() => {
    controller.send({ type: 'mark', marks: board.marks });
    if (table?.contains(document.activeElement)) keepFocus();
  });

  $effect(() => {
    if (!size) return;
    void [position, layout];
    untrack(() => {
      motion.settle(position, layout);
      gestures.cancel();
    });
  });

  // Moving the focus or the tab stop forces a layout, so both wait for the frame, which needs one.
  let focusFrame = 0;
  let tabStop: Card | null = $state(null);
  onDestroy(() => cancelAnimationFrame(focusFrame));
  $effect(() => {
    const card = cursor;
    const frame = requestAnimationFrame(() => (tabStop = card));
    return () => cancelAnimationFrame(frame);
  });

  function focusCursor() {
    focus(table.querySelector(`[data-card="${cursor}"]`));
  }

  /** Focus that has gone on to the result or a sheet is left there. */
  function keepFocus() {
    cancelAnimationFrame(focusFrame);
    focusFrame = requestAnimationFrame(() => isOnTable(document.activeElement) && focusCursor());
  }

  const tableTop = () => table.getBoundingClientRect().y;

  function isOnTable(target: EventTarget | null): boolean {
    return target === document.body || (target instanceof Node && table.contains(target));
  }

  function activate(card: Card) {
    controller.send({ type: 'activate', card });
    if (isAiming) focusCursor();
    else keepFocus();
  }

  const stepTo = (step: Step) => (event: KeyboardEvent) => {
    const skipsStuck = event.shiftKey || keys === 'review';
    controller.send({ type: 'step', step, columns: layout.columns, skipsStuck });
    focusCursor();
  };

  const pressKey = $derived(
    onKeys(keys, {
      left: stepTo('left'),
      right: stepTo('right'),
      up: stepTo(keys === 'game' ? 'up' : 'left'),
      down: stepTo(keys === 'game' ? 'down' : 'right'),
      first: stepTo('first'),
      last: stepTo('last'),
      confirm: () => controller.send({ type: 'confirm' }),
      cancel: turnAway,
      aim: ({ key }) => controller.send({ type: 'aim', key }),
      mark() {
        const pile = pileOf(board, cursor);
        if (pile) controls?.mark?.(pile.rank);
      },
      type: () => (isTyping = !isTyping),
    }),
  );

  /** While cards are being typed, their letters are kept from every other use. */
  function onkeydowncapture(event: KeyboardEvent) {
    const key = event.key.toLowerCase();
    if (!controls || isTaken(event) || event.ctrlKey || event.metaKey || key === 'shift') return;
    isTyping ||= beginsTyping(key, board);
    const now = isTyping ? typedWith(typed, key, board, hidesMoves) : undefined;
    // Enter must not stand in for the rest of a card.
    const isEarly = key === 'enter' && Object.keys(typed).length > 0 && !typed.card;
    if (!isTyping || !(now || isEarly || key === 'escape')) return void (typed = {});
    event.preventDefault();
    event.stopImmediatePropagation();
    if (isEarly) return;
    isTyping = !!now;
    typed = now ?? {};
    controls.ask(null);
    controller.send({ type: 'point', at: typed.card, onto: typed.onto });
    focusCursor();
  }

  /** Any of the game's keys brings the focus to the table, so that Enter does what is shown. */
  function onkeydown(event: KeyboardEvent) {
    if (!controls || actionsOf(event, keys).length === 0) return;
    const focused = document.activeElement;
    const isInPanel = focused?.closest('.panel');
    if (isInPanel && event.key === 'Enter') return;
    if (keys === 'review' && !/^(Arrow(Up|Down)|Enter|[\d/=-])$/.test(event.key)) return;
    if (keys === 'review' && isInPanel) focusCursor();
    pressKey(event);
    keepFocus();
    if (isInPanel) return;
    if (focused instanceof HTMLElement && !isOnTable(focused)) focused.blur();
    controller.send({ type: 'showCursor', isShown: true });
  }

  onMount(() => controller.send({ type: 'showCursor', isShown: !!controls && isUsingKeys() }));

  function onfocusin({ target }: FocusEvent) {
    if (!(target instanceof HTMLElement)) return;
    const { card } = target.dataset;
    if (card) controller.send({ type: 'focus', card });
    if (!card) controller.send({ type: 'showCursor', isShown: false });
    else if (target.matches(':focus-visible'))
      controller.send({ type: 'showCursor', isShown: true });
  }

  /** Where the press began that the next click ends, on whatever has slid under the finger. */
  let pressed: EventTarget | null = null;

  /** The pile that an event is on, itself or by a folded copy. */
  function cardOf({ target }: Event): Card | undefined {
    const node = target instanceof Element && target.closest('[data-card], [data-fold]');
    return node instanceof HTMLElement ? (node.dataset.card ?? node.dataset.fold) : undefined;
  }

  function press(event: PointerEvent) {
    pressed = event.target;
    gestures.down(event, controls && cardOf(event));
  }

  function onclick(event: MouseEvent) {
    const card = cardOf(event);
    if (card && controls && (event.detail === 0 || !pressed)) activate(card);
  }

  function oncontextmenu(event: MouseEvent) {
    const pile = pileOf(board, cardOf(event));
    if (!pile) return;
    event.preventDefault();
    if (event.button === 2 && !gestures.isPressing) controls?.mark?.(pile.rank);
  }

  function hover(event: PointerEvent) {
    if (event.pointerType !== 'mouse') return;
    hovered = event.type === 'pointerleave' ? undefined : cardOf(event);
    gestures.hover(hovered ?? null);
  }
</script>

<svelte:window
  {onkeydown}
  {onkeydowncapture}
  {onfocusin}
  onpointerdowncapture={press}
  onclick={() => (pressed = null)}
  onpointermove={(event) => gestures.move(event)}
  onpointerupcapture={(event) => gestures.up(event)}
  onpointercancel={() => gestures.cancel()}
/>

<div class="cloth compact">
  {#if board.last_card}<LastCard last={board.last_card} />{/if}
  {@render children?.()}
  <div
    class="table"
    data-table
    data-playable={controls && true}
    role="group"
    aria-label={text('page-piles')}
    bind:this={table}
    bind:contentRect={size}
    style:min-height="{count > 20 ? 110 : 60}px"
    style:--grip={controls ? 'pointer' : 'default'}
    onpointerdown={(event) => cardOf(event) || turnAway()}
    {oncontextmenu}
    onpointermove={hover}
    onpointerleave={hover}
  >
    {#if controls?.preview && preview}
      {#key `${preview.pile.card} ${size?.width} ${size?.height}`}
        <Previews {...preview} tableTop={tableTop()} {layout} see={controls.preview} />
      {/key}
    {/if}
    {#if isTyping && controls}<p class="typing" role="status">{text('page-typing')}</p>{/if}
    {#if size}
      <Picture bind:this={picture} {scene} {motion} />
      <Buttons
        {board}
        {layout}
        {hidesMoves}
        chosen={selected?.grip === 'chosen' ? selected.card : undefined}
        {cursor}
        {tabStop}
        {onclick}
        ondeal={controls && (({ target }) => target === pressed && controls.play('deal'))}
      />
    {/if}
  </div>
</div>

<style>
  .cloth {
    display: flex;
    grid-area: table;
    flex-direction: column;
    margin: 6px clamp(6px, 3vw - 5px, 48px) 6px;
  }
  .typing {
    position: absolute;
    inset: auto 0 -10px;
    color: var(--soft);
    font-size: 0.75rem;
    line-height: 1;
    text-align: center;
  }
  .table {
    position: relative;
    flex: 1;
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
  }
</style>
