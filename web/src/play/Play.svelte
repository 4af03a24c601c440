<script lang="ts">
  import type { Controls } from '../board/hand.svelte';
  import Table from '../board/Table.svelte';
  import { onKeys } from '../input/keys';
  import { lagging } from '../parts/lagging.svelte';
  import Confetti from './Confetti.svelte';
  import Dock from './Dock.svelte';
  import type { Game } from './game.svelte';
  import Plan from './Plan.svelte';
  import Result from './Result.svelte';
  import Say from './Say.svelte';
  import Status from './Status.svelte';
  import Unseen from './Unseen.svelte';

  const { game }: { game: Game } = $props();
  const view = $derived(game.view);
  const { board, isBehind } = $derived(game.stage);
  const wasOver = lagging(() => !!view.outcome);
  const outcome = $derived(isBehind || !wasOver() ? null : view.outcome);

  const controls: Controls = {
    play: (action) => game.send({ play: action }),
    explain: (card, key) => game.send({ move_pile: { card, key } }),
    ask: (question) => game.ask(question),
    mark: (rank) => game.send({ mark: rank === view.marked ? null : rank }),
    preview: (action) => game.preview(action),
    catchUp: () => game.stage.catchUp(),
  };
  const explained = $derived(view.commentary && { mover: game.autoplay.moved, covered: null });
  const pointer = $derived(
    isBehind ? game.stage.pointer : (view.hint?.pointer ?? explained ?? undefined),
  );
  const marked = $derived(view.marked);

  // A pile in hand would outlive the question about it, and take the next tap as its target.
  let table: Table | undefined = $state();
  $effect(() => game.beforeCommand(() => table?.letGo()));

  const onkeydown = onKeys('game', {
    deal: () => game.send({ play: 'deal' }),
    undo: () => game.send('undo'),
    redo: () => game.send('redo'),
    hint: () => game.send('hint'),
    autoplay: () => game.autoplay.toggle(),
    coachStep: () => game.autoplay.step(),
    cancel: () => game.autoplay.stop(),
    verdict: () => game.configure({ show_verdict: !view.settings.show_verdict }),
    plan: () => view.can_plan && game.configure({ show_plan: !view.settings.show_plan }),
    quick: () => game.configure({ auto_deal: !view.quick_play, auto_move: !view.quick_play }),
    rewind: () => game.send('back_to_winnable'),
    review: () => game.send({ study: null }),
    nextGame: () => game.send('next_game'),
  });
</script>

<svelte:window {onkeydown} />

<div class="scene">
  <Status {game} />
  {#key view.game}
    <Table
      bind:this={table}
      {board}
      {isBehind}
      {controls}
      {pointer}
      {marked}
      hidesMoves={view.settings.hide_arrows}
    >
      {#if view.plan && !outcome}<Plan plan={view.plan} {board} />{/if}
      {#if view.unseen && !outcome}<Unseen unseen={view.unseen} toCome={game.stage.toCome} />{/if}
    </Table>
  {/key}
  {#if outcome}
    <Result {game} {outcome} />
    {#if outcome.won && outcome.counts && game.hasJustEnded && !view.commentary}<Confetti />{/if}
  {:else}
    <Say {game} />
    <Dock {game} />
  {/if}
</div>
