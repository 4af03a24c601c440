<script lang="ts">
  import { onMount } from 'svelte';
  import { describe } from '../../engine/sheets';
  import { locale } from '../../engine/language';
  import { text } from '../../engine/words';
  import { causeOf } from '../../errors';
  import type { Command, PastGame } from '../../generated';
  import { beside } from '../../parts/labels';
  import type { Game } from '../../play/game.svelte';
  import type { Row } from '../../store/database';
  import { changeLook } from '../../store/preferences.svelte';
  import { sheet } from '../open.svelte';

  const { game }: { game: Game } = $props();

  const PAGE = 20;
  const WHEN = new Intl.DateTimeFormat(locale(), { dateStyle: 'medium', timeStyle: 'short' });

  const when = (at: number) => WHEN.format(at).replaceAll(' ', '\u00a0');

  /** A game that cannot be read, as one from a newer release, is listed with the reason. */
  let listed: { row: Row; past: PastGame | string }[] | undefined = $state.raw();
  let hasMore = $state(false);
  let fault = $state('');

  function described(row: Row) {
    try {
      return { row, past: describe(row.text, game.view.current.id) };
    } catch (error) {
      return { row, past: causeOf(error) };
    }
  }

  async function loadMore() {
    const before = listed ?? [];
    try {
      const rows = await game.history.page(PAGE + 1, before.at(-1)?.row);
      hasMore = rows.length > PAGE;
      listed = [...before, ...rows.slice(0, PAGE).map(described)];
    } catch (error) {
      fault = causeOf(error);
    }
  }
  onMount(loadMore);

  function send(command: Command) {
    sheet.leave();
    changeLook({ taught: true });
    game.send(command);
  }
</script>

{#if fault}
  <p class="fault">{fault}</p>
{:else if listed?.length === 0}
  <p class="aside blank">{text('page-no-games')}</p>
{/if}
<ol aria-label={text('page-past-games')}>
  {#each listed ?? [] as { row, past } (row.id)}
    <li>
      {#if typeof past === 'string'}
        <p class="fault">{past}</p>
      {:else}
        <span class="piles {past.rating}" aria-hidden="true">{past.piles ?? '…'}</span>
        <div id="game-{row.id}">
          <strong>{past.title}</strong>
          <p class="aside">
            {beside([past.result, ...past.marks, past.duration, when(past.at)])}
          </p>
        </div>
        <span class="buttons">
          {#snippet action(label: string, command: Command)}
            <button
              class="button small"
              aria-describedby="game-{row.id}"
              onclick={() => send(command)}
            >
              {label}
            </button>
          {/snippet}
          {#if past.piles === null}{@render action(text('page-resume'), { resume: row.text })}{/if}
          {@render action(past.piles === null ? text('page-board') : text('page-review'), {
            study: row.text,
          })}
        </span>
      {/if}
    </li>
  {/each}
</ol>
{#if hasMore}<button class="button" onclick={loadMore}>{text('page-earlier-games')}</button>{/if}

<style>
  .blank {
    padding-top: 3rem;
    text-align: center;
  }
  ol {
    margin-top: -10px;
  }
  li {
    display: flex;
    align-items: center;
    gap: 12px;
    padding-block: 10px;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  div {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  strong {
    font-size: 0.875rem;
    font-weight: 620;
  }
  div .aside {
    font-size: 0.75rem;
  }
  .piles {
    display: grid;
    flex: none;
    place-items: center;
    width: 34px;
    height: 46px;
    border-radius: 6px;
    background: var(--wash);
    font: 600 1.125rem var(--serif);
  }
  .win {
    background: var(--accent);
    color: var(--on-accent);
  }
  .excellent,
  .very_good,
  .good {
    box-shadow: inset 0 0 0 1.5px var(--accent);
  }
  .buttons {
    display: flex;
    gap: 4px;
  }
  @media (max-width: 520px) {
    .buttons {
      flex-direction: column;
    }
  }
</style>
