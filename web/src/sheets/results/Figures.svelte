<script lang="ts">
  import type { Figure } from '../../generated';

  const { figures }: { figures: Figure[] } = $props();
</script>

<dl>
  {#each figures as { label, value } (label)}
    <div>
      <dt>{label}</dt>
      <dd>{value}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    row-gap: 8px;
    text-align: center;
  }
  div {
    display: flex;
    flex: 1 1 0;
    flex-direction: column-reverse;
    justify-content: flex-end;
    padding-inline: 4px;
  }
  div + div {
    border-left: 1px solid var(--line);
  }
  dt {
    color: var(--soft);
    font-size: 0.75rem;
    line-height: 1.2;
  }
  dd {
    font: 600 var(--figure, 1.25rem) / 1.25 var(--serif);
  }
</style>
