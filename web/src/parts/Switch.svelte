<script lang="ts">
  let {
    label,
    detail,
    disabled,
    on = $bindable(),
  }: { label: string; detail?: string; disabled?: boolean; on: boolean } = $props();
</script>

<label>
  <span>
    <strong>{label}</strong>
    {#if detail}<span class="aside">{detail}</span>{/if}
  </span>
  <input type="checkbox" role="switch" {disabled} bind:checked={on} />
</label>

<style>
  label {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 16px;
    min-height: 44px;
    cursor: pointer;
  }
  span {
    display: grid;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
  strong {
    font-weight: 600;
  }
  input {
    flex: none;
    width: 46px;
    height: 28px;
    padding: 3px;
    border-radius: 14px;
    background: var(--line-strong);
    appearance: none;
    cursor: inherit;
    transition: background-color 0.2s;
  }
  input::before {
    content: '';
    display: block;
    width: 22px;
    height: 22px;
    border: 1px solid transparent;
    box-sizing: border-box;
    border-radius: 50%;
    background: #fff;
    box-shadow: 0 1px 3px #0004;
    transition: translate 0.2s var(--ease);
  }
  input:disabled {
    opacity: 0.4;
  }
  input:checked {
    background: var(--accent);
  }
  input:checked::before {
    translate: 18px;
  }
</style>
