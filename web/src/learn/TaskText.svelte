<!-- @component The task, and under it the latest answer: to a move, a tap or a call for a hint. -->
<script lang="ts">
  import { IS_EMBEDDED } from '../embed/embedded';
  import { say } from '../engine/words';
  import type { Practice } from '../generated';
  import Prose from '../parts/Prose.svelte';
  import type { Game } from '../play/game.svelte';
  import Question from '../play/Question.svelte';
  import { look } from '../store/preferences.svelte';

  const { game, practice }: { game: Game; practice: Practice } = $props();
  const { waiting, rules_prose, question } = $derived(game.view);
  const { kind, state: stands } = $derived(practice);
  const isAnswerAlone = $derived(stands === 'wrong' || (stands === 'done' && kind === 'mistake'));

  /** A newcomer must be told how to move a pile and, if they came by a puzzle's link, where to. */
  const basics = $derived.by(() => {
    if ((look.taught && !IS_EMBEDDED) || stands !== 'playing') return [];
    return kind === 'puzzle' ? [...rules_prose, ' ', ...say('page-how')] : say('page-how');
  });
  // An embedded puzzle has no levels to speak of.
  const feedback = $derived(IS_EMBEDDED && practice.celebrates ? [] : practice.feedback);
  const answer = $derived(
    question ? undefined : [game.note?.prose, feedback, basics].find((prose) => prose?.length),
  );
  const isFault = $derived(game.note ? game.note.isRefusal : stands === 'wrong');

  let box: HTMLElement;
  let said: HTMLElement | undefined = $state();
  const words = $derived(JSON.stringify([practice.prose, answer, question]));
  $effect(() => {
    void words;
    // The basics follow the task, and must not push its start out of sight.
    const latest = answer === basics ? undefined : said;
    // Scrolling forces a layout, so it waits for the frame, which needs one.
    const frame = requestAnimationFrame(() => (box.scrollTop = latest?.offsetTop ?? 0));
    return () => cancelAnimationFrame(frame);
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
<div bind:this={box} tabindex="0">
  {#if question}
    <Question {game} {question} />
  {:else if !isAnswerAlone || !answer}
    <p class="task"><Prose prose={practice.prose} /></p>
  {/if}
  {#if answer}
    <p class={['answer', { task: isAnswerAlone, bad: isFault }]} bind:this={said}>
      <Prose prose={answer} />
    </p>
  {:else if waiting}
    <p class="answer waiting">{waiting}</p>
  {/if}
</div>

<style>
  div {
    position: relative;
    padding: 2px 4px;
    overflow-y: auto;
    contain: size;
    border-radius: 8px;
    font-size: clamp(0.875rem, min(4.2vw, 2.4vh), 1.125rem);
    line-height: 1.35;
  }
  .answer {
    color: var(--soft);
  }
  .task {
    color: var(--ink);
    font-weight: 550;
  }
  .task + .answer {
    margin-top: 6px;
    font-size: 0.93em;
  }
  .bad {
    color: var(--alert);
  }
  .waiting {
    animation: rise 0.2s 0.3s backwards;
  }
</style>
