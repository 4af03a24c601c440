import { today } from '../../calendar';
import { causeOf } from '../../errors';
import type { Game } from '../../play/game.svelte';
import { askToKeep } from '../../store/keeping';
import { changeLook } from '../../store/preferences.svelte';
import { counted } from '../../words';
import { inBackground } from '../../workers/background';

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
      const file = await game.history.export();
      if (file.size === 0) throw new Error('there are no games yet');
      const link = document.createElement('a');
      link.href = URL.createObjectURL(file);
      link.download = `accordion-${today()}.jsonl`;
      link.click();
      setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
      changeLook({ reminded: true });
    } catch (error) {
      this.report = { text: `Nothing was exported: ${causeOf(error)}.`, isFault: true };
    }
  }

  async import(game: Game, input: File) {
    [this.progress, this.report] = [0, undefined];
    try {
      const order = { name: 'importHistory', input } as const;
      const done = await inBackground(order, (share) => (this.progress = share));
      const { added, updated, unchanged } = done;
      const rest = [updated && `${updated} updated`, unchanged && `${unchanged} already here`];
      const text = `${[`Added ${counted(added, 'game')}`, ...rest].filter(Boolean).join(', ')}.`;
      this.report = { text, isFault: false };
      this.imports++;
      void askToKeep();
      await game.catchUp();
    } catch (error) {
      this.report = { text: `Nothing was imported: ${causeOf(error)}.`, isFault: true };
    }
    this.progress = undefined;
  }
}

export const transfer = new Transfer();
