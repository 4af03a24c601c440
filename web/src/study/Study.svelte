<!-- @component The analysis board: a game or real cards, any line from them, and the review. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Controls } from '../board/controller.svelte';
  import Table from '../board/Table.svelte';
  import type { Study } from '../generated';
  import type { Game } from '../play/game.svelte';
  import { look } from '../store/preferences.svelte';
  import Panel from './Panel.svelte';
  import SetUp from './SetUp.svelte';

  const { game, study }: { game: Game; study: Study } = $props();

  const isEmpty = ({ setup }: Study) => !!setup && setup.row.length + setup.turned.length === 0;
  const isBlank = $derived(isEmpty(study) && !study.is_advising);
  let isSettingUp = $state(untrack(() => isBlank));
  $effect.pre(() => {
    if (isBlank) isSettingUp = true;
  });

  const controls: Controls = $derived({
    play: (action) => game.send({ play: action }),
    explain: (card, key) => game.send({ move_pile: { card, key } }),
    ask: (question) => game.ask(question),
    mark: (rank) => game.send({ mark: rank === study.marked ? null : rank }),
    preview: game.preview,
  });

  let table: Table | undefined = $state();
  $effect(() => game.beforeCommand(() => table?.deselect()));
</script>

{#if isSettingUp && study.setup}
  <SetUp {game} setup={study.setup} ondone={() => (isSettingUp = false)} />
{:else}
  <div class={['scene', { lined: look.oneLine }]}>
    <Table
      bind:this={table}
      board={study.board}
      {controls}
      keys="review"
      isPlain={look.plainFaces}
      isOneLine={look.oneLine}
    />
    <Panel {game} {study} onsetup={() => (isSettingUp = true)} />
  </div>
{/if}

<style>
  .scene {
    grid-template-rows: 0 minmax(min(8rem, 28dvh), 1fr) 0 minmax(0, auto);
  }
  @media (max-height: 500px) and (orientation: landscape) {
    .scene {
      --graph: 40px;
      grid-template-rows: 0 minmax(0, 1fr) 0;
    }
  }
  @media (min-height: 900px) {
    .scene {
      --graph: 90px;
    }
  }
  /* A row on one line needs the whole width, so then the panel stays below it. */
  @media (min-width: 900px) and (min-height: 501px) and (orientation: landscape) {
    .scene:not(.lined) {
      --graph: 100px;
      --wrapping: wrap;
      --line-height: 34px;
      --column: 33.3%;
      grid-template: 'table controls' minmax(0, 1fr) / minmax(0, 1fr) auto;
      padding-block: 12px 28px;
    }
    .scene:not(.lined) > :global(.panel) {
      align-self: center;
      gap: 12px;
      width: min(30rem, 50vw);
      max-height: 100%;
      margin: 0 28px 0 0;
      padding: 18px;
    }
    .lined > :global(.panel) {
      width: 46rem;
    }
  }
</style>
