<!-- @component The worked example, played in a session of its own that is never saved. -->
<script lang="ts">
  import type { Controls } from '../board/hand.svelte';
  import Table from '../board/Table.svelte';
  import { guide, reaches, Session } from '../engine/page';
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
  let remark = $state('');
  const lesson = $derived(example[done]);
  const [mover = null, covered = null] = $derived(lesson?.action.split('>') ?? []);

  function tell(text: string) {
    remark = text;
    announce(text);
  }

  const controls: Controls = {
    reaches: reaches(rules),
    tell,
    play(action) {
      if (action !== lesson?.action && movesOn(stage.board).includes(action)) {
        return tell('That move is legal too, but try the one shown.');
      }
      const update = session.apply({ play: action });
      if (update.refused) return tell(update.message);
      stage.show(update);
      remark = '';
      done++;
      announce(lesson?.text ?? update.message);
    },
  };
</script>

<div class="scene">
  <p class="motto">Fold the row into <em>one pile</em>.</p>
  <Table board={stage.board} {controls} pointer={{ mover, covered }} />
  <section class="panel stack" aria-label="Example">
    <div class="top">
      <h2 class="label">{lesson ? `Try it · ${done + 1} of ${example.length}` : 'You have it'}</h2>
      {#if lesson}<button class="button small" onclick={onfinish}>Skip</button>{/if}
    </div>
    {#if lesson}
      <p class="lesson"><Prose text={lesson.text} /></p>
      <p class="remark {remark ? 'fault' : 'aside'}">
        <Prose text={remark || 'Tap the raised card, or drag it.'} />
      </p>
    {:else}
      <p>{ruleTexts.at(-1)}</p>
      <p class="aside">
        In a classic game you tap the stock to deal, and make every move before you deal again.
      </p>
      <button class="button primary" onclick={onfinish} {@attach (button) => button.focus()}>
        Play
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
  em {
    color: var(--glow);
    font-style: normal;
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
