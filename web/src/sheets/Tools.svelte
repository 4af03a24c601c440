<script lang="ts">
  import PlayIcon from 'icon:play';
  import Again from 'icon:repeat';
  import Rewind from 'icon:rotate-ccw';
  import Shuffle from 'icon:shuffle';
  import { IS_EMBEDDED } from '../embed/embedded';
  import { switches } from '../engine/sheets';
  import { text } from '../engine/words';
  import type { Command } from '../generated';
  import CopyButton from '../parts/CopyButton.svelte';
  import { rankLabel } from '../parts/labels';
  import Sheet from '../parts/Sheet.svelte';
  import Switch from '../parts/Switch.svelte';
  import type { Game } from '../play/game.svelte';
  import { sheet } from './open.svelte';

  const { game }: { game: Game } = $props();
  const { can_hint, marked, settings, link, guard, can_guide, can_return } = $derived(game.view);
  const isHeldBack = $derived(game.view.honest && !game.view.outcome);

  function send(command: Command) {
    sheet.leave();
    game.send(command);
  }

  function autoplay() {
    sheet.leave();
    game.autoplay.toggle();
  }
</script>

<Sheet title={text('page-tools')} onclose={sheet.close}>
  <section class="stack">
    <h3 class="label">{text('page-coach')}</h3>
    {#if can_guide}
      <Switch
        label={text('guard-name')}
        detail={text('guard-about')}
        bind:on={() => !!guard, (on) => game.send({ guide: on })}
      />
    {/if}
    {#each switches().filter(({ id }) => id === 'show_verdict') as { id, name, about } (id)}
      <Switch
        label={name}
        detail={isHeldBack ? text('page-coach-held') : about}
        disabled={isHeldBack && !settings[id]}
        bind:on={() => settings[id], (on) => game.configure({ [id]: on })}
      />
    {/each}
    <div class="actions">
      <button class="button" disabled={!can_hint} onclick={autoplay}>
        <PlayIcon />{text('page-autoplay')}
      </button>
      <button class="button" disabled={!can_hint} onclick={() => send('back_to_winnable')}>
        <Rewind />{text('page-rewind')}
      </button>
    </div>
  </section>

  <section class="stack">
    <h3 class="label">{text('page-mark')}</h3>
    <p class="aside">{text('page-mark-how')}</p>
    <div class="ranks">
      {#each 'A23456789TJQK' as rank (rank)}
        <button
          class="button round"
          aria-pressed={rank === marked}
          onclick={() => send({ mark: rank === marked ? null : rank })}
        >
          {rankLabel(rank)}
        </button>
      {/each}
    </div>
  </section>

  <section class="stack">
    <h3 class="label">{text('page-deal')}</h3>
    <div class="actions">
      <button class="button" onclick={() => send('restart')}>
        <Again />{text('page-restart')}
      </button>
      {#if !IS_EMBEDDED}<button class="button" onclick={() => send('next_game')}>
          <Shuffle />{text('page-next-deal')}
        </button>{/if}
      <CopyButton label={text('page-copy-deal')} fragment={link} />
      {#if game.view.position_link}
        <CopyButton label={text('page-copy-replay')} fragment={game.view.position_link} />
      {/if}
      {#if can_return}
        <button class="button" onclick={() => send('previous_game')}>{text('page-return')}</button>
      {/if}
    </div>
  </section>
</Sheet>

<style>
  .ranks {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(44px, 1fr));
    gap: 5px;
  }
  .ranks .button {
    border-radius: 12px;
    font: 600 1.125rem var(--serif);
  }
</style>
