<!-- @component One of a few options, side by side. -->
<script lang="ts" generics="Value extends string">
  interface Props {
    legend: string;
    hideLegend?: boolean;
    options: Record<Value, string>;
    value: Value;
  }
  let { legend, hideLegend, options, value = $bindable() }: Props = $props();
  const name = $props.id();
</script>

<fieldset>
  <legend class={hideLegend ? 'unseen' : 'label'}>{legend}</legend>
  <div>
    {#each Object.entries<string>(options) as [option, label] (option)}
      <label><input type="radio" {name} value={option} bind:group={value} />{label}</label>
    {/each}
  </div>
</fieldset>

<style>
  fieldset {
    min-width: 0;
    padding: 0;
    border: 0;
  }
  legend {
    margin-bottom: 6px;
    padding: 0;
  }
  div {
    display: flex;
    padding: 3px;
    border-radius: 14px;
    background: var(--wash);
  }
  label {
    position: relative;
    display: grid;
    flex: 1 1 auto;
    place-items: center;
    min-height: 38px;
    padding: 0 6px;
    border-radius: 11px;
    color: var(--soft);
    font-size: 0.875rem;
    font-weight: 620;
    white-space: nowrap;
    transition: background-color 0.15s;
  }
  label:has(:checked) {
    border: 0 solid transparent;
    background: var(--raised);
    color: var(--ink);
    box-shadow: 0 1px 4px var(--shadow);
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }
  @media (forced-colors: active) {
    label:has(:checked) {
      border-width: 2px;
    }
  }
</style>
