<!-- @component The line under the table: a refusal, a question, a hint, or what to do next. -->
<script lang="ts">
  import { text } from '../engine/words';
  import Prose from '../parts/Prose.svelte';
  import type { Game } from './game.svelte';
  import Question from './Question.svelte';

  const { game }: { game: Game } = $props();
  const { hint, waiting, steps, can_return, notice, commentary, guard, question, plan } = $derived(
    game.view,
  );
  const note = $derived(game.note);

  /** For so many actions, the way back to the last game stays under the table. */
  const FIRST_STEPS = 5;
  /** Most rulings come sooner, and need no mention. */
  const MOMENT_MS = 500;

  const isChecking = $derived(guard?.is_checking);
  let isRulingLate = $state(false);
  $effect(() => {
    isRulingLate = false;
    if (!isChecking) return;
    const timer = setTimeout(() => (isRulingLate = true), MOMENT_MS);
    return () => clearTimeout(timer);
  });
</script>

<div class={['message', { roomy: plan, narrating: game.autoplay.state !== 'off' }]}>
  {#if hint}
    <div class={['bubble', { covered: note ?? question }]}>
      <p><Prose prose={hint.prose} /></p>
      {#if hint.choices.length > 1}
        <ul aria-label={text('page-expected')}>
          <li aria-hidden="true">{text('page-expected')}</li>
          {#each hint.choices as prose, index (index)}<li><Prose {prose} /></li>{/each}
        </ul>
      {/if}
    </div>
  {/if}
  {#if note}
    <p class={['bubble', { refusal: note.isRefusal }]}><Prose prose={note.prose} /></p>
  {:else if question}
    <div class="bubble"><Question {game} {question} /></div>
  {:else if !hint}
    {@render prompt()}
  {/if}
</div>

{#snippet prompt()}
  {#if waiting && game.autoplay.state !== 'playing'}
    <p class="prompt waiting">{waiting}</p>
  {:else if isRulingLate}
    <p class="prompt">{text('task-checking')}</p>
  {:else if commentary}
    <p class="bubble"><Prose prose={commentary} /></p>
  {:else if game.autoplay.state !== 'off'}
    <p class="prompt">
      {text(game.autoplay.state === 'playing' ? 'page-coach-playing' : 'page-coach-paused')}
    </p>
  {:else}
    {#if guard?.prose.length && !guard.has_stopped}
      <p class="prompt remark"><Prose prose={guard.prose} /></p>
    {:else if game.view.tried.length > 0}
      <p class="prompt remark"><Prose prose={game.view.tried} /></p>
    {:else if notice}
      <p class="prompt remark">{notice}</p>
    {/if}
    {#if can_return && steps <= FIRST_STEPS}
      <button class="button small" onclick={() => game.send('previous_game')}>
        {text('page-return')}
      </button>
    {/if}
  {/if}
{/snippet}

<style>
  /* Two lines are kept free, so that a question between two taps does not shift the cards. The
     table makes room for anything longer, which would otherwise hide the piles that it names. */
  .message {
    --rise: 0;
    z-index: 5;
    display: grid;
    grid-area: message;
    place-items: end center;
    min-height: min(2.7em + 14px, 16dvh);
    padding: 1px 8px 2px;
    overflow-y: auto;
    font-size: 0.875rem;
    line-height: 1.35;
    text-align: center;
  }
  /* What a stuck pile needs takes three lines on a phone. */
  @media (max-width: 480px) and (min-height: 620px) {
    .roomy {
      min-height: min(4.05em + 14px, 16dvh);
    }
  }
  /* Reasons differ in length, and the cards must not jump at each. */
  .narrating {
    min-height: min(5.2em, 25dvh);
  }
  button {
    margin-bottom: 6px;
  }
  .prompt {
    margin-bottom: 10px;
    color: var(--soft);
  }
  .remark {
    max-width: 44rem;
    margin-block: 2px 6px;
    text-wrap: balance;
  }
  .waiting {
    animation: rise 0.2s 0.15s backwards;
  }
  .bubble {
    grid-area: 1 / 1;
    max-width: min(100%, 44rem);
    padding: 5px 12px;
    border-radius: 15px;
    background: var(--panel);
    box-shadow: 0 0 0 1px var(--line-strong);
    text-wrap: balance;
    animation: rise 0.2s;
  }
  .covered {
    visibility: hidden;
  }
  .refusal {
    color: var(--alert);
    font-weight: 550;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 3px 14px;
    margin-top: 5px;
    padding-top: 5px;
    border-top: 1px solid var(--line);
    color: var(--soft);
    font-size: 0.9em;
  }
  @media (max-width: 420px) {
    li:first-child {
      width: 100%;
    }
  }
  @media (min-width: 700px) and (min-height: 700px) {
    .message {
      min-height: 64px;
      font-size: 1rem;
    }
    .bubble {
      padding: 10px 18px;
      border-radius: 20px;
    }
  }
  @media (max-height: 500px) and (orientation: landscape) {
    .message {
      padding-bottom: 6px;
    }
    .prompt,
    button {
      margin-bottom: 0;
    }
  }
</style>
