<!-- @component The card that must end on top, and where it is now. -->
<script lang="ts">
  import Crown from 'icon:crown';
  import type { LastCard } from '../generated';
  import Prose from '../parts/Prose.svelte';

  const { last }: { last: LastCard } = $props();
</script>

<p class={{ lost: last.state === 'buried' }} data-last-card={last.card}>
  <span class="crown"><Crown /></span>
  <span><Prose prose={last.prose} /></span>
</p>

<style>
  p {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    padding-bottom: 6px;
    color: var(--soft);
    font-size: calc(0.8125 * var(--rem));
    font-weight: 600;
  }
  .lost {
    color: var(--alert);
  }
  .crown {
    display: grid;
    flex: none;
    place-items: center;
    width: 2.3em;
    height: 1.6em;
    border-radius: 1em;
    background: var(--card-last);
    color: #fff;
    font-size: 0.75em;
  }
  .crown :global(svg) {
    fill: currentColor;
  }
  @media (min-width: 700px) and (min-height: 700px) {
    p {
      font-size: var(--rem);
    }
  }
</style>
