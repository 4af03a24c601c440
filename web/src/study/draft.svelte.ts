import { causeOf } from '../errors';
import type { Link, Prose } from '../generated';
import type { Game } from '../play/game.svelte';
import { inBackground } from '../workers/background';
import type { Reading } from '../workers/jobs';

/** What is being typed for the board. That is slow work, so it outlives the screen that shows it. */
export const draft = $state({ cards: '', moves: '', isHonest: false });

/** Reads cards or a game; or, for the board with the link `here`, moves or a game. */
export async function read(file: Blob, here?: Link): Promise<Reading & { text?: string }> {
  try {
    return await inBackground({ name: 'read', input: { file, here } });
  } catch (error) {
    return { kind: 'fault', prose: [causeOf(error)], place: null };
  }
}

/** Opens a game that was read, and says what is wrong with any win that it claims. */
export function open(game: Game, { link, doubt }: { link: Link; doubt: Prose | null }) {
  game.openLink(link);
  if (doubt && !game.note) game.ask(doubt);
}
