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
  <div class={{ many: Object.keys(options).length > 7 }}>
    {#each Object.entries<string>(options) as [option, label] (option)}
      <label><input type="radio" {name} value={option} bind:group={value} />{label}</label>
    {/each}
  </div>
</fieldset>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    padding: 3px;
    border-radius: 14px;
    background: var(--wash);
  }
  .many {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(2.75rem, 1fr));
  }
  label {
    position: relative;
    display: grid;
    flex: 1 1 auto;
    place-items: center;
    min-width: 44px;
    min-height: 44px;
    padding: 0 4px;
    border-radius: 11px;
    color: var(--soft);
    font-size: 0.875rem;
    font-weight: 620;
    text-align: center;
    overflow-wrap: anywhere;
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
