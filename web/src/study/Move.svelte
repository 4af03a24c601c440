<!-- @component A move as two small cards, or a deal as the card that it turns. -->
<script lang="ts">
  import type { Action, Card } from '../generated';
  import SmallCard from './SmallCard.svelte';

  const { action, dealt }: { action: Action; dealt?: Card | null } = $props();
  const [mover = '', covered] = $derived(action.split('>'));
</script>

{#if covered}
  <SmallCard card={mover} /><span aria-hidden="true">›</span><SmallCard card={covered} />
{:else if dealt}
  <span aria-hidden="true">+</span><SmallCard card={dealt} />
{/if}
