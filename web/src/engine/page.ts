// The session's WebAssembly.
import { retry } from '../downloads.svelte';
import init, * as wasm from '../generated/wasm/page';
import { Records } from './records';

declare global {
  /** The download that the page began before this script arrived. */
  var earlyModule: Promise<Response> | undefined;
}

/** After a failed download it calls `onFailure`, and keeps trying. */
export async function loadEngine(onFailure: () => void) {
  try {
    await init(globalThis.earlyModule && { module_or_path: globalThis.earlyModule });
  } catch (error) {
    // No new download helps a browser that is too old.
    if (error instanceof WebAssembly.CompileError) throw error;
    onFailure();
    await retry(init);
  }
}

export const { caughtUp, isNewer } = wasm;
export const records = new Records({ check: wasm.check, merge: wasm.merge });
