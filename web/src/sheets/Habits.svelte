<script lang="ts">
  import { guide } from '../engine/sheets';
  import Sheet from '../parts/Sheet.svelte';
  import type { Game } from '../play/game.svelte';
  import HabitList from './habits/HabitList.svelte';
  import { sheet } from './open.svelte';

  const { game }: { game: Game } = $props();
  const { habits } = $derived(guide(game.view.rules));
</script>

<Sheet title={habits.title} onclose={sheet.close}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <div tabindex="0"><HabitList {habits} /></div>
</Sheet>
