<!-- @component 
  After a game, asks the browser to keep the history, and if it won't, says so once. It also
  reports an export or an import that no sheet is open to report.
 -->
<script lang="ts">
  import { text } from '../engine/words';
  import Banner from '../parts/Banner.svelte';
  import { transfer } from '../sheets/results/transfer.svelte';
  import { askToKeep } from '../store/keeping';
  import { changeLook, look } from '../store/preferences.svelte';
  import type { Game } from './game.svelte';

  const { game }: { game: Game } = $props();

  const GAMES_WORTH_KEEPING = 10;
  let isShown = $state(false);

  async function remind() {
    if ((await askToKeep()) || look.reminded) return;
    const games = await game.history.page(GAMES_WORTH_KEEPING).catch(() => []);
    if (games.length < GAMES_WORTH_KEEPING || !game.hasJustEnded) return;
    isShown = true;
    changeLook({ reminded: true });
  }

  $effect(() => {
    if (game.hasJustEnded) void remind();
  });

  function save() {
    isShown = false;
    void transfer.export(game);
  }
</script>

{#if transfer.unseen}<Banner {...transfer.unseen} ondismiss={() => transfer.dismiss()} />{/if}
{#if isShown}
  <Banner text={text('page-reminder')} isFault={false} ondismiss={() => (isShown = false)}>
    <button class="button small" onclick={save}>{text('page-export')}</button>
  </Banner>
{/if}
