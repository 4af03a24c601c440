<!-- @component The board's lines, and the ways in and out for moves. -->
<script lang="ts">
  import { listed } from '../engine/sheets';
  import { text } from '../engine/words';
  import type { Command, Prose as Words } from '../generated';
  import CopyButton from '../parts/CopyButton.svelte';
  import FileButton from '../parts/FileButton.svelte';
  import Prose from '../parts/Prose.svelte';
  import Sheet from '../parts/Sheet.svelte';
  import type { Game } from '../play/game.svelte';
  import { draft, open, read } from '../study/draft.svelte';
  import Key from '../study/Key.svelte';
  import { sheet } from './open.svelte';

  const { game }: { game: Game } = $props();
  const study = $derived(game.view.study);

  let fault: Words = $state([]);

  function send(command: Command) {
    sheet.leave();
    game.send(command);
  }

  async function take(file: Blob) {
    const reading = await read(file, study?.link);
    if (reading.kind === 'fault') fault = reading.prose;
    if (reading.kind !== 'game' || sheet.name !== 'lines') return;
    sheet.leave();
    open(game, reading);
    if (!game.note?.isRefusal) draft.moves = '';
  }
</script>

<Sheet title={text('page-lines')} onclose={sheet.close}>
  {#if study}
    {#if study.lines.length > 0}
      <section class="stack">
        <h3 class="label">{text('page-lines-tried')}</h3>
        <ol>
          {#each study.lines as { name, is_shown }, place (place)}
            <li>
              <button aria-current={is_shown} onclick={() => send({ study_line: place })}>
                {name}
              </button>
            </li>
          {/each}
        </ol>
      </section>
    {/if}
    <div class="actions">
      {#if study.can_forget}
        <button class="button" onclick={() => send('study_forget')}>
          {text('page-forget-line')}
        </button>
      {/if}
      {#if study.play}<button class="button" onclick={() => send('study_play')}>
          {study.play}
        </button>{/if}
      <CopyButton
        label={text('page-copy-moves')}
        fragment={study.link}
        copied={listed(study.link)}
      />
      <CopyButton label={text('page-copy-replay')} fragment={study.link} />
    </div>
    <section class="stack">
      <h3 class="label">{text('page-paste-moves')}</h3>
      <textarea
        class="field"
        rows="2"
        aria-label={text('page-paste-moves')}
        placeholder="1. 6♥ → 6♠  2. 7s3"
        spellcheck="false"
        autocapitalize="off"
        oninput={() => (fault = [])}
        bind:value={draft.moves}></textarea>
      {#if fault.length > 0}<p class="fault" role="alert"><Prose prose={fault} /></p>{/if}
      <div class="actions">
        <button
          class="button primary"
          disabled={!draft.moves.trim()}
          onclick={() => take(new Blob([draft.moves]))}
        >
          {text('page-play-pasted')}
        </button>
        <FileButton label={text('page-deck-file')} onfile={(file) => void take(file)} />
      </div>
    </section>
    {#if study.review}<Key review={study.review} />{/if}
  {/if}
</Sheet>

<style>
  ol {
    max-height: 40dvh;
    overflow-y: auto;
  }
  li button {
    width: 100%;
    min-height: 44px;
    padding: 4px 12px;
    border-radius: 12px;
    font-size: 0.9375rem;
    text-align: left;
    outline-offset: -3px;
  }
  [aria-current='true'] {
    background: var(--wash);
    font-weight: 650;
  }
</style>
