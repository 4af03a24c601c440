<!-- @component The plain games, and behind one more choice the relatives and the house rules. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { text } from '../../engine/words';
  import type { Rules, RulesForm } from '../../generated';
  import Choice from '../../parts/Choice.svelte';
  import Prose from '../../parts/Prose.svelte';
  import HouseRule from './HouseRule.svelte';

  const { form, onpick }: { form: RulesForm; onpick: (rules: Rules) => void } = $props();
  const group = $props.id();

  // House rules can lead through a plain game, which must not close them.
  let wasMoreChosen = $state(untrack(() => !form.is_plain));
  const hasMore = $derived(wasMoreChosen || !form.is_plain);
  const variant = $derived(form.variants.find((variant) => variant.is_chosen));
  let areHouseRulesChosen = $state(
    untrack(() => !form.is_plain && !form.relatives.some((relative) => relative.is_chosen)),
  );
  const hasHouseRules = $derived(areHouseRulesChosen || !form.relatives.some((it) => it.is_chosen));
  /** The plain game that More games was opened from, which house rules then start from. */
  let plain: Rules | undefined;

  const MORE = text('page-more-games');
  const options = $derived(
    Object.fromEntries([...form.variants.map(({ name }) => [name, name]), [MORE, MORE]]),
  );

  function pickGame(name: string) {
    const picked = form.variants.find((variant) => variant.name === name);
    wasMoreChosen = !picked;
    plain = variant?.rules;
    pick((picked ?? form.relatives[0])?.rules, false);
  }

  function pick(rules: Rules | undefined, areHouseRules: boolean) {
    areHouseRulesChosen = areHouseRules;
    if (rules) onpick(rules);
  }
</script>

{#snippet game(index: number, name: string, about: string, checked: boolean, onchange: () => void)}
  <label>
    <input
      type="radio"
      name={group}
      {checked}
      aria-label={name}
      aria-describedby="{group}-{index}"
      {onchange}
    />
    <strong>{name}</strong>
    <span class="aside" id="{group}-{index}">{about}</span>
  </label>
{/snippet}

<div class="stack">
  <Choice
    legend={text('page-rules')}
    {options}
    bind:value={() => (hasMore ? MORE : (variant?.name ?? MORE)), pickGame}
  />
  {#if hasMore}
    <fieldset class="relatives">
      <legend class="unseen">{text('page-relatives')}</legend>
      {#each form.relatives as { name, about, is_chosen, rules }, index (name)}
        {@render game(index, name, about, is_chosen && !hasHouseRules, () => pick(rules, false))}
      {/each}
      {@render game(
        -1,
        text('page-house-rules'),
        text('page-house-rules-about'),
        hasHouseRules,
        () => pick(plain, true),
      )}
    </fieldset>
    {#if hasHouseRules}
      <div class="stack fields">
        {#each form.house_rules as field (field.name)}
          <HouseRule {field} onpick={(rules) => pick(rules, true)} />
        {/each}
      </div>
    {/if}
    <p class="aside summary" aria-live="polite">
      <strong>{form.title}</strong><Prose prose={form.prose} />
    </p>
  {:else}
    <p class="aside roomy">{variant?.about}</p>
  {/if}
</div>

<style>
  .stack {
    align-content: start;
  }
  .roomy {
    min-height: 2.8em;
  }
  label {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 0 10px;
    padding: 6px 10px;
    border-radius: 12px;
    line-height: 1.3;
    cursor: pointer;
  }
  label:has(:checked) {
    background: var(--wash);
  }
  input {
    grid-row: span 2;
    width: 18px;
    height: 18px;
    accent-color: var(--accent);
  }
  strong {
    color: var(--ink);
    font-weight: 620;
  }
  .fields {
    gap: 14px;
    padding-block: 4px;
  }
  .summary {
    padding: 10px 14px;
    border: 1px solid var(--line);
    border-radius: 14px;
  }
  .summary strong {
    display: block;
  }
</style>
