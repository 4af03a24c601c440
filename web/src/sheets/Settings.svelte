<script lang="ts">
  import Choice from '../parts/Choice.svelte';
  import Sheet from '../parts/Sheet.svelte';
  import Switch from '../parts/Switch.svelte';
  import type { Game } from '../play/game.svelte';
  import { changeLook, look } from '../store/preferences.svelte';
  import { sheet } from './open.svelte';

  const { game }: { game: Game } = $props();

  const THEMES = { auto: 'Automatic', light: 'Light', dark: 'Dark' };
  const QUICK_PLAY = [
    ['auto_deal', 'Deal on', 'Keep dealing until a move appears.'],
    ['auto_move', 'Play forced moves', 'Move when there is no other choice.'],
  ] as const;
  const LOOKS = [
    ['fourColours', 'Four-colour suits', 'Green clubs and blue diamonds.'],
    ['plainFaces', 'Plain faces', 'A large rank and suit, on large cards too.'],
    ['showMoves', 'Show moves', 'Arrows under each pile that can move.'],
    ['sound', 'Sound', undefined],
  ] as const;
</script>

<Sheet title="Settings" onclose={sheet.close}>
  <section class="stack">
    <h3 class="label">Quick play</h3>
    {#each QUICK_PLAY as [name, label, detail] (name)}
      <Switch
        {label}
        {detail}
        bind:on={() => game.view.settings[name], (on) => game.configure({ [name]: on })}
      />
    {/each}
  </section>
  <section class="stack">
    <h3 class="label">Table</h3>
    <Choice
      legend="Theme"
      hideLegend
      options={THEMES}
      bind:value={() => look.theme, (theme) => changeLook({ theme })}
    />
    {#each LOOKS as [name, label, detail] (name)}
      <Switch {label} {detail} bind:on={() => look[name], (on) => changeLook({ [name]: on })} />
    {/each}
  </section>
</Sheet>
