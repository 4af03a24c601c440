<script lang="ts">
  import type { Controls } from '../board/hand.svelte';
  import Table from '../board/Table.svelte';
  import { reaches } from '../engine/page';
  import Confetti from './Confetti.svelte';
  import Dock from './Dock.svelte';
  import type { Game } from './game.svelte';
  import Result from './Result.svelte';
  import Say from './Say.svelte';
  import { pressShortcut } from './shortcuts';
  import Status from './Status.svelte';

  const { game }: { game: Game } = $props();
  const view = $derived(game.view);
  const outcome = $derived(game.stage.isBehind ? null : view.outcome);

  const controls: Controls = {
    get reaches() {
      return allowed;
    },
    play: (action) => game.send({ play: action }),
    tell: (text, isRefusal) => game.tell(text, isRefusal),
    mark: (rank) => game.send({ mark: rank === view.marked ? null : rank }),
  };
  const allowed = $derived(reaches(view.rules));
  const pointer = $derived(view.hint?.pointer);
  const marked = $derived(view.marked);

  function interrupt(): boolean {
    const wasBehind = game.stage.isBehind;
    game.stage.catchUp();
    return wasBehind;
  }
</script>

<svelte:window onkeydown={(event) => pressShortcut(game, event)} />

<div class="scene">
  <Status {game} />
  {#key view.game}
    <Table board={game.stage.board} {controls} {pointer} {marked} {interrupt} />
  {/key}
  {#if outcome}
    <Result {game} {outcome} />
    {#if outcome.rating === 'win' && game.hasJustEnded}<Confetti />{/if}
  {:else}
    <Say {game} />
    <Dock {game} />
  {/if}
</div>
