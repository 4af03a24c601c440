<!-- @component A kind of mark, as a shape. Its size is the font's. -->
<script lang="ts">
  import type { MarkKind } from '../generated';
  import { LOOKS } from './marks';

  const { kind }: { kind: MarkKind } = $props();
  const { colour, sign } = $derived(LOOKS[kind]);
  const HATCHING = 'M0 5l5-5h4L0 9zM0 14L14 0h4L0 18zM3 20L20 3v4L7 20zM12 20l8-8v4l-4 4z';
</script>

<svg viewBox="0 0 20 20" width="1em" height="1em" style:flex="none" aria-hidden="true">
  <rect width="20" height="20" rx={sign ? 10 : 0} fill={sign ? `var(--${colour})` : '#8d9ab5'} />
  <path d={sign ?? HATCHING} fill="#fff" />
</svg>
