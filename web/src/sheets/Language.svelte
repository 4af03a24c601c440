<!-- @component The choice of language. Words are everywhere, so a new one reloads the page. -->
<script lang="ts">
  import { downloads } from '../downloads.svelte';
  import { fetchWords, language, LANGUAGES, preferred } from '../engine/language';
  import { text } from '../engine/words';
  import { changeLook, look } from '../store/preferences.svelte';

  /** A reload would lose the choice, and the game with it, while nothing is being saved. */
  const { isSaving }: { isSaving: boolean } = $props();

  let hasFailed = $state(false);

  async function onchange({ currentTarget: list }: { currentTarget: HTMLSelectElement }) {
    const choice = list.value;
    hasFailed = await downloads.announce(fetchWords(preferred(choice))).then(
      () => false,
      () => true,
    );
    if (list.value !== choice) return;
    if (hasFailed) list.value = look.language;
    else changeLook({ language: choice });
    if (!hasFailed && preferred(choice) !== language.code) location.reload();
  }
</script>

<section class="stack">
  <label class="label" for="language">{text('page-language')}</label>
  <select id="language" class="field" value={look.language} disabled={!isSaving} {onchange}>
    <option value="auto">{text('page-language-auto')}</option>
    {#each LANGUAGES as { code, name } (code)}<option value={code} lang={code}>
        {name}
      </option>{/each}
  </select>
  {#if hasFailed}<p class="fault" role="alert">{text('page-not-downloaded')}</p>{/if}
  {#if language.code !== 'en'}<p class="aside">{text('page-translated')}</p>{/if}
</section>

<style>
  select {
    min-height: 44px;
    color: inherit;
    font: inherit;
  }
  option {
    background: var(--panel);
  }
</style>
