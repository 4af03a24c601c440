export type SheetName = 'games' | 'daily' | 'results' | 'help' | 'settings' | 'tools';

/** Which sheet is in front of the table. */
class OpenSheet {
  name: SheetName | null = $state(null);
  open = (name: SheetName) => (this.name = name);
  close = () => (this.name = null);
}

export const sheet = new OpenSheet();
