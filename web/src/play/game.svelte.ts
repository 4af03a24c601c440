import { today } from '../calendar';
import { records, Session, statistics } from '../engine/page';
import { causeOf, explained } from '../errors';
import type { Command, RecordText, Settings, Statistics, Update, View } from '../generated';
import { History } from '../store/history';
import { storedSettings, storeSettings } from '../store/preferences.svelte';
import { Saves } from '../store/saves';
import { Searches } from '../workers/searches';
import { announce, announceUpdate } from './announcer.svelte';
import { Autoplay } from './autoplay.svelte';
import { sound } from './sound';
import { Stage } from './stage.svelte';

/** Something to tell the player, until they next act. */
export interface Note {
  text: string;
  isRefusal: boolean;
}

function playsCards(command: Command): boolean {
  return command === 'redo' || (typeof command === 'object' && 'play' in command);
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

  readonly stage = new Stage();
  readonly history = new History();
  readonly autoplay = new Autoplay(() => this.#takeCoachStep());
  readonly #saves = new Saves(this.history, (trouble) => (this.trouble = trouble));
  readonly #searches = new Searches(
    (answer) => this.#apply({ answer }),
    (error) => {
      this.autoplay.pause();
      this.tell(`The coach could not answer: ${causeOf(error)}.`);
    },
  );
  readonly #session: Session;
  #record: RecordText | undefined;
  #linkWarning: string | undefined;
  #beforeCommand: (() => void) | undefined;
  #areSettingsSound = true;

  constructor() {
    this.#record = this.#saves.load((error) => {
      this.warning = `Your last game could not be opened. ${explained(error)}`;
    });
    try {
      this.#session = new Session(storedSettings, this.#record);
    } catch {
      // The settings are damaged, or have a choice that only a later release knows.
      this.#session = new Session({}, this.#record);
      this.#areSettingsSound = false;
    }
    this.view = $state.raw(this.#session.opening.view);
    const recovered = this.#saves.recover();
    this.#follow(this.#session.opening);
    void recovered.then(() => this.catchUp());
  }

  /** Carries out the player's command. Throws if text in it, such as a link, cannot be read. */
  send(command: Command) {
    const isBlind = this.stage.isBehind && playsCards(command);
    this.stage.catchUp();
    if (isBlind) return;
    this.#beforeCommand?.();
    this.autoplay.pause();
    const update = this.#session.apply(command);
    this.note = null;
    this.#follow(update);
  }

  /** Has `listener` called before each command, until the function returned is called. */
  beforeCommand(listener: () => void): () => void {
    this.#beforeCommand = listener;
    return () => (this.#beforeCommand = undefined);
  }

  /** Stops whatever would change the table unbidden. */
  holdStill() {
    this.autoplay.pause();
  }

  configure(change: Partial<Settings>) {
    this.send({ configure: { ...this.view.settings, ...change } });
    storeSettings(this.#areSettingsSound ? change : this.view.settings);
  }

  tell(text: string, isRefusal = true) {
    this.note = text ? { text, isRefusal } : null;
    announce(text);
  }

  /** Opens the link in the address bar, and clears it so that a reload resumes instead. */
  openAddress() {
    const link = location.hash.slice(1);
    if (!link) return;
    window.history.replaceState(null, '', location.pathname + location.search);
    try {
      this.send({ open_link: link });
      if (this.warning === this.#linkWarning) this.warning = null;
    } catch (error) {
      this.warning = this.#linkWarning = explained(error);
    }
  }

  /** The history added up, or nothing if it cannot be read. */
  async statistics(): Promise<Statistics | undefined> {
    try {
      return statistics(await this.history.scores(this.view.game), today());
    } catch (error) {
      this.#saves.report(error);
    }
  }

  /** Takes up progress in this game that another tab, or an import, has stored. */
  async catchUp() {
    const record = this.#record;
    if (!record) return;
    try {
      const latest = await this.history.latest(record);
      const isUndisturbed = record === this.#record && !this.view.study;
      if (isUndisturbed && latest !== records.merge(record).text) this.#apply({ resume: latest });
    } catch (error) {
      this.#saves.report(error);
    }
  }

  #takeCoachStep() {
    this.#beforeCommand?.();
    this.stage.catchUp();
    this.#apply('coach_step');
  }

  #apply(command: Command) {
    this.#follow(this.#session.apply(command));
  }

  #follow(update: Update) {
    const { view, save, lookup, steps, message, refused } = update;
    if (save) {
      this.#record = save;
      void this.#saves.save(view.game, save);
    }
    if (lookup) {
      this.history
        .recall(lookup)
        .then((recall) => this.#apply({ recall }))
        .catch((error) => this.#saves.report(error));
    }
    const before = this.view;
    this.view = view;
    this.hasJustEnded = !!view.outcome && !view.study && (this.hasJustEnded || steps.length > 0);
    this.stage.show(update);
    this.#searches.follow(update);
    this.autoplay.follow(update, view.game !== before.game);

    announceUpdate(update, before);
    const isAwaitedNews = before.waiting && !view.hint && view.game === before.game;
    if (refused) sound.refusal();
    if (steps.length > 0) this.note = null;
    else if (message && (refused || isAwaitedNews))
      this.note = { text: message, isRefusal: refused };
  }
}
