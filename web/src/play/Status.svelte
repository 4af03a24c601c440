<!-- @component The score, the kind of deal or the live verdict, and quick play's switch. -->
<script lang="ts">
  import Rewind from 'icon:rotate-ccw';
  import Zap from 'icon:zap';
  import { text } from '../engine/words';
  import { beside } from '../parts/labels';
  import type { Game } from './game.svelte';

  const { game }: { game: Game } = $props();
  const { verdict, challenge, has_stock, quick_play, outcome, guard } = $derived(game.view);
  const marks = $derived(
    challenge && !outcome ? [challenge, ...game.view.badges] : game.view.badges,
  );
  const piles = $derived(game.stage.board.piles.length);
</script>

<div class="status compact">
  <p class="score"><strong>{piles}</strong> {text('page-score-unit', { piles })}</p>
  {#if verdict}
    <p class="verdict {verdict.state}">{verdict.text}</p>
    {#if verdict.can_go_back}
      <button
        class="button small"
        aria-label={text('page-rewind-long')}
        onclick={() => game.send('back_to_winnable')}
      >
        <Rewind /><span>{text('page-rewind-short')}</span>
      </button>
    {/if}
    {#if guard}<p class="marks">{text('stops', { stops: guard.stops })}</p>{/if}
  {:else if marks.length > 0}
    <p class="marks">{beside(marks)}</p>
  {/if}
  {#if has_stock || quick_play}
    <button
      class={['button small quick', { brief: verdict || challenge || marks.length > 1 }]}
      aria-label={text('page-quick-play')}
      aria-pressed={quick_play}
      onclick={() => game.configure({ auto_deal: !quick_play, auto_move: !quick_play })}
    >
      <Zap /><span>{text('page-quick')}</span>
    </button>
  {/if}
  {#if game.stage.chain > 1 && !guard?.is_checking}
    {#key game.stage.chain}
      <p class="chain" aria-hidden="true">{text('page-chain', { moves: game.stage.chain })}</p>
    {/key}
  {/if}
</div>

<style>
  .status {
    position: relative;
    display: flex;
    grid-area: status;
    align-items: center;
    justify-content: center;
    gap: 10px;
    min-height: 32px;
    padding: 0 10px;
    color: var(--soft);
    font-size: calc(0.8125 * var(--rem));
    line-height: 1.1;
  }
  .score {
    font-size: calc(0.9375 * var(--rem));
    white-space: nowrap;
  }
  strong {
    color: var(--ink);
    font: 600 calc(1.375 * var(--rem))/1 var(--serif);
  }
  .marks {
    padding: 3px 9px;
    border-radius: 11px;
    background: var(--wash);
    font-size: calc(0.75 * var(--rem));
  }
  .button {
    flex: none;
  }
  .quick {
    position: relative;
    min-height: 28px;
  }
  /* It is drawn small, and takes a finger's width. */
  .quick::after {
    content: '';
    position: absolute;
    inset: -9px 0;
  }
  .verdict {
    display: flex;
    align-items: center;
    gap: 6px;
    font-weight: 600;
  }
  .verdict::before {
    content: '';
    flex: none;
    width: 9px;
    height: 9px;
    border: 2px solid;
    border-radius: 50%;
    box-sizing: border-box;
  }
  .winnable {
    color: var(--aim);
  }
  .winnable::before {
    background: currentColor;
  }
  .unwinnable {
    color: var(--alert);
  }
  .chain {
    position: absolute;
    top: 100%;
    z-index: 5;
    padding: 5px 14px;
    border-radius: 20px;
    background: var(--accent);
    color: var(--on-accent);
    font: 600 var(--rem)/1.2 var(--serif);
    box-shadow: 0 4px 14px var(--shadow);
    visibility: hidden;
    pointer-events: none;
    animation: cheer 0.9s var(--ease);
  }
  @keyframes cheer {
    0% {
      visibility: visible;
      scale: 0.5;
      translate: 0 -60%;
    }
    20%,
    75% {
      opacity: 1;
      scale: 1;
      translate: 0 -100%;
    }
    100% {
      visibility: visible;
      opacity: 0;
      translate: 0 -130%;
    }
  }
  @media (max-width: 480px), (max-height: 500px) {
    .brief span {
      display: none;
    }
  }
  @media (min-width: 700px) and (min-height: 700px) {
    .status {
      gap: 14px;
      min-height: 52px;
      font-size: calc(0.9375 * var(--rem));
    }
    .score {
      font-size: calc(1.125 * var(--rem));
    }
    strong {
      font-size: calc(2.25 * var(--rem));
    }
    .chain {
      top: 170%;
    }
  }
</style>
