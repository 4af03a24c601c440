<!-- @component The line on show. A tap on a move goes to the position in which it is played. -->
<script lang="ts">
  import Left from 'icon:chevron-left';
  import Right from 'icon:chevron-right';
  import { text } from '../engine/words';
  import type { Study } from '../generated';
  import { spokenAction } from './cards';
  import Move from './Move.svelte';

  const { study, goTo }: { study: Study; goTo: (step: number) => void } = $props();
  const step = $derived(study.step);

  /** A slow phone can't draw a whole game's moves within a frame, so they come a few at a time. */
  const AT_ONCE = 12;
  let reach = $state(AT_ONCE / 2);
  const length = $derived(study.moves.length);
  $effect(() => {
    if (reach > length) return;
    const timer = setTimeout(() => (reach += AT_ONCE), 30);
    return () => clearTimeout(timer);
  });

  let list: HTMLElement;
  let width = $state(0);
  $effect(() => {
    void [step, reach, length, width];
    const frame = requestAnimationFrame(() => {
      const now = list.querySelector<HTMLElement>('[aria-current="true"]');
      if (!now) return;
      const [left, top] = [
        list.clientWidth - now.offsetWidth,
        list.clientHeight - now.offsetHeight,
      ];
      list.scrollTo(now.offsetLeft - left / 2, now.offsetTop - top / 2);
    });
    return () => cancelAnimationFrame(frame);
  });
</script>

<div class="moves">
  <button class="button round" aria-label={text('page-step-back')} onclick={() => goTo(step - 1)}>
    <Left />
  </button>
  <ol
    aria-label={text('page-moves')}
    data-moving={reach <= length || undefined}
    bind:this={list}
    bind:clientWidth={width}
  >
    {#each study.moves as listed, place (place)}
      {#if Math.abs(place - step) <= reach}
        {const { action, dealt, is_mistake: mistake, is_fork: fork } = $derived(listed)}
        <li>
          <button
            class={{ mistake, fork }}
            tabindex={place === step ? 0 : -1}
            aria-current={place === step}
            aria-label={text('page-listed', {
              number: place + 1,
              action: spokenAction(action, dealt),
              mistake,
              fork,
            })}
            onclick={() => goTo(place)}
          >
            <small>{place + 1}</small><Move {action} {dealt} />
          </button>
        </li>
      {/if}
    {/each}
    <li>
      <button
        tabindex={step === length ? 0 : -1}
        aria-current={step === length}
        onclick={() => goTo(length)}
      >
        {text('board-end')}
      </button>
    </li>
  </ol>
  <button class="button round" aria-label={text('page-step-on')} onclick={() => goTo(step + 1)}>
    <Right />
  </button>
</div>

<style>
  .moves {
    display: flex;
    align-items: center;
    gap: 4px;
  }
  ol {
    position: relative;
    display: flex;
    flex: 1;
    flex-wrap: var(--wrapping, nowrap);
    max-height: clamp(68px, 100dvh - 610px, 17rem);
    min-height: 44px;
    align-content: start;
    overflow: auto;
    font-size: calc(0.875 * var(--rem));
    scrollbar-width: thin;
  }
  li {
    flex: 0 0 var(--column, auto);
  }
  li button {
    position: relative;
    display: flex;
    align-items: center;
    gap: 2px;
    height: var(--line-height, 44px);
    padding: 0 7px;
    border: 2px solid transparent;
    border-radius: 12px;
    white-space: nowrap;
    outline-offset: -3px;
  }
  small {
    margin-right: 2px;
    color: var(--soft);
    font-variant-numeric: tabular-nums;
    font-weight: 650;
  }
  li [aria-current='true'] {
    border-color: var(--accent);
    background: var(--wash);
  }
  .mistake small {
    color: var(--alert);
  }
  .mistake::after {
    content: '?' / '';
    margin-left: 2px;
    color: var(--alert);
    font-weight: 800;
  }
  .fork::before {
    content: '';
    position: absolute;
    inset: auto 30% 3px;
    border-top: 3px dotted var(--glow);
  }
</style>
