<!-- @component The history to and from a file, in the terminal game's format. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { today } from '../../calendar';
  import { causeOf } from '../../errors';
  import FileButton from '../../parts/FileButton.svelte';
  import type { Game } from '../../play/game.svelte';
  import { counted } from '../../words';
  import { inBackground } from '../../workers/background';

  const { game, onimported }: { game: Game; onimported: () => void } = $props();

  let progress: number | undefined = $state();
  let report = $state({ text: '', isFault: false });

  async function exportHistory() {
    try {
      const file = await game.history.export();
      if (file.size === 0) throw new Error('there are no games yet');
      const link = document.createElement('a');
      link.href = URL.createObjectURL(file);
      link.download = `accordion-${today()}.jsonl`;
      link.click();
      setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    } catch (error) {
      report = { text: `Nothing was exported: ${causeOf(error)}.`, isFault: true };
    }
  }

  async function importHistory(input: File) {
    progress = 0;
    report = { text: '', isFault: false };
    try {
      const order = { name: 'importHistory', input } as const;
      const { added, updated, unchanged } = await inBackground(order, (done) => (progress = done));
      const rest = [updated && `${updated} updated`, unchanged && `${unchanged} already here`];
      report.text = `${[`Added ${counted(added, 'game')}`, ...rest].filter(Boolean).join(', ')}.`;
      onimported();
      await game.catchUp();
    } catch (error) {
      report = { text: `Nothing was imported: ${causeOf(error)}.`, isFault: true };
    }
    progress = undefined;
  }
</script>

<div>
  <p class={report.isFault ? 'fault' : 'aside'} role="status">{report.text}</p>
  {#if progress !== undefined}<progress aria-label="Importing" value={progress}></progress>{/if}
  <div class="actions">
    <button class="button" onclick={exportHistory}><Download />Export</button>
    <FileButton label="Import" disabled={progress !== undefined} onfile={importHistory} />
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
