<script lang="ts">
  import { text } from '../engine/words';
  import Choice from '../parts/Choice.svelte';
  import { labels } from '../parts/labels';
  import Sheet from '../parts/Sheet.svelte';
  import type { Game } from '../play/game.svelte';
  import { sheet } from './open.svelte';
  import Overview from './results/Overview.svelte';
  import PastGames from './results/PastGames.svelte';
  import Transfer from './results/Transfer.svelte';
  import { transfer } from './results/transfer.svelte';

  const { game }: { game: Game } = $props();

  const PAGES = labels({ overview: 'page-overview', games: 'page-past-games' });
  let page: keyof typeof PAGES = $state('overview');
</script>

<Sheet title={text('page-statistics')} onclose={sheet.close} isTall isWide>
  <Choice legend={text('page-tabs')} hideLegend options={PAGES} bind:value={page} />
  {#key transfer.imports}
    {#if page === 'overview'}<Overview {game} />{:else}<PastGames {game} />{/if}
  {/key}
  {#snippet footer()}<Transfer {game} />{/snippet}
</Sheet>
