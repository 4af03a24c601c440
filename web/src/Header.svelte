<!-- @component The three tabs, New game, and the sheets that are seldom wanted. -->
<script lang="ts">
  import Chart from 'icon:chart-no-axes-column';
  import Question from 'icon:circle-question-mark';
  import Menu from 'icon:menu';
  import Plus from 'icon:plus';
  import Sliders from 'icon:sliders-horizontal';
  import type { Tab } from './tabs.svelte';
  import { text } from './engine/words';
  import { sheet, type SheetName } from './sheets/open.svelte';

  interface Props {
    subtitle: string;
    tab: Tab;
    /** Whether Daily wears its dot. */
    isDue: boolean;
    onenter: (tab: Tab) => void;
  }
  const { subtitle, tab, isDue, onenter }: Props = $props();

  const TABS = [
    { name: 'play', label: text('page-tab-play') },
    { name: 'learn', label: text('page-tab-learn') },
    { name: 'daily', label: text('page-tab-daily') },
  ] as const;
  const SHEETS = [
    { name: 'results', label: text('page-statistics'), Icon: Chart },
    { name: 'help', label: text('page-help'), Icon: Question },
    { name: 'settings', label: text('page-settings'), Icon: Sliders },
  ] as const;

  let isMenuOpen = $state(false);
  let menuButton: HTMLElement;

  function openSheet(name: SheetName) {
    // The sheet hands the focus back to whatever had it, which must still be on screen.
    if (isMenuOpen) menuButton.focus();
    isMenuOpen = false;
    sheet.open(name);
  }

  /** A key that is not for the menu closes it, and Esc does nothing else. */
  function onkeydowncapture(event: KeyboardEvent) {
    if (!isMenuOpen || ['Tab', 'Shift', 'Enter', ' '].includes(event.key)) return;
    isMenuOpen = false;
    if (event.key !== 'Escape') return;
    event.stopImmediatePropagation();
    menuButton.focus();
  }
</script>

<svelte:window {onkeydowncapture} onpopstate={() => (isMenuOpen = false)} />

<header class={['compact', { bare: !subtitle }]}>
  <img src="./icon.svg" alt="" width="40" height="40" />
  <h1>{text('page-name')}</h1>
  {#if subtitle}<p>{subtitle}</p>{/if}
  <nav>
    {#each TABS as { name, label } (name)}
      <button
        aria-current={name === tab && 'page'}
        title={name === 'daily' && isDue ? text('page-day-due') : undefined}
        onclick={() => onenter(name)}
      >
        {label}
      </button>
    {/each}
  </nav>
  <div class="tools">
    <button
      class="button quiet new"
      aria-label={text('page-new-game')}
      onclick={() => openSheet('games')}
    >
      <Plus /><span>{text('page-new-game')}</span>
    </button>
    <button
      class="button quiet round"
      aria-label={text('page-menu')}
      aria-expanded={isMenuOpen}
      bind:this={menuButton}
      onclick={() => (isMenuOpen = !isMenuOpen)}
    >
      <Menu />
    </button>
    {#if isMenuOpen}
      <!-- It takes the tap that closes the menu, which would otherwise move a card. -->
      <div class="shade" role="presentation" onclick={() => (isMenuOpen = false)}></div>
      <div class="panel">
        {#each SHEETS as { name, label, Icon } (name)}
          <button class="button quiet" onclick={() => openSheet(name)}><Icon />{label}</button>
        {/each}
      </div>
    {/if}
  </div>
</header>

<style>
  header {
    display: grid;
    grid-template:
      'icon name tabs tools' auto 'icon title tabs tools' auto
      / 52px minmax(0, 1fr) auto minmax(0, 1fr);
    align-items: center;
    padding: 16px 72px 8px 28px;
  }
  img {
    grid-area: icon;
  }
  h1 {
    grid-area: name;
    font-size: calc(1.375 * var(--rem));
    letter-spacing: -0.01em;
  }
  .bare h1 {
    grid-row: 1 / 3;
  }
  p {
    grid-area: title;
    padding-right: 8px;
    color: var(--soft);
    font-size: calc(0.8125 * var(--rem));
    line-height: 1.25;
  }
  nav {
    display: flex;
    grid-area: tabs;
  }
  nav button {
    position: relative;
    min-width: 44px;
    height: 44px;
    padding: 0 var(--tab-padding, 20px);
    border-radius: 12px;
    color: var(--soft);
    font: 600 clamp(1em, 4.5vw, 1.125em) var(--serif);
    white-space: nowrap;
  }
  nav button:hover,
  nav [aria-current='page'] {
    color: var(--ink);
  }
  nav [aria-current='page']::after {
    content: '';
    position: absolute;
    inset: auto var(--tab-padding, 20px) 5px;
    border-top: 3px solid var(--accent);
    border-radius: 2px;
  }
  nav [title]::before {
    content: '';
    position: absolute;
    top: 8px;
    right: calc(var(--tab-padding, 20px) - 8px);
    border: 4px solid var(--glow);
    border-radius: 50%;
  }
  .tools {
    position: relative;
    display: flex;
    grid-area: tools;
    justify-self: end;
    margin-right: -52px;
  }
  .shade {
    position: fixed;
    inset: 0;
    z-index: 20;
  }
  .panel {
    position: absolute;
    top: 100%;
    right: 0;
    z-index: 20;
    display: grid;
    width: max-content;
    padding: 6px;
    animation-duration: 0.15s;
  }
  .panel .button {
    justify-content: start;
    gap: 12px;
    padding-right: 28px;
    border-radius: 16px;
  }
  @media (max-width: 760px), (max-height: 500px) {
    header {
      --tab-padding: clamp(6px, 7vw - 18px, 9px);
      grid-template-columns: 0 minmax(0, 1fr) auto auto;
      padding: 4px 4px 0 14px;
    }
    img,
    .new span {
      display: none;
    }
    h1 {
      font-size: calc(1.1875 * var(--rem));
    }
    p {
      font-size: calc(0.75 * var(--rem));
    }
    .tools {
      margin: 0 0 0 8px;
    }
    .tools > .button {
      padding: 0;
      font-size: calc(1.0625 * var(--rem));
    }
  }
  @media (max-width: 520px) and (orientation: portrait) {
    header {
      grid-template: 'icon tabs tools' auto 'title title title' auto / auto minmax(0, 1fr) auto;
      padding: 2px 4px 0 10px;
    }
    img {
      display: block;
      width: 28px;
      height: 28px;
      margin-right: 3px;
    }
    /* The icon stands for the name, which is left for screen readers. */
    h1 {
      position: absolute;
      grid-area: icon;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
    p {
      padding-right: 6px;
      text-align: center;
    }
    .tools {
      margin: 0;
    }
  }
  /* The tabs' names are longer in other languages. */
  @media (max-width: 350px) {
    img {
      display: none;
    }
  }
</style>
