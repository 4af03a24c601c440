import { today } from '../../calendar';
import { text } from '../../engine/words';
import { download } from '../../parts/download';
import type { Game } from '../../play/game.svelte';
import { askToKeep } from '../../store/keeping';
import { changeLook } from '../../store/preferences.svelte';
import { troubleWith } from '../../store/saves';
import { inBackground } from '../../workers/background';

const NAMED_GAMES = 10;

interface Report {
  text: string;
  isFault: boolean;
}

/** The history to and from a file. An import goes on, and reports, after its sheet is closed. */
class Transfer {
  /** The share of an import that is done, while one runs. */
  progress: number | undefined = $state();
  report: Report | undefined = $state.raw();
  /** How many imports have succeeded. */
  imports = $state(0);
  #isWatched = $state(false);

  /** The report, if there is no sheet open to show it. */
  get unseen(): Report | undefined {
    return this.#isWatched ? undefined : this.report;
  }

  /** Says that a sheet is showing the report, until the function returned is called. */
  watch(): () => void {
    this.#isWatched = true;
    return () => {
      this.#isWatched = false;
      this.dismiss();
    };
  }

  dismiss() {
    this.report = undefined;
  }

  async export(game: Game) {
    try {
      const { file, damaged } = await game.history.export();
      this.report = undefined;
      if (damaged.length > 0) {
        const ids = { series: damaged.slice(0, NAMED_GAMES) };
        this.#fail(text('export-left-out', { games: damaged.length, ids }));
      } else if (file.size === 0) this.#fail(text('page-nothing-to-export'));
      if (file.size === 0) return;
      download(file, `accordion-${today()}.jsonl`);
      changeLook({ reminded: true });
    } catch (error) {
      this.#fail(text('page-not-exported', { reason: troubleWith(error) }));
    }
  }

  async import(game: Game, input: File) {
    [this.progress, this.report] = [0, undefined];
    try {
      const order = { name: 'importHistory', input } as const;
      const done = await inBackground(order, (share) => (this.progress = share));
      const { added: games, ...others } = done;
      this.report = { text: text('imported', { games, ...others }), isFault: false };
      this.imports++;
      void askToKeep();
      game.refresh();
      void game.day();
      await game.catchUp();
    } catch (error) {
      this.#fail(text('page-not-imported', { reason: troubleWith(error) }));
    }
    this.progress = undefined;
  }

  #fail(text: string) {
    this.report = { text, isFault: true };
  }
}

export const transfer = new Transfer();
