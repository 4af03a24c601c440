<!-- @component A pile's part in the plan, as a shape. Its size is the font's. -->
<script lang="ts">
  import type { Role } from '../generated';
  import { ROLE_SHAPES } from './roles';

  const { role }: { role: Role } = $props();
</script>

<svg class={role} viewBox="0 0 20 20" aria-hidden="true">
  <rect width="20" height="20" rx={role === 'behind' ? 0 : 10} />
  <path d={ROLE_SHAPES[role]} />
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
