<script lang="ts">
  interface Bar {
    value: number;
    label?: string;
    isGood: boolean;
  }
  const { title, description, bars }: { title: string; description: string; bars: Bar[] } =
    $props();
  const most = $derived(Math.max(1, ...bars.map((bar) => bar.value)));
  const hasRoom = $derived(bars.length <= 20 && most < 100);
</script>

<figure>
  <figcaption class="label">{title}</figcaption>
  <div class="bars" role="img" aria-label={description}>
    {#each bars as { value, label, isGood }, index (index)}
      <div class={['bar', { good: isGood }]} style:--share={value / most} title={String(value)}>
        {#if value > 0 && (hasRoom || value === most)}<span class="value">{value}</span>{/if}
        {#if label}<span class="under">{label}</span>{/if}
      </div>
    {/each}
  </div>
</figure>

<style>
  .bars {
    display: flex;
    align-items: end;
    gap: 2px;
    height: 88px;
    margin: 22px 0 18px;
  }
  .bar {
    position: relative;
    flex: 1;
    max-width: 36px;
    height: max(2px, var(--share) * 100%);
    border-radius: 4px 4px 1px 1px;
    background: var(--line-strong);
  }
  .good {
    background: var(--accent);
  }
  span {
    position: absolute;
    left: 50%;
    translate: -50%;
    color: var(--soft);
    font-size: 0.6875rem;
  }
  .value {
    bottom: 100%;
    color: var(--ink);
    font-weight: 620;
  }
  .under {
    top: calc(100% + 2px);
  }
</style>
