<script lang="ts">
  import type { Field, Rules } from '../../generated';
  import Choice from '../../parts/Choice.svelte';

  const { field, onpick }: { field: Field; onpick: (rules: Rules) => void } = $props();
  const { name, about, choices, is_multiple } = $derived(field);

  const options = $derived(Object.fromEntries(choices.map(({ name }, index) => [index, name])));
  const chosen = $derived(String(choices.findIndex((choice) => choice.is_chosen)));

  function pick(index: string) {
    const choice = choices[Number(index)];
    if (choice) onpick(choice.rules);
  }
</script>

<div>
  {#if is_multiple}
    <fieldset>
      <legend class="label">{name}</legend>
      <div class="actions">
        {#each choices as { name, is_chosen, rules } (name)}
          <button
            type="button"
            class="button round"
            aria-pressed={is_chosen}
            onclick={() => onpick(rules)}
          >
            {name}
          </button>
        {/each}
      </div>
    </fieldset>
  {:else}
    <Choice legend={name} {options} bind:value={() => chosen, pick} />
  {/if}
  <p class="aside">{about}</p>
</div>

<style>
  .actions {
    gap: 4px;
  }
  .button {
    border-radius: 12px;
  }
  p {
    margin-top: 4px;
  }
</style>
