import { downloads } from './downloads.svelte';

type Later = typeof import('./later');

let failures = 0;

/** Chrome remembers a failed import for as long as the page lives, so a retry has a new address. */
function importLater(): Promise<Later> {
  const address = document.querySelector<HTMLLinkElement>('link[rel="later"]')?.href;
  const script = failures ? import(/* @vite-ignore */ `${address}?${failures}`) : import('./later');
  return script.catch((error) => {
    failures++;
    throw error;
  });
}

/** Fetches `later.ts`, and the WebAssembly that it calls, on first use. */
class Lazy {
  screens: Later | undefined = $state.raw();

  async load(): Promise<Later> {
    return this.screens ?? downloads.wait(this.#fetch(), this.#fetch);
  }

  readonly #fetch = async () => {
    const screens = await importLater();
    await screens.loadModule();
    return (this.screens = screens);
  };
}

export const lazy = new Lazy();
