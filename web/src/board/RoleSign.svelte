<!-- @component A pile's part in the plan, as a shape. Its size is the font's. -->
<script lang="ts">
  import type { Role } from '../generated';

  const { role }: { role: Role } = $props();

  const SHAPES: Record<Role, string> = {
    sweeper: 'M10 2.8l2.1 4.6 5 .6-3.7 3.4 1 5L10 13.9l-4.4 2.5 1-5L2.9 8l5-.6z',
    behind: 'M0 5l5-5h4L0 9zM0 14L14 0h4L0 18zM3 20L20 3v4L7 20zM12 20l8-8v4l-4 4z',
    stranded: 'M8.4 3.8h3.2l-.5 7.8H8.9zM8.5 13.2h3v3h-3z',
  };
</script>

<svg class={role} viewBox="0 0 20 20" aria-hidden="true">
  <rect width="20" height="20" rx={role === 'behind' ? 0 : 10} />
  <path d={SHAPES[role]} />
</svg>

<style>
  svg {
    display: block;
    width: 1em;
    height: 1em;
  }
  .sweeper {
    fill: var(--card-sweeper);
  }
  .behind {
    fill: #8d9ab5;
  }
  .stranded {
    fill: var(--card-stranded);
  }
  path {
    fill: #fff;
  }
</style>
