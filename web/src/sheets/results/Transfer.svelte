<!-- @component The history to and from a file, in the terminal game's format. -->
<script lang="ts">
  import Download from 'icon:download';
  import { text } from '../../engine/words';
  import FileButton from '../../parts/FileButton.svelte';
  import type { Game } from '../../play/game.svelte';
  import { transfer } from './transfer.svelte';

  const { game }: { game: Game } = $props();
  const { progress, report } = $derived(transfer);

  $effect(() => transfer.watch());
</script>

<div>
  <p class={report?.isFault ? 'fault' : 'aside'} role="status">{report?.text}</p>
  {#if progress !== undefined}<progress aria-label={text('page-importing')} value={progress}
    ></progress>{/if}
  <div class="actions">
    <button class="button" onclick={() => transfer.export(game)}>
      <Download />{text('page-export')}
    </button>
    <FileButton
      label={text('page-import')}
      disabled={progress !== undefined}
      onfile={(file) => transfer.import(game, file)}
    />
  </div>
</div>

<style>
  p:not(:empty),
  progress {
    display: block;
    width: 100%;
    margin-bottom: 10px;
    accent-color: var(--accent);
  }
</style>
