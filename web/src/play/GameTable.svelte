<!-- @component The session's table, joined to its commands and to the player's preferences. -->
<script lang="ts">
  import type { Controls } from '../board/controller.svelte';
  import Table from '../board/Table.svelte';
  import { onKeys } from '../input/keys';
  import { look } from '../store/preferences.svelte';
  import type { Game } from './game.svelte';
  import Plan from './Plan.svelte';
  import StockTally from './StockTally.svelte';

  const { game, takesMoves = true }: { game: Game; takesMoves?: boolean } = $props();
  const { marked, settings, practice, plan, unseen, outcome, guard } = $derived(game.view);
  const { board, isBehind, toCome } = $derived(game.stage);
  const stop = $derived(guard?.has_stopped ? guard.prose : null);
  const isLesson = $derived(practice?.kind === 'lesson');

  const controls: Controls = $derived({
    play: (action) => game.send({ play: action }),
    explain: (card, key) => game.send({ move_pile: { card, key } }),
    ask: (question) => game.ask(question),
    mark: (rank) => game.send({ mark: rank === marked ? null : rank }),
    preview: game.preview,
    catchUp: () => game.stage.catchUp(),
  });

  // A chosen pile would outlive the question about it, and take the next tap as its target.
  let table: Table | undefined = $state();
  $effect(() => game.beforeCommand(() => table?.deselect()));

  const onkeydown = onKeys('game', {
    deal: () => (game.view.has_stock || !practice) && game.send({ play: 'deal' }),
    undo: () => game.send('undo'),
    hint: () => game.send('hint'),
    plan: () => game.view.can_plan && game.configure({ show_plan: !settings.show_plan }),
  });
</script>

<svelte:window {onkeydown} />

{#key game.view.game}
  <Table
    bind:this={table}
    {board}
    {isBehind}
    controls={takesMoves ? controls : undefined}
    isPlain={isLesson || look.plainFaces}
    isOneLine={look.oneLine}
    lineLength={practice?.line_length}
    hidesMoves={settings.hide_arrows && !isLesson}
  >
    {#if isBehind || !outcome || practice}
      {#if plan || stop}<Plan {plan} {stop} {board} hasHabits={!!plan && !practice} />{/if}
      {#if unseen && !practice}<StockTally {unseen} {toCome} />{/if}
    {/if}
  </Table>
{/key}
