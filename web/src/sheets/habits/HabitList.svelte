<!-- @component The habits' questions, each beside its picture, and then the rule for the last piles. -->
<script lang="ts">
  import type { Habits } from '../../generated';
  import Prose from '../../parts/Prose.svelte';
  import Diagram from './Diagram.svelte';

  const { habits }: { habits: Habits } = $props();
</script>

<div>
  <p class="aside">{habits.about}</p>
  <ol class="numbered" aria-label={habits.title}>
    {#each habits.steps as { board, prose }, index (index)}
      <li>
        <p><Prose {prose} /></p>
        <Diagram {board} />
      </li>
    {/each}
  </ol>
</div>

<style>
  .aside {
    margin-bottom: 6px;
  }
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 8px;
    padding-left: 1.375rem;
    border-top: 1px solid var(--line);
    font-size: 0.875rem;
    font-weight: 550;
    line-height: 1.25;
  }
  li p {
    flex: 1 1 7em;
  }
  li:last-child {
    padding-left: 0;
  }
  li:last-child::before {
    content: none;
  }
</style>
