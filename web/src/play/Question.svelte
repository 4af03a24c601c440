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
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 4px 10px;
    font-weight: 550;
    text-align: left;
  }
  p {
    flex: 1 1 9em;
  }
  button {
    max-width: min(100%, 10em);
    padding-inline: 0.8em;
    font-size: 0.9em;
  }
</style>
