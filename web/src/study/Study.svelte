<!-- @component A game replayed step by step, with its review once that is ready. -->
<script lang="ts">
  import X from 'icon:x';
  import Table from '../board/Table.svelte';
  import { text } from '../engine/words';
  import type { Study } from '../generated';
  import { focus } from '../input/focus';
  import { onKeys } from '../input/keys';
  import CopyButton from '../parts/CopyButton.svelte';
  import Prose from '../parts/Prose.svelte';
  import type { Game } from '../play/game.svelte';
  import { look } from '../store/preferences.svelte';
  import Key from './Key.svelte';
  import Timeline from './Timeline.svelte';

  const { game, study }: { game: Game; study: Study } = $props();
  const { step, steps, review, on_best_line } = $derived(study);
  const mistakes = $derived(review?.mistakes ?? []);
  const departure = $derived(review?.left_method ?? null);
  const isAtMistake = $derived(!on_best_line && mistakes.some((slip) => slip.step === step));

  const isAwaited = $derived(study.reviewing && !game.note?.isRefusal);
  const isOver = $derived(step === steps && !!review);

  const goTo = (step: number) => game.send({ study_step: Math.max(step, 0) });
  const close = () => game.send('study_close');

  function showMistake(at: number) {
    if (on_best_line) game.send({ study_best_line: false });
    goTo(at);
  }

  function nextMistake() {
    const next = mistakes.find((slip) => slip.step > step) ?? mistakes[0];
    if (next) showMistake(next.step);
  }

  const retry = () => study.can_retry && game.send('study_retry');
  const tryMistake = () => study.can_try && game.send('study_try');

  const onkeydown = onKeys('review', {
    earlier: () => goTo(step - 1),
    later: () => goTo(step + 1),
    start: () => goTo(0),
    end: () => goTo(steps),
    nextMistake,
    tryMistake,
    retry,
    close,
  });
</script>

<svelte:window {onkeydown} />

<div class="scene">
  <Table board={study.board} isPlain={look.plainFaces} />
  <section class="panel" aria-label={text('page-review')}>
    <div class="top">
      <div>
        <h2 tabindex="-1" {@attach focus}>
          {review || study.reviewing ? text('page-review') : text('page-replay')}
        </h2>
        <p class="aside">{review?.summary ?? (isAwaited ? text('page-reviewing') : '')}</p>
      </div>
      <CopyButton label={text('page-copy-replay')} fragment={study.link} isRound />
      <button class="button round" aria-label={text('page-close-review')} onclick={close}>
        <X />
      </button>
    </div>

    <Timeline {study} {goTo} />
    {#if review}<div class="key"><Key {review} /></div>{/if}

    <p class={['caption', { fault: game.note?.isRefusal }]}>
      <span class="count">{text('page-review-count', { best: on_best_line, step, steps })}</span>
      <Prose prose={game.note?.prose ?? study.prose} />
    </p>

    <div class="actions">
      {#if study.can_try}
        <button class="button primary" onclick={tryMistake}>
          {isAtMistake
            ? text('page-try-mistake')
            : text('page-try-mistakes', { mistakes: mistakes.length })}
        </button>
      {/if}
      {#if study.can_retry}
        <button class="button" disabled={isOver} onclick={retry}>{text('page-play-from')}</button>
      {/if}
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
    </div>
    {#if study.retry_note && study.can_retry && !isOver}<p class="aside warning">
        {study.retry_note}
      </p>{/if}

    {#if mistakes.length > 0 || departure !== null}
      <ol aria-label={text('page-mistakes')}>
        {#if departure !== null}
          <li>
            <button
              class="departure"
              aria-current={!on_best_line && departure === step}
              onclick={() => showMistake(departure)}
            >
              <strong>{text('page-left-method')}</strong>
            </button>
          </li>
        {/if}
        {#each mistakes as mistake, index (mistake.step)}
          <li>
            <button
              aria-current={isAtMistake && mistake.step === step}
              onclick={() => showMistake(mistake.step)}
            >
              <strong>{text('page-mistake', { number: index + 1 })}</strong>
              <span class="cost"><Prose prose={mistake.prose} /></span>
            </button>
          </li>
        {/each}
      </ol>
    {/if}
  </section>
</div>

<style>
  .scene > .panel {
    display: flex;
    flex-direction: column;
    gap: 8px;
    padding: 12px;
  }
  .panel > :global(*) {
    flex-shrink: 0;
  }
  .top {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 6px;
  }
  .top div {
    flex: 1;
    padding-left: 4px;
  }
  h2 {
    font-size: 1.125rem;
  }
  .top .aside {
    font-size: 0.8125rem;
    line-height: 1.25;
  }
  .primary {
    width: 100%;
  }
  .cost {
    display: none;
  }
  .caption {
    min-height: 4.2em;
    padding-inline: 4px;
    font-size: 0.875rem;
  }
  .warning {
    font-size: 0.75rem;
    text-align: center;
  }
  .count {
    margin-right: 2px;
    color: var(--soft);
    font-variant-numeric: tabular-nums;
    font-weight: 650;
  }
  ol {
    display: flex;
    gap: 6px;
    margin: -4px;
    padding: 4px;
    overflow: auto;
  }
  li button {
    min-height: 34px;
    padding: 0 12px;
    border: 1px solid var(--line);
    border-radius: 17px;
    font-size: 0.8125rem;
    white-space: nowrap;
  }
  li strong {
    color: var(--alert);
    font-weight: 650;
  }
  .departure {
    --alert: var(--glow);
  }
  li [aria-current='true'] {
    border-color: var(--alert);
    background: var(--wash);
  }
  /* A small phone keeps room for the cards: the graph's key is a short scroll away. */
  @media (max-height: 700px) and (max-width: 899px) {
    .scene > .panel {
      max-height: 20.5rem;
    }
    .key {
      order: 1;
    }
    .caption {
      min-height: 2.8em;
    }
    .actions {
      gap: 5px;
    }
    .actions .button {
      flex: 1 1 min-content;
      min-width: min-content;
      width: auto;
      padding-inline: 10px;
      font-size: 0.8125rem;
    }
  }
  @media (max-height: 500px) and (orientation: landscape) {
    .scene {
      --graph: clamp(28px, 20vw - 100px, 56px);
    }
    .scene > .panel {
      gap: 4px;
      max-height: calc(100% - 8px);
      padding: 8px 10px;
    }
  }
  @media (min-height: 900px) {
    .scene {
      --graph: 110px;
    }
  }
  @media (min-width: 900px) and (min-height: 501px) and (orientation: landscape) {
    .scene {
      --graph: 130px;
      grid-template: 'table controls' minmax(0, 1fr) / minmax(0, 1fr) auto;
      padding-block: 12px 28px;
    }
    .scene > .panel {
      align-self: center;
      gap: 14px;
      width: min(25rem, 50vw);
      max-height: 100%;
      margin: 0 28px 0 0;
      padding: 20px;
    }
    h2 {
      margin-bottom: 4px;
      font-size: 1.5rem;
    }
    .top .aside {
      font-size: 0.875rem;
    }
    .caption {
      font-size: 1rem;
    }
    ol {
      flex-direction: column;
    }
    li button {
      width: 100%;
      padding: 9px 14px;
      border-radius: 14px;
      font-size: 0.875rem;
      text-align: left;
      white-space: normal;
    }
    .cost {
      display: block;
    }
  }
</style>
