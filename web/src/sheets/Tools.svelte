<script lang="ts">
  import PlayIcon from '@lucide/svelte/icons/play';
  import Again from '@lucide/svelte/icons/repeat';
  import Rewind from '@lucide/svelte/icons/rotate-ccw';
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import type { Command } from '../generated';
  import CopyButton from '../parts/CopyButton.svelte';
  import Sheet from '../parts/Sheet.svelte';
  import Switch from '../parts/Switch.svelte';
  import type { Game } from '../play/game.svelte';
  import { rankLabel } from '../words';
  import { sheet } from './open.svelte';

  const { game }: { game: Game } = $props();
  const { can_hint, marked, settings, link } = $derived(game.view);

  function send(command: Command) {
    sheet.leave();
    game.send(command);
  }

  function autoplay() {
    sheet.leave();
    game.autoplay.toggle();
  }
</script>

<Sheet title="This game" onclose={sheet.close}>
  <section class="stack">
    <h3 class="label">Coach</h3>
    <Switch
      label="Can I still win?"
      detail={can_hint
        ? 'A live verdict. Like hints, it marks the game as assisted.'
        : 'Honest mode holds the coach back until the end.'}
      bind:on={() => settings.show_verdict, (on) => game.configure({ show_verdict: on })}
    />
    <div class="actions">
      <button class="button" disabled={!can_hint} onclick={autoplay}><PlayIcon />Autoplay</button>
      <button class="button" disabled={!can_hint} onclick={() => send('back_to_winnable')}>
        <Rewind />Back to winnable
      </button>
    </div>
  </section>

  <section class="stack">
    <h3 class="label">Mark a rank</h3>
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
    <h3 class="label">Deal</h3>
    <div class="actions">
      <button class="button" onclick={() => send('restart')}><Again />Restart</button>
      <button class="button" onclick={() => send('next_game')}><Shuffle />Next deal</button>
      <CopyButton label="Copy a link to this deal" fragment={link} />
    </div>
  </section>
</Sheet>

<style>
  .ranks {
    display: grid;
    grid-template-columns: repeat(7, 1fr);
    gap: 5px;
  }
  .ranks .button {
    min-width: 0;
    border-radius: 12px;
    font: 600 1.125rem var(--serif);
  }
</style>
