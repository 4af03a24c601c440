<!-- @component Beside the board: what mattered, the moves, and what can be done here. -->
<script lang="ts">
  import Branch from 'icon:git-branch';
  import Bulb from 'icon:lightbulb';
  import X from 'icon:x';
  import { text } from '../engine/words';
  import type { Action, Study } from '../generated';
  import { focusSoon } from '../input/focus';
  import { onKeys } from '../input/keys';
  import Prose from '../parts/Prose.svelte';
  import type { Game } from '../play/game.svelte';
  import { sheet } from '../sheets/open.svelte';
  import Moves from './Moves.svelte';
  import Picker from './Picker.svelte';
  import Prospects from './Prospects.svelte';
  import Timeline from './Timeline.svelte';

  const { game, study, onsetup }: { game: Game; study: Study; onsetup: () => void } = $props();
  const { step, review, setup, on_best_line, is_advising } = $derived(study);
  const mistakes = $derived(review?.mistakes ?? []);
  const isAwaited = $derived(study.reviewing && !game.note?.isRefusal);
  const name = $derived(text(review || study.reviewing ? 'page-review' : 'page-board'));

  const goTo = (step: number) => game.send({ study_step: Math.max(step, 0) });
  const play = (action: Action) => game.send({ play: action });
  const advise = () => game.send({ study_advice: !is_advising });
  const close = () => game.send('study_close');
  const tryMistake = () => study.can_try && game.send('study_try');

  function goToReviewed(step: number) {
    game.send({ study_best_line: false });
    goTo(step);
  }

  function nextMistake() {
    const next = mistakes.find((slip) => slip.step > step) ?? mistakes[0];
    if (next) goToReviewed(next.step);
  }

  const onkeydown = onKeys('review', {
    earlier: () => goTo(step - 1),
    later: () => goTo(step + 1),
    start: () => goTo(0),
    end: () => goTo(study.moves.length),
    deal: () => play('deal'),
    hint: advise,
    nextMistake,
    tryMistake,
    close,
  });
</script>

<svelte:window {onkeydown} />

<section class="panel" aria-label={name}>
  <div class="top">
    <div>
      <h2 class={{ unseen: review || study.help_note }} tabindex="-1" {@attach focusSoon}>
        {name}
      </h2>
      {#if study.headline.length > 0}<p class="lead"><Prose prose={study.headline} /></p>{/if}
      <p class={review && study.headline.length === 0 ? 'lead' : 'aside'}>
        {review?.summary ?? (isAwaited ? text('page-reviewing') : study.help_note)}
      </p>
    </div>
    <button class="button round" title={text('page-lines')} onclick={() => sheet.open('lines')}>
      <Branch />
    </button>
    <button class="button round" aria-label={text('page-close-review')} onclick={close}>
      <X />
    </button>
  </div>

  {#if review || study.reviewing}<Timeline {study} goTo={goToReviewed} />{/if}
  <Moves {study} {goTo} />
  <div class={['here', { real: study.needs_card }]}>
    <p class={['caption', { fault: game.note?.isRefusal, long: is_advising }]}>
      <Prose prose={game.note?.prose ?? study.prose} />
    </p>
    {#if study.needs_card ? study.prospects.some((it) => it.text) : is_advising || study.lines.length > 1}
      <Prospects prospects={study.prospects} {play} />
    {/if}
    {#if setup && study.needs_card && study.can_deal}
      <Picker
        used={[...setup.row, ...setup.turned, ...setup.buried]}
        onpick={(card) => game.send({ turn: card })}
      />
    {/if}
  </div>

  <div class="actions">
    {#if study.can_review}
      <button class="button primary" onclick={() => game.send('study_review')}>
        {text('page-review-line')}
      </button>
    {:else if study.can_try}
      <button class="button primary" onclick={tryMistake}>
        {study.moves[step]?.is_mistake
          ? text('page-try-mistake')
          : text('page-try-mistakes', { mistakes: mistakes.length })}
      </button>
    {/if}
    {#if study.can_deal && !study.needs_card}
      <button class="button" onclick={() => play('deal')}>{text('page-stock')}</button>
    {/if}
    <button class="button" aria-pressed={is_advising} onclick={advise}>
      <Bulb />{text('page-advice')}
    </button>
    {#if study.can_reveal}
      <button class="button" onclick={() => game.send('study_reveal')}>
        {text('page-reveal')}
      </button>
    {:else if review}
      <button
        class="button"
        aria-pressed={on_best_line}
        onclick={() => game.send({ study_best_line: !on_best_line })}
      >
        {text('page-best-line')}
      </button>
    {/if}
    {#if setup && !review}
      <button class="button" onclick={onsetup}>{text('page-cards')}</button>
    {/if}
    {#if setup && study.needs_card && study.board.piles.length > 0}
      <button class="button" onclick={() => game.send({ set_up: { ...setup, more: false } })}>
        {text('page-no-more')}
      </button>
    {/if}
  </div>
</section>

<style>
  section.panel {
    display: flex;
    flex-direction: column;
    gap: 6px;
    padding: 10px 12px;
  }
  .panel > :global(*) {
    flex-shrink: 0;
  }
  .top {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .top div {
    flex: 1;
    min-width: 0;
    padding-left: 4px;
  }
  h2 {
    font-size: 1.125rem;
  }
  .lead {
    font-size: 0.9375rem;
    font-weight: 620;
    line-height: 1.25;
  }
  .aside {
    font-size: 0.75rem;
    line-height: 1.25;
  }
  .caption {
    min-height: 2.7em;
    padding-inline: 4px;
    font-size: 0.875rem;
    line-height: 1.35;
  }
  .long {
    min-height: 4.05em;
  }
  .here {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 4px;
  }
  /* Advice and the picker take turns in one place, so that the cards above stay still. */
  .real {
    --wrapping: wrap;
    min-height: calc(1.2rem + 4px + 4 * clamp(32px, 6dvh, 52px));
  }
  .real .caption {
    min-height: 0;
  }
  .actions {
    gap: 5px;
  }
  .actions .button {
    flex: 1 1 min-content;
    min-width: min-content;
    padding-inline: 10px;
    font-size: calc(0.8125 * var(--rem));
  }
  .actions .primary {
    flex-grow: 4;
  }
</style>
