<!-- @component Cards typed, pasted or from a file. They are read as they come, and a slip is marked. -->
<script lang="ts">
  import { onDestroy, onMount } from 'svelte';
  import { text } from '../engine/words';
  import type { Setup } from '../generated';
  import FileButton from '../parts/FileButton.svelte';
  import Prose from '../parts/Prose.svelte';
  import type { Game } from '../play/game.svelte';
  import type { Reading } from '../workers/jobs';
  import { draft, open, read } from './draft.svelte';

  interface Props {
    game: Game;
    onread: (change: Partial<Setup>) => void;
    /** Whether the cards on show are not those of the text. */
    isStale: boolean;
  }
  let { game, onread, isStale = $bindable() }: Props = $props();

  const TYPING_MS = 300;
  /** A longer file is no deck that a person would correct here. */
  const LONGEST_SHOWN = 5000;

  let found: Reading | undefined = $state.raw();
  let latest: Blob | undefined;
  onMount(() => void (draft.cards && type(draft.cards)));
  onDestroy(() => ([latest, isStale] = [undefined, false]));

  /** The text before a slip, the slip, and the rest. */
  const pieces = $derived.by(() => {
    if (found?.kind !== 'fault' || !found.place) return [draft.cards];
    const [[line, column], lines] = [found.place, draft.cards.split('\n')];
    const head = [...(lines[line - 1] ?? '')].slice(0, column - 1).join('');
    const before = [...lines.slice(0, line - 1), head].join('\n');
    const rest = draft.cards.slice(before.length);
    const slip = /^.[^\s,;|"\]]*/u.exec(rest)?.[0] ?? '';
    return [before, slip, rest.slice(slip.length)];
  });

  async function take(file: Blob, waitMs: number) {
    [latest, found, isStale] = [file, undefined, true];
    await new Promise((resolve) => setTimeout(resolve, waitMs));
    const reading = file === latest && file.size > 0 ? await read(file) : undefined;
    if (file !== latest) return;
    [found, isStale] = [reading, reading?.kind === 'fault'];
    if (reading?.kind === 'game') return open(game, reading);
    const { cards = [], rules = null } = reading?.kind === 'cards' ? reading : {};
    if (!isStale) onread({ row: cards, turned: [], buried: [], ...(rules && { rules }) });
    // A file's cards go in the field, so that nothing unseen is left of it.
    const shown = (isStale && reading?.text?.replace(/\r\n?/g, '\n')) || cards.join(' ');
    if (file instanceof File) draft.cards = shown.length > LONGEST_SHOWN ? '' : shown;
  }

  function type(typed: string) {
    draft.cards = typed;
    void take(new Blob([typed.trim() && typed]), TYPING_MS);
  }
</script>

<div class="box">
  <div class="field" aria-hidden="true">
    {pieces[0]}{#if pieces[1]}<mark>{pieces[1]}</mark>{pieces[2]}{/if}&nbsp;
  </div>
  <textarea
    class="field"
    rows="2"
    aria-label={text('page-deck-label')}
    aria-invalid={found?.kind === 'fault'}
    placeholder={text('page-deck-sample')}
    spellcheck="false"
    autocapitalize="off"
    bind:value={() => draft.cards, type}></textarea>
</div>
<p class={found?.kind === 'fault' ? 'fault' : 'aside'} role="status">
  {#if found?.kind === 'fault'}
    <Prose prose={found.prose} />
  {:else if found?.kind === 'cards' && found.skipped}
    {text('page-deck-title', { title: found.skipped })}
  {/if}
</p>
<FileButton label={text('page-deck-file')} onfile={(file) => void take(file, 0)} />

<style>
  /* A field can't mark its own text, so a copy lies behind it. That also gives it its height. */
  .box {
    display: grid;
  }
  .box > * {
    grid-area: 1 / 1;
    box-sizing: border-box;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  div.field {
    color: transparent;
  }
  textarea {
    overflow: hidden;
    background: none;
  }
  mark {
    border-radius: 3px;
    background: color-mix(in srgb, var(--alert) 30%, transparent);
    box-shadow: 0 2px 0 var(--alert);
    color: inherit;
  }
</style>
