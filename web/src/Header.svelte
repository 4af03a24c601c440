<script lang="ts">
  import Calendar from '@lucide/svelte/icons/calendar-days';
  import Chart from '@lucide/svelte/icons/chart-no-axes-column';
  import Question from '@lucide/svelte/icons/circle-question-mark';
  import Plus from '@lucide/svelte/icons/plus';
  import Sliders from '@lucide/svelte/icons/sliders-horizontal';
  import { text } from './engine/words';
  import { sheet } from './sheets/open.svelte';

  const { subtitle }: { subtitle: string } = $props();

  const PAGES = [
    { name: 'games', label: text('page-new-game'), Icon: Plus },
    { name: 'daily', label: text('page-daily'), Icon: Calendar },
    { name: 'results', label: text('page-statistics'), Icon: Chart },
    { name: 'help', label: text('page-help'), Icon: Question },
    { name: 'settings', label: text('page-settings'), Icon: Sliders },
  ] as const;
</script>

<header>
  <img src="./icon.svg" alt="" width="40" height="40" />
  <hgroup>
    <h1>{text('page-name')}</h1>
    <p>{subtitle}</p>
  </hgroup>
  <nav>
    {#each PAGES as { name, label, Icon } (name)}
      <button class="button quiet {name}" aria-label={label} onclick={() => sheet.open(name)}>
        <Icon /><span>{label}</span>
      </button>
    {/each}
  </nav>
</header>

<style>
  header {
    display: flex;
    align-items: center;
    gap: 12px;
    padding: 18px 20px 8px 28px;
  }
  hgroup {
    flex: 1;
    min-width: 0;
  }
  h1 {
    font-size: 1.375rem;
    letter-spacing: -0.01em;
  }
  p {
    overflow: hidden;
    color: var(--soft);
    font-size: 0.8125rem;
    line-height: 1.25;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  nav {
    display: flex;
  }
  @media (max-width: 880px), (max-height: 500px) {
    nav .button {
      min-width: 42px;
      padding: 0;
      font-size: 1.0625rem;
    }
    nav span {
      display: none;
    }
  }
  @media (max-width: 520px), (max-height: 500px) {
    header {
      gap: 0;
      padding: 5px 4px 0 14px;
    }
    img {
      display: none;
    }
    h1 {
      font-size: 1.1875rem;
    }
    p {
      display: -webkit-box;
      font-size: 0.75rem;
      white-space: normal;
      -webkit-box-orient: vertical;
      -webkit-line-clamp: 2;
      line-clamp: 2;
    }
  }
  @media (max-width: 410px) {
    .daily {
      display: none;
    }
  }
</style>
