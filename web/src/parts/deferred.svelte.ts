import { untrack } from 'svelte';

/** Follows a value one task behind, which splits what a slow phone can't do within 50 ms. */
export function deferred<Value>(latest: () => Value): () => Value {
  let value = $state.raw(untrack(latest));
  $effect(() => {
    const next = latest();
    const timer = setTimeout(() => (value = next));
    return () => clearTimeout(timer);
  });
  return () => value;
}
