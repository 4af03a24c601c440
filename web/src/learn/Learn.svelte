<!-- @component The Learn tab: the next step, the path that it is on, and what lies beside it. -->
<script lang="ts">
  import Arrow from 'icon:arrow-right';
  import { untrack } from 'svelte';
  import { guide } from '../engine/sheets';
  import { text } from '../engine/words';
  import type { Entry } from '../generated';
  import type { Game } from '../play/game.svelte';
  import HabitList from '../sheets/habits/HabitList.svelte';
  import { transfer } from '../sheets/results/transfer.svelte';
  import Entries from './Entries.svelte';
  import Levels from './Levels.svelte';
  import Page from '../parts/Page.svelte';

  const { game }: { game: Game } = $props();

  const course = $derived(game.view.course);
  const { habits } = guide('open');

  const start = (entry: Entry) => game.send({ learn: entry.start });

  // An import, or another window, may have added to the player's progress.
  const refresh = () => course && game.send({ learn: 'menu' });
  $effect(() => {
    if (transfer.imports > 0) untrack(refresh);
  });
</script>

<svelte:window onfocus={refresh} />

<Page {game} name={text('page-tab-learn')}>
  {#if course}
    <div class="panel next">
      <div>
        <p class="label">{text('page-up-next')}</p>
        <h2>{course.next.name}</h2>
        <p>{course.next.about}</p>
        <p class="aside">{course.summary}</p>
      </div>
      <button class="button primary large" onclick={() => game.send({ learn: 'continue' })}>
        {text('page-continue')}<Arrow />
      </button>
    </div>
    <div class="column">
      <Entries title={text('page-path')} entries={course.path} isNumbered {start} />
      <Entries
        title={text('page-all-lessons')}
        entries={course.lessons}
        isNumbered
        isFolded
        {start}
      />
      <Entries title={text('page-further')} entries={course.more} {start} />
    </div>
    <div class="column">
      <Levels levels={course.levels} {start} />
      <div class="panel habits">
        <h3>{habits.title}</h3>
        <HabitList {habits} />
      </div>
    </div>
  {/if}
</Page>

<style>
  .next {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    align-items: center;
    gap: 16px 32px;
    padding: clamp(18px, 3vw, 30px);
  }
  .next div {
    display: grid;
    flex: 100 1 24rem;
    gap: 6px;
  }
  h2 {
    font-size: clamp(1.5rem, 4vw, 2.25rem);
  }
  .primary {
    flex: 1 0 13rem;
  }
  .column {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 22px;
  }
  .habits {
    padding: 16px 14px 6px;
    box-shadow: none;
  }
  h3 {
    margin-bottom: 4px;
    font-size: 1.375rem;
  }
</style>
