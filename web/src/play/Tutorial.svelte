<!-- @component The worked example, played in a session of its own that is never saved. -->
<script lang="ts">
  import type { Controls } from '../board/hand.svelte';
  import Table from '../board/Table.svelte';
  import { guide, Session } from '../engine/page';
  import { say, spoken, text } from '../engine/words';
  import type { Prose as Words } from '../generated';
  import Prose from '../parts/Prose.svelte';
  import { announce } from './announcer.svelte';
  import Confetti from './Confetti.svelte';
  import { movesOn, Stage } from './stage.svelte';

  const { onfinish }: { onfinish: () => void } = $props();

  const { example, example_cards, example_rules: rules, rules: ruleTexts } = guide();
  const session = new Session();
  const stage = new Stage();
  const deal = { cards: example_cards.split(' ') };
  stage.show(session.apply({ new_game: { rules, honest: false, deal } }));

  let done = $state(0);
  let remark: Words | null = $state.raw(null);
  const lesson = $derived(example[done]);

  function tell(words: Words | null) {
    remark = words;
    announce(spoken(words ?? []));
  }

  const controls: Controls = {
    ask: tell,
    explain: (card, key) => tell(session.apply({ move_pile: { card, key } }).prose),
    play(action) {
      if (action !== lesson?.action && movesOn(stage.board).includes(action)) {
        return tell(say('page-example-other'));
      }
      const update = session.apply({ play: action });
      if (update.refused) return tell(update.prose);
      stage.show(update);
      remark = null;
      done++;
      announce(spoken(lesson?.prose ?? update.prose));
    },
  };
</script>

<div class="scene">
  <p class="motto">{text('page-motto')}</p>
  <Table board={stage.board} {controls} pointer={lesson?.pointer} />
  <section class="panel stack" aria-label={text('page-example')}>
    <div class="top">
      <h2 class="label">
        {lesson
          ? text('page-example-step', { step: done + 1, steps: example.length })
          : text('page-example-done')}
      </h2>
      {#if lesson}<button class="button small" onclick={onfinish}>
          {text('page-example-skip')}
        </button>{/if}
    </div>
    {#if lesson}
      <p class="lesson"><Prose prose={lesson.prose} /></p>
      <p class="remark {remark ? 'fault' : 'aside'}">
        <Prose prose={remark ?? say('page-example-how')} />
      </p>
    {:else}
      <p>{ruleTexts.at(-1)}</p>
      <p class="aside">
        {text('page-example-next')}
      </p>
      <button class="button primary" onclick={onfinish} {@attach (button) => button.focus()}>
        {text('page-play')}
      </button>
    {/if}
  </section>
  {#if !lesson}<Confetti />{/if}
</div>

<style>
  .motto {
    grid-area: status;
    margin-top: clamp(0px, 14vh - 50px, 110px);
    font: 600 clamp(1.5rem, min(6vw, 6vh), 3.25rem) / 1.15 var(--serif);
    letter-spacing: -0.015em;
    text-align: center;
  }
  section {
    z-index: 6;
    align-content: space-between;
    min-height: 11.5rem;
  }
  .top {
    display: flex;
    align-items: center;
    justify-content: space-between;
    height: 32px;
  }
  .lesson {
    font-size: 1.125rem;
    font-weight: 550;
  }
  .remark {
    min-height: 1.4em;
  }
</style>
