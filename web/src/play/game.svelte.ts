import { pileOf } from '../board/selection';
import { day } from '../daily/day.svelte';
import { Tabs, type Tab } from '../tabs.svelte';
import { DownloadError } from '../downloads.svelte';
import { IS_EMBEDDED } from '../embed/embedded';
import { records } from '../engine/page';
import { Session } from '../engine/session';
import { say, spoken, text, written } from '../engine/words';
import { causeOf } from '../errors';
import type {
  Action,
  Board,
  Command,
  DayChoice,
  DayView,
  Link,
  Prose,
  Query,
  RecordText,
  Settings,
  Update,
  View,
} from '../generated';
import { lazy } from '../lazy.svelte';
import { History } from '../store/history';
import { changeLook, look, storedSettings, storeSettings } from '../store/preferences.svelte';
import { Saves } from '../store/saves';
import { Searches } from '../workers/searches';
import { announce, announceUpdate } from './announcer.svelte';
import { Autoplay } from './autoplay.svelte';
import { sound } from './sound';
import { Stage } from './stage.svelte';

/** Something to tell the player, until they next act. */
export interface Note {
  prose: Prose;
  isRefusal: boolean;
}

function playsCards(command: Command): boolean {
  return (
    command === 'redo' ||
    (typeof command === 'object' && ('play' in command || 'move_pile' in command))
  );
}

/** Whether the session's answer is news that the table does not show. */
function isExplained(command: Command): boolean {
  return command === 'back_to_slip' || (typeof command === 'object' && 'set_up' in command);
}

function asksNeeds(command: Command, board: Board): boolean {
  const isChoice = typeof command === 'object' && 'move_pile' in command;
  return isChoice && pileOf(board, command.move_pile.card)?.targets.length === 0;
}

/** Joins the session to the page, the workers and the stores. */
export class Game {
  view: View;
  note: Note | null = $state.raw(null);
  /** A fault outside the game, such as a broken link. It stays until it is dismissed. */
  warning: string | null = $state(null);
  /** Why nothing is being saved. */
  trouble: string | null = $state(null);
  /** Whether the game ended during this visit, and not before it. */
  hasJustEnded = $state(false);
  /** The link that is still being opened. */
  arrivingLink: Link | undefined = $state();

  readonly stage = new Stage();
  readonly history = new History();
  readonly tabs = new Tabs(
    () => this.view,
    (command) => this.send(command),
  );
  readonly autoplay = new Autoplay(
    () => this.#takeCoachStep(),
    () => this.#apply('cancel'),
  );
  readonly #saves = IS_EMBEDDED
    ? undefined
    : new Saves(this.history, (trouble) => (this.trouble = trouble));
  readonly #searches = new Searches(
    (answer) => this.#apply({ answer }),
    (error) => this.#reportNoAnswer(error),
    () => {
      if (this.note === this.#noAnswer) this.note = null;
      // Any update sends the failed requests again.
      this.refresh();
    },
  );
  readonly #session: Session;
  /** The current game, which waits behind any practice. */
  #record: RecordText | undefined;
  readonly #hasPlayed: boolean;
  #toldDate: string | undefined;
  #linkWarning: string | undefined;
  #noAnswer: Note | null = null;
  #beforeCommand: (() => void) | undefined;
  #areSettingsSound = true;
  /** Whether the table shows what a stuck pile needs. */
  #showsNeeds = false;
  #openQueries = 0;
  #tabOfLink: Tab = 'play';

