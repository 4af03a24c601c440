<!-- @component A move that waits for a second act, which no further tap on the table can be. -->
<script lang="ts">
  import type { Question } from '../generated';
  import Prose from '../parts/Prose.svelte';
  import type { Game } from './game.svelte';

  const { game, question }: { game: Game; question: Question } = $props();
</script>

<div class="question">
  <p><Prose prose={question.prose} /></p>
  <button class="button" onclick={() => game.send('confirm')}>{question.label}</button>
</div>

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 10px;
    font-weight: 550;
    text-align: left;
  }
  button {
    flex: none;
    max-width: 45%;
    padding-inline: 0.8em;
    font-size: 0.9em;
  }
</style>
