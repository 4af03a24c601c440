<!-- @component Some of the session's settings, in its own words. -->
<script lang="ts">
  import { switches, type Switch as Setting } from '../engine/sheets';
  import Switch from '../parts/Switch.svelte';
  import type { Game } from '../play/game.svelte';

  const { game, ids }: { game: Game; ids: Setting['id'][] } = $props();
</script>

{#each switches().filter(({ id }) => ids.includes(id)) as { id, name, about } (id)}
  <Switch
    label={name}
    detail={about}
    bind:on={() => game.view.settings[id], (on) => game.configure({ [id]: on })}
  />
{/each}
