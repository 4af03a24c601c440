<script lang="ts">
  import { LANGUAGES } from '../engine/language';
  import { text } from '../engine/words';
  import Choice from '../parts/Choice.svelte';
  import { labels } from '../parts/labels';
  import Sheet from '../parts/Sheet.svelte';
  import Switch from '../parts/Switch.svelte';
  import type { Game } from '../play/game.svelte';
  import { changeLook, look } from '../store/preferences.svelte';
  import Language from './Language.svelte';
  import { sheet } from './open.svelte';
  import Switches from './Switches.svelte';

  const { game }: { game: Game } = $props();

  const THEMES = labels({
    auto: 'page-theme-auto',
    light: 'page-theme-light',
    dark: 'page-theme-dark',
  });
  const LOOKS = [
    ['fourColours', text('page-four-colours'), text('page-four-colours-about')],
    ['plainFaces', text('page-plain-faces'), text('page-plain-faces-about')],
    ['sound', text('page-sound'), undefined],
  ] as const;
</script>

<Sheet title={text('page-settings')} onclose={sheet.close}>
  <section class="stack">
    <h3 class="label">{text('page-quick-play')}</h3>
    <Switches {game} ids={['auto_deal', 'auto_move']} />
  </section>
  <section class="stack">
    <h3 class="label">{text('page-table')}</h3>
    <Choice
      legend={text('page-theme')}
      hideLegend
      options={THEMES}
      bind:value={() => look.theme, (theme) => changeLook({ theme })}
    />
    <Switches {game} ids={['hide_arrows', 'show_tally']} />
    {#each LOOKS as [name, label, detail] (name)}
      <Switch {label} {detail} bind:on={() => look[name], (on) => changeLook({ [name]: on })} />
    {/each}
  </section>
  {#if LANGUAGES.length > 1}<Language isSaving={!game.trouble} />{/if}
</Sheet>
