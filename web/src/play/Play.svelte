<script lang="ts">
  import { onKeys } from '../input/keys';
  import { deferred } from '../parts/deferred.svelte';
  import Confetti from './Confetti.svelte';
  import Dock from './Dock.svelte';
  import type { Game } from './game.svelte';
  import GameTable from './GameTable.svelte';
  import Message from './Message.svelte';
  import Result from './Result.svelte';
  import Status from './Status.svelte';

  const { game }: { game: Game } = $props();
  const view = $derived(game.view);
  const wasOver = deferred(() => !!view.outcome);
  const outcome = $derived(game.stage.isBehind || !wasOver() ? null : view.outcome);

  const onkeydown = onKeys('game', {
    redo: () => game.send('redo'),
    autoplay: () => game.autoplay.toggle(),
    coachStep: () => game.autoplay.step(),
    cancel: () => game.autoplay.stop(),
    verdict: () => game.configure({ show_verdict: !view.settings.show_verdict }),
    quick: () => game.configure({ auto_deal: !view.quick_play, auto_move: !view.quick_play }),
    rewind: () => game.send('back_to_winnable'),
    review: () => game.send({ study: null }),
    nextGame: () => game.send('next_game'),
  });
</script>

<svelte:window {onkeydown} />

<div class="scene">
  <Status {game} />
  <GameTable {game} />
  {#if outcome}
    <Result {game} {outcome} />
    {#if outcome.won && outcome.counts && game.hasJustEnded && !view.commentary}<Confetti />{/if}
  {:else}
    <Message {game} />
    <Dock {game} />
  {/if}
</div>
