<!-- @component The Learn tab: where the player left off, then all that there is to learn. -->
<script lang="ts">
  import Arrow from 'icon:arrow-right';
  import { untrack } from 'svelte';
  import { text } from '../engine/words';
  import type { Entry } from '../generated';
  import type { Game } from '../play/game.svelte';
  import { transfer } from '../sheets/results/transfer.svelte';
  import Entries from './Entries.svelte';
  import Levels from './Levels.svelte';
  import Page from '../parts/Page.svelte';

  const { game }: { game: Game } = $props();

  const course = $derived(game.view.course);

  const start = (entry: Entry) => game.send({ learn: entry.start });

  // An import, or another window, may have added to the player's progress.
  const refresh = () => course && game.send({ learn: 'menu' });
  $effect(() => {
    if (transfer.imports > 0) untrack(refresh);
  });
</script>

<svelte:window onfocus={refresh} />

<Page {game} name={text('page-door-learn')}>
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
      <Entries title={text('page-lessons')} entries={course.lessons} isNumbered {start} />
    </div>
    <div class="column">
      <Levels levels={course.levels} {start} />
      <Entries title={text('page-further')} entries={course.more} {start} />
    </div>
    <div class="method">
      <h3>{text('page-method')}</h3>
      <ol class="stack numbered">
        {#each course.method as rule (rule)}<li>{rule}</li>{/each}
      </ol>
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
  /* The method fits on a playing card, and is drawn as one. */
  .method {
    --accent: #b8271f;
    grid-column: 1 / -1;
    justify-self: center;
    max-width: 40rem;
    padding: 26px 24px 28px;
    border-radius: 18px;
    outline: 1.5px solid #b8271f55;
    outline-offset: -9px;
    background: var(--card);
    box-shadow:
      0 0 0 1px var(--card-line),
      0 8px 24px var(--card-shadow);
    color: #1c2430;
  }
  h3 {
    margin-bottom: 12px;
    font-size: 1.375rem;
    text-align: center;
  }
</style>
