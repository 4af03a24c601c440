import { IS_EMBEDDED } from './embed/embedded';
import type { CalendarDate, Command, View } from './generated';

export type Tab = 'play' | 'learn' | 'daily';

const LEADING_TO_THE_TABLE = ['new_game', 'resume', 'study', 'set_up', 'open_link'];

/** Which of the three tabs is open. Practice lies over the tab that started it. */
export class Tabs {
  name: Tab = $state('play');
  /** The day that Daily shows, if one has been asked for. */
  date: CalendarDate | undefined = $state();

  constructor(
    private readonly view: () => View,
    private readonly send: (command: Command) => void,
  ) {}

  /** Closes whatever is in the way. */
  enter(name: Tab) {
    if (this.view().practice) this.send({ practise: 'leave' });
    if (this.view().study) this.send('study_close');
    if (name === 'learn') this.send({ learn: 'menu' });
    else if (this.name === 'learn') this.send({ learn: 'close' });
    this.name = name;
  }

  /** Goes back from practice to where it was started. */
  leavePractice() {
    if (this.view().practice?.kind === 'mistake') this.send({ practise: 'leave' });
    else this.enter(this.name);
  }

  /** Goes to the day or the table to which a command, or the end of some practice, has led. */
  follow(command: Command, before: View, day: CalendarDate | null) {
    const { course, practice } = this.view();
    const leadsThere =
      typeof command === 'object' && LEADING_TO_THE_TABLE.some((name) => name in command);
    const hasRunOut = (before.course || before.practice) && !course && !practice;
    if (day && !IS_EMBEDDED) [this.name, this.date] = ['daily', day];
    else if (leadsThere || hasRunOut) this.name = 'play';
  }
}