  constructor() {
    this.#record = this.#saves?.load((error) => {
      this.warning = text('page-last-game-lost', { reason: causeOf(error) });
    });
    this.#hasPlayed = look.taught && !!(this.#record || look.doneDay);
    try {
      this.#session = new Session(storedSettings, this.#record);
    } catch {
      // The settings are damaged, or have a choice that only a later release knows.
      this.#session = new Session({}, this.#record);
      this.#areSettingsSound = false;
    }
    this.view = $state.raw(this.#session.opening.view);
    const recovered = this.#saves?.recover();
    this.#follow(this.#session.opening);
    void recovered?.then(() => Promise.all([this.catchUp(), this.#loadPrevious()]));
  }

  /** Carries out the player's command. Throws if text in it, such as a link, cannot be read. */
  send(command: Command) {
    const { isBehind, isTakingBack } = this.stage;
    const isBlind = (isBehind && playsCards(command)) || (isTakingBack && command === 'undo');
    this.stage.catchUp();
    if (isBlind || (IS_EMBEDDED && command === 'next_game')) return;
    this.#beforeCommand?.();
    this.autoplay.pause();
    if (command !== 'confirm') this.#lookAway();
    const [before, update] = [this.view, this.#session.apply(command)];
    this.note = null;
    this.#showsNeeds = asksNeeds(command, (before.study ?? before).board);
    this.#follow(update, this.#showsNeeds || isExplained(command));
    this.tabs.follow(command, before, update.day);
  }

  /** As `send`, for a form: it gives the reason for a refusal, which the form shows itself. */
  start(command: Command): string | undefined {
    this.send(command);
    const { note } = this;
    if (!note?.isRefusal) return;
    this.note = null;
    return written(note.prose);
  }

  /** Has `listener` called before each command, until the function returned is called. */
  beforeCommand(listener: () => void): () => void {
    this.#beforeCommand = listener;
    return () => (this.#beforeCommand = undefined);
  }

  get record(): RecordText | undefined {
    return this.#record;
  }

  warmUp() {
    if (!IS_EMBEDDED) void this.#searches.warmUp();
  }

  /** Where a move would lead. Nothing changes. */
  preview = (action: Action) => this.#session.preview(action);

  configure(change: Partial<Settings>) {
    this.send({ configure: { ...this.view.settings, ...change } });
    const { settings } = this.view;
    const names = Object.keys(this.#areSettingsSound ? change : settings) as (keyof Settings)[];
    storeSettings(Object.fromEntries(names.map((name) => [name, settings[name]])));
  }

  /** Puts a question about the table, which then stays as it is. With none, takes it back. */
  ask(question: Prose | null) {
    this.#lookAway();
    this.note = null;
    if (!question) return;
    this.#holdStill();
    this.#tell(question, false);
  }

  /** Opens what the page was loaded for. Only a reload has a `tab`. */
  arrive(tab: Tab | undefined, link: Link) {
    day.watch();
    this.tellDate();
    if (!link && tab && tab !== 'play') this.tabs.enter(tab);
    if (!link && !tab && this.#hasPlayed) this.offerToday();
    if (!link) return;
    this.openLink(link);
    this.#tabOfLink = tab ?? 'play';
    this.arrivingLink = link;
    this.#finishArriving();
  }

  /** Whether nothing of today's has been done. */
  get isDue(): boolean {
    return look.doneDay !== day.date;
  }

  /** Shows today, unless it is done or the player is in the middle of something. */
  offerToday() {
    const { touched, outcome, practice, study, waiting } = this.view;
    const isBusy = (touched && !outcome) || practice || study || waiting || IS_EMBEDDED;
    if (this.isDue && !isBusy) this.tabs.enter('daily');
  }

  get isArriving(): boolean {
    return this.arrivingLink !== undefined;
  }

  /** Whether anything has taken the place of the game that the page began with. */
  get isOnLink(): boolean {
    return !!this.view.study || this.view.game !== this.#session.opening.view.game;
  }

  #finishArriving() {
    if (!this.isArriving || this.#openQueries > 0 || this.view.waiting) return;
    this.arrivingLink = undefined;
    if (this.view.practice) this.tabs.name = this.#tabOfLink;
    this.#tabOfLink = 'play';
  }

  tellDate() {
    if (day.date === this.#toldDate) return;
    this.#toldDate = day.date;
    [this.tabs.date, this.note] = [undefined, null];
    this.#apply({ today: day.date });
  }

  openLink(link: Link) {
    try {
      this.send({ open_link: link });
      if (this.view.waiting || this.#openQueries > 0) this.arrivingLink = link;
      if (this.warning === this.#linkWarning) this.warning = null;
    } catch (error) {
      this.warning = this.#linkWarning = causeOf(error);
    }
  }

  /** Every score but that of the game `leftOut` while it is unfinished, if they can be read. */
  async scores(leftOut = ''): Promise<string | undefined> {
    try {
      return await this.history.scores(leftOut);
    } catch (error) {
      this.#saves?.report(error);
    }
  }

  /** A day as Daily shows it, unless its code cannot be fetched. It brings `isDue` up to date. */
  async day(choice: DayChoice = {}): Promise<DayView | undefined> {
    const later = IS_EMBEDDED ? undefined : await lazy.load().catch(() => undefined);
    const view = await later?.dayView((await this.scores()) ?? '', day.date, choice);
    if (view && view.is_due !== this.isDue) changeLook({ doneDay: view.is_due ? '' : day.date });
    return view;
  }

  /** Takes up progress in this game that another tab, or an import, has stored. */
  async catchUp() {
    const record = this.#record;
    if (!record || IS_EMBEDDED) return;
    try {
      const latest = await this.history.latest(record);
      const isUndisturbed = record === this.#record && !this.view.study && !this.view.practice;
      if (isUndisturbed && latest !== records.check(record).text) this.#apply({ resume: latest });
    } catch (error) {
      this.#saves?.report(error);
    }
  }

  /** Lets the session know that another tab, or an import, may have changed the history. */
  refresh() {
    this.#apply('refresh');
  }

  async #loadPrevious() {
    try {
      const record = await this.#saves?.previous();
      if (record) this.#apply({ set_aside: record });
    } catch (error) {
      this.#saves?.report(error);
    }
  }

  async #answer(queries: Query[]) {
    this.#openQueries++;
    const loading = IS_EMBEDDED ? undefined : this.history.load(queries);
    const loaded = await loading?.catch((error) => this.#saves?.report(error));
    this.#openQueries--;
    this.#apply({ loaded: loaded ?? { records: [], scores: '' } });
  }

  #tell(prose: Prose, isRefusal: boolean) {
    this.note = { prose, isRefusal };
    announce(spoken(prose));
  }

  #reportNoAnswer(error: unknown) {
    const isAskedFor = this.view.waiting && !this.isArriving;
    // The page warns of a failed download, and a link or a verdict waits for the next attempt.
    if (error instanceof DownloadError && !isAskedFor) return;
    // What the player asked for must not happen later, when they have moved on.
    this.#holdStill();
    this.#tell(say('page-no-answer', { reason: causeOf(error) }), true);
    this.#noAnswer = this.note;
  }

  /** Takes the marks of a stuck pile, or of a move that was not confirmed, off the table. */
  #lookAway() {
    if (this.#showsNeeds || this.view.question) this.#apply('cancel');
    this.#showsNeeds = false;
  }

  /** Stops whatever would change the table unbidden. */
  #holdStill() {
    this.autoplay.pause();
    if (this.view.waiting) this.#apply('cancel');
  }

  #takeCoachStep() {
    this.#beforeCommand?.();
    this.stage.catchUp();
    this.#apply('coach_step');
  }

  #apply(command: Command) {
    const [before, update] = [this.view, this.#session.apply(command)];
    this.#follow(update);
    this.tabs.follow(command, before, update.day);
  }

  /** With `isInformation`, the update's words are shown, and not as a fault. */
  #follow(update: Update, isInformation = false) {
    const { view, save, records, revealed, lookup, queries, steps, prose, refused } = update;
    this.#record = save ?? this.#record;
    if (save) void this.#saves?.save(save, true);
    for (const record of records) void this.#saves?.save(record, false);
    if (queries.length > 0) void this.#answer(queries);
    if (revealed) this.#saves?.noteRevealed(revealed);
    if (view.previous !== this.view.previous) this.#saves?.keepPrevious(view.previous);
    if (lookup && !IS_EMBEDDED) {
      this.history
        .lookUp(lookup)
        .then((found) => this.#apply({ looked_up: found }))
        .catch((error) => this.#saves?.report(error));
    }
    const before = this.view;
    this.view = view;
    // Another tab may have gone on with the game while it waited.
    if (before.practice && !view.practice) void this.catchUp();
    const hasMoved = steps.length > 0 || !!before.guard?.is_checking;
    this.hasJustEnded = !!view.outcome && !view.study && (this.hasJustEnded || hasMoved);
    this.stage.show(update);
    this.#searches.follow(update);
    this.autoplay.follow(update, view.game !== before.game);

    announceUpdate(update, before);
    const isAwaitedNews =
      before.waiting && !view.hint && !view.practice && view.game === before.game;
    // A stop and a question have their own places, and last longer than a note.
    const isStop =
      view.game === before.game && (view.guard?.stops ?? 0) > (before.guard?.stops ?? Infinity);
    const isRefusal = refused && !this.#showsNeeds;
    if (isRefusal) sound.refusal();
    if (steps.length > 0 || isStop || view.question) this.note = null;
    else if (prose.length > 0 && (refused || isInformation || isAwaitedNews))
      this.note = { prose, isRefusal };
    this.#finishArriving();
  }
}
