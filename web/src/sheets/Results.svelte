<script lang="ts">
  import Choice from '../parts/Choice.svelte';
  import Sheet from '../parts/Sheet.svelte';
  import type { Game } from '../play/game.svelte';
  import { sheet } from './open.svelte';
  import Overview from './results/Overview.svelte';
  import PastGames from './results/PastGames.svelte';
  import Transfer from './results/Transfer.svelte';
  import { transfer } from './results/transfer.svelte';

  const { game }: { game: Game } = $props();

  const PAGES = { overview: 'Overview', games: 'Past games' };
  let page: keyof typeof PAGES = $state('overview');
</script>

<Sheet title="Statistics" onclose={sheet.close} isTall isWide>
  <Choice legend="Page" hideLegend options={PAGES} bind:value={page} />
  {#key transfer.imports}
    {#if page === 'overview'}<Overview {game} />{:else}<PastGames {game} />{/if}
  {/key}
  {#snippet footer()}<Transfer {game} />{/snippet}
</Sheet>
