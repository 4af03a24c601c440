import { tick } from 'svelte';

export type SheetName = 'games' | 'results' | 'help' | 'habits' | 'settings' | 'tools' | 'lines';

/** Which sheet is in front of the table. */
class OpenSheet {
  name: SheetName | null = $state(null);
  open = (name: SheetName) => (this.name = name);
  close = () => (this.name = null);

  /** Closes the sheet to get on with the game, so that Space does not press its button again. */
  leave() {
    this.close();
    void tick().then(() => {
      const focused = document.activeElement;
      if (focused instanceof HTMLElement && focused.matches('button:not([data-card])'))
        focused.blur();
    });
  }
}

export const sheet = new OpenSheet();
