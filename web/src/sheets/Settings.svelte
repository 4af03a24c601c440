<script lang="ts">
  import { LANGUAGES } from '../engine/language';
  import { switches } from '../engine/sheets';
  import { text } from '../engine/words';
  import Choice from '../parts/Choice.svelte';
  import { labels } from '../parts/labels';
  import Sheet from '../parts/Sheet.svelte';
  import Switch from '../parts/Switch.svelte';
  import type { Game } from '../play/game.svelte';
  import { changeLook, look } from '../store/preferences.svelte';
  import Language from './Language.svelte';
  import { sheet } from './open.svelte';

  const { game }: { game: Game } = $props();

  const QUICK_PLAY = ['auto_deal', 'auto_move'];
  /** These are switched where they are used. Every other switch of the session's is listed here. */
  const ELSEWHERE = ['show_verdict', 'show_plan'];
  const listed = switches().filter(({ id }) => !ELSEWHERE.includes(id));

  const THEMES = labels({
    auto: 'page-theme-auto',
    light: 'page-theme-light',
    dark: 'page-theme-dark',
  });
  const LOOKS = [
    ['fourColours', text('page-four-colours'), text('page-four-colours-about')],
    ['plainFaces', text('page-plain-faces'), text('page-plain-faces-about')],
    ['oneLine', text('page-one-line'), text('page-one-line-about')],
    ['sound', text('page-sound'), undefined],
  ] as const;
</script>

{#snippet settings(areQuickPlay: boolean)}
  {#each listed.filter(({ id }) => QUICK_PLAY.includes(id) === areQuickPlay) as { id, name, about } (id)}
    <Switch
      label={name}
      detail={about}
      bind:on={() => game.view.settings[id], (on) => game.configure({ [id]: on })}
    />
  {/each}
{/snippet}

<Sheet title={text('page-settings')} onclose={sheet.close}>
  <section class="stack">
    <h3 class="label">{text('page-quick-play')}</h3>
    {@render settings(true)}
  </section>
  <section class="stack">
    <h3 class="label">{text('page-table')}</h3>
    <Choice
      legend={text('page-theme')}
      hideLegend
      options={THEMES}
      bind:value={() => look.theme, (theme) => changeLook({ theme })}
    />
    {@render settings(false)}
    {#each LOOKS as [name, label, detail] (name)}
      <Switch {label} {detail} bind:on={() => look[name], (on) => changeLook({ [name]: on })} />
    {/each}
  </section>
  {#if LANGUAGES.length > 1}<Language isSaving={!game.trouble} />{/if}
</Sheet>
