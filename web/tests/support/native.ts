// What native code says. `cargo xtask ci` writes the answers and builds the terminal game.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const native: {
  signature: string;
  deals: Record<string, string[]>;
  daily: Record<string, string>;
} = JSON.parse(readFileSync(new URL('../../src/generated/native.json', import.meta.url), 'utf8'));

const BINARY =
  process.env.ACCORDION_BIN ??
  fileURLToPath(new URL('../../../target/debug/accordion', import.meta.url));

/** Runs the terminal game with its data in `home`, and gives what it prints. */
export function accordion(home: string, words: string[], input = ''): string {
  const env = { ...process.env, ACCORDION_HOME: home };
  return execFileSync(BINARY, words, { env, input, encoding: 'utf8', stdio: 'pipe' });
}
