//! Play: the player's own game, which stays as it is behind any other screen.

mod assessment;
mod board;
mod deals;
mod guard;
mod outcome;
mod past;
mod share;
mod verdict;
mod view;

use accordion_core::{Action, Deck, read};

use crate::context::{Context, Refusal};
use crate::game::{Asked, Game, plan};
use crate::review::Looked;
use crate::session::Next;
use crate::words::{self, Prose};
use crate::work::{Advice, Found, Job, Purpose, Ruling};
use crate::{Command, DealChoice, Lookup, LookupResult, Record, Settings, Step, say};
use assessment::Assessments;
use deals::Wanted;
pub(crate) use deals::another_try_at;
use guard::Guard;
use past::Past;
use verdict::Verdicts;

#[derive(Debug)]
pub(crate) struct Play {
    game: Game,
    /// The game that this one replaced, which the player can go back to.
    previous: Option<Record>,
    /// The game for which a worker is finding a deal.
    wanted: Option<Wanted>,
    /// Why the deal is not of the kind asked for.
    remark: Option<String>,
    /// Why the coach made the last move.
    commentary: Option<Prose>,
    /// Whether the store has said that no full open game has been won.
    is_new_to_open: bool,
    /// The cards that the board last gave away.
    revealed: Option<Deck>,
    /// Whether the player has acted in the game since it was opened.
    is_played: bool,
    guard: Guard,
    past: Past,
    verdicts: Verdicts,
    assessments: Assessments,
}

impl Play {
    /// Carries on with a stored game, or deals a newcomer's first.
    pub fn start(resumed: Option<Record>, cx: &mut Context) -> Self {
        let resumed = resumed.filter(|record| !record.is_practice()).map(Game::stored);
        let game = resumed.unwrap_or_else(|| Game::new(deals::first_game(cx)));
        Self::new(game, None, cx)
    }

    fn new(game: Game, previous: Option<Record>, cx: &mut Context) -> Self {
        cx.news.lookup = Some(Lookup::of(&game.record));
        let (past, verdicts, assessments) = Default::default();
        let (wanted, remark, commentary) = (None, None, None);
        // The last move of a stored game may have had no ruling.
        let (mut guard, is_new_to_open) = (Guard::default(), false);
        let is_unruled = game.record.help().guarded && !game.record.is_finished();
        guard.accept(&game, game.steps().saturating_sub(is_unruled.into()));
        Self {
            game,
            previous,
            is_new_to_open,
            revealed: None,
            is_played: false,
            guard,
            wanted,
            remark,
            commentary,
            past,
            verdicts,
            assessments,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn apply(&mut self, command: Command, cx: &mut Context) -> Result<Next, Refusal> {
        match command {
            Command::Play(_) | Command::MovePile { .. } | Command::Confirm => {
                let action = self.game.choose(&command, self.shows_plan(cx.settings))?;
                self.play_on(action, cx)?;
            }
            Command::PlayLine(line) => {
                self.game.position.after(&line).map_err(|(_, fault)| words::illegal(fault))?;
                if let Some((&last, before)) = line.split_last() {
                    before.iter().try_for_each(|&action| self.play(action, cx))?;
                    self.play_on(last, cx)?;
                }
            }
            Command::Guide(is_on) => self.guide(is_on, cx)?,
            Command::BackToSlip => {
                let line = self
                    .assessments
                    .slip(&self.game.record)
                    .ok_or_else(|| say!("refused-no-slip"))?;
                self.guard.go_back_from(line.to_vec(), &mut self.game, cx);
            }
            Command::Redo => self.play_on(self.game.redoable()?, cx)?,
            Command::Undo if self.previous.is_none() || self.game.record.is_touched() => {
                self.allow_help("refused-honest-undo")?;
                self.game.undo(0, cx.settings, cx)?;
                self.commentary = None;
            }
            Command::Undo | Command::PreviousGame => return self.return_to_previous(cx),
            Command::Restart => {
                let record = another_try_at(&self.game.record, self.game.record.terms().honest, cx);
                return Ok(self.begin(record, cx));
            }
            Command::NextGame => return self.next_game(cx),
            Command::NewGame { rules, honest, deal } => {
                return self.choose_game(Wanted::new(rules, honest), deal, cx);
            }
            Command::Resume(record) => return Ok(self.resume(record, cx)),
            Command::SetAside(record) if record.id() != self.game.record.id() => {
                self.previous.get_or_insert(record);
            }
            Command::Mark(rank) => self.game.mark(rank, cx),
            Command::Hint => self.ask_coach(self.game.hints.next(), cx)?,
            Command::CoachStep => self.ask_coach(Asked::PlayIt, cx)?,
            Command::BackToWinnable => {
                self.allow_help("refused-honest-undo")?;
                // Even "there was none" tells the player something.
                self.game.record.count_verdict();
                cx.requests.ask(Purpose::Rewind, Job::LastWinnable(self.game.route()));
            }
            Command::Cancel => self.game.cancel(),
            Command::Refresh => cx.news.lookup = Some(Lookup::of(&self.game.record)),
            Command::LookedUp(found) => self.take_lookup(found, cx),
            Command::Practise(_) => return Err(say!("refused-no-practice")),
            _ => {}
        }
        Ok(Next::Stay)
    }

    pub fn take_answer(
        &mut self,
        purpose: Purpose,
        found: Option<Found>,
        cx: &mut Context,
    ) -> Result<Next, Refusal> {
        match (purpose, found) {
            (_, Some(Found::Advice(advice))) => self.take_advice(advice, cx)?,
            (_, Some(Found::Verdicts(found))) => self.verdicts.take(purpose, found, &self.game),
            (Purpose::Assess, found) => self.take_assessment(found, cx),
            (Purpose::Guard, found) => {
                let ruling =
                    if let Some(Found::Ruling(ruling)) = found { ruling } else { Ruling::Unknown };
                self.guard.take(ruling, &mut self.game, cx)?;
            }
            (_, Some(Found::Winnable { steps, proven })) => self.rewind(steps, proven, cx)?,
            (_, Some(Found::Deal(number))) => return self.take_deal(Some(number), cx),
            (Purpose::Deal, None) => return self.take_deal(None, cx),
            _ => return Err(say!("refused-no-answer")),
        }
        Ok(Next::Stay)
    }

    /// Asks for whatever the view lacks.
    pub fn watch(&mut self, cx: &mut Context) {
        self.guard.watch(&self.game, cx);
        self.verdicts.watch(&mut self.game, cx);
        if !self.guard.is_checking(&self.game) {
            // A finish under the guard waits for its ruling.
            if self.game.record.help().guarded {
                self.game.record.note_finish(&self.game.position);
            }
            self.assessments.watch(&self.game, self.previous.as_ref(), cx);
        }
    }

    /// Drops what was asked about the game, as another screen is taking the table.
    pub fn pause(&mut self, cx: &mut Context) {
        self.game.forget_advice(None, cx);
        self.commentary = None;
        cx.requests.cancel(&[Purpose::Par, Purpose::Deal, Purpose::Guard]);
    }

    pub fn take_changes(&mut self, cx: &mut Context) -> Option<Record> {
        let record = self.game.take_changes(cx)?;
        // An untouched deal is not in the history, so its help would be forgotten.
        if !record.is_touched() && record.help().is_used() {
            cx.news.revealed = Some(record.deck_key());
        }
        Some(record)
    }

    /// `refusal` is the id of the message that says what honest mode lacks.
    fn allow_help(&self, refusal: &str) -> Result<(), Refusal> {
        if self.game.forbids_help() { Err(say!(refusal)) } else { Ok(()) }
    }

    fn play(&mut self, action: Action, cx: &mut Context) -> Result<(), Refusal> {
        self.game.allow_action()?;
        self.game.position.after(&[action]).map_err(|(_, fault)| words::illegal(fault))?;
        self.past.write_into(&mut self.game.record);
        self.game.play(action, cx)?;
        self.verdicts.is_accepted |= cx.settings.show_verdict;
        (self.is_played, self.commentary) = (true, None);
        cx.news.steps.push(Step { action, board: self.board(cx.settings) });
        Ok(())
    }

    /// Takes an action, and then those that quick play takes.
    fn play_on(&mut self, action: Action, cx: &mut Context) -> Result<(), Refusal> {
        self.play(action, cx)?;
        while let Some(action) = self.game.automatic_action(cx.settings) {
            self.play(action, cx)?;
        }
        Ok(())
    }

    fn ask_coach(&mut self, asked: Asked, cx: &mut Context) -> Result<(), Refusal> {
        self.allow_help("refused-honest-hint")?;
        self.game.allow_action()?;
        self.game.ask_coach(asked, cx).map_or(Ok(()), |advice| self.take_advice(advice, cx))
    }

    fn take_advice(&mut self, advice: Advice, cx: &mut Context) -> Result<(), Refusal> {
        let Some(Advice { action, reason, .. }) = self.game.hints.take(advice) else {
            cx.news.sentences.extend(self.hint(cx.settings).map(|hint| hint.prose));
            return Ok(());
        };
        self.play(action, cx)?;
        self.commentary = (action != Action::Deal).then_some(reason.0);
        cx.news.sentences.extend(self.commentary.clone());
        Ok(())
    }

    fn guide(&mut self, is_on: bool, cx: &mut Context) -> Result<(), Refusal> {
        if let Some(wanted) = self.wanted.as_mut().filter(|_| cx.requests.wants(Purpose::Deal)) {
            return wanted.guide(is_on);
        }
        let terms = self.game.record.terms();
        Wanted::new(terms.rules, terms.honest).guide(is_on)?;
        if is_on != std::mem::replace(&mut self.game.record.guided, is_on) {
            self.game.record.planned |= is_on;
            self.guard.accept(&self.game, self.game.steps());
            cx.say(if is_on { say!("guard-on") } else { say!("guard-off") });
        }
        Ok(())
    }

    fn take_assessment(&mut self, found: Option<Found>, cx: &mut Context) {
        let found = if let Some(Found::Assessment(found)) = found { Some(found) } else { None };
        let before = self.outcome();
        self.assessments.take(found, self.is_played.then_some(&mut self.game.record), cx);
        if let Some((before, now)) = before.zip(self.outcome()) {
            let sentences = [(before.prose, now.prose), (before.slip, now.slip)].into_iter();
            cx.news.sentences.extend(sentences.filter(|(old, new)| old != new).map(|(_, new)| new));
        }
    }

    fn rewind(
        &mut self,
        steps: Option<usize>,
        proven: bool,
        cx: &mut Context,
    ) -> Result<(), Refusal> {
        let step = steps.ok_or_else(|| match proven {
            true => say!("refused-never-winnable"),
            false => say!("refused-winnable-unknown"),
        })?;
        let taken_back = self.game.steps().saturating_sub(step);
        if taken_back == 0 {
            return Err(say!("refused-still-winnable", won = self.game.position.is_won()));
        }
        self.game.go_back_to(step, cx);
        self.commentary = None;
        cx.say(say!("rewound", steps = taken_back));
        cx.news.sentences.extend((!proven).then(|| say!("rewound-unsure")));
        Ok(())
    }

    /// The settings as the player sees them, since a first full deal shows the plan by itself.
    fn settings(&self, settings: Settings, is_in_front: bool) -> Settings {
        Settings {
            show_plan: settings.show_plan || is_in_front && self.game.record.planned,
            ..settings
        }
    }

    fn shows_plan(&self, settings: Settings) -> bool {
        self.settings(settings, true).show_plan && self.game.can_plan()
    }

    /// Puts new settings in force. Quick play acts at once, if the game `is_in_front`.
    pub fn configure(
        &mut self,
        new: Settings,
        is_in_front: bool,
        cx: &mut Context,
    ) -> Result<(), Refusal> {
        let (old, mut new) = (self.settings(cx.settings, is_in_front), new);
        if new.show_verdict != old.show_verdict {
            if is_in_front && new == (Settings { show_verdict: true, ..old }) {
                self.allow_help("refused-honest-verdict")?;
            } else if is_in_front && self.game.forbids_help() && !new.show_verdict {
                cx.say(say!("verdict-off-later"));
            }
            self.verdicts.is_accepted = new.show_verdict && is_in_front;
        }
        if new.show_plan == old.show_plan {
            new.show_plan = cx.settings.show_plan;
        } else if is_in_front && new.show_plan {
            cx.say(plan::on_switching(&self.game));
        } else if is_in_front {
            self.game.record.planned = false;
        }
        self.game.record.has_new_filter |= new.deals != old.deals && self.grade().is_some();
        cx.settings = new;
        // One switch alone leaves the first action to the player, and an untouched deal untouched.
        let is_quicker = new.auto_deal && !old.auto_deal || new.auto_move && !old.auto_move;
        let may_act = self.game.steps() > 0 || new.auto_deal && new.auto_move;
        match self.game.automatic_action(new).filter(|_| is_in_front && is_quicker && may_act) {
            Some(action) => self.play_on(action, cx),
            None => Ok(()),
        }
    }

    fn take_lookup(&mut self, found: LookupResult, cx: &mut Context) {
        self.is_new_to_open = found.open_bests.is_some_and(|bests| !bests.contains(&Some(1)));
        if let Some(earlier_try) = self.past.take(found, &self.game.record) {
            let challenge = self.game.record.notes.challenge;
            self.resume(earlier_try, cx);
            self.add_challenge(challenge);
        }
    }

    /// Reads moves that are typed for this game. Whether they can be played says something of any
    /// card that they deal, so that is not free.
    pub fn read_line(&mut self, text: &str) -> Result<Vec<Action>, Refusal> {
        let read = read::line(text, &self.game.position, words::vocabulary());
        let has_peeked = match &read {
            Ok(line) => line.split_last().is_some_and(|(_, before)| before.contains(&Action::Deal)),
            Err(error) => error.before.contains(&Action::Deal),
        };
        if has_peeked {
            self.allow_help("refused-honest-line")?;
        }
        if has_peeked && read.is_err() {
            self.game.record.count_look(Looked::AtOtherMoves);
        }
        read.map_err(|error| words::line_error(&error))
    }

    pub fn begin(&mut self, mut record: Record, cx: &mut Context) -> Next {
        let terms = *record.terms();
        record.note_finish(&record.start());
        self.switch_to(record, cx);
        cx.say(say!("new-game", title = words::rules::title(&terms)));
        cx.news.sentences.extend(self.game.record.guided.then(|| say!("guard-on")));
        let size = terms.deck.cards().len();
        if size < 52 && !terms.is_short_deal() {
            cx.say(say!("short-deck", cards = size));
        }
        Next::Game
    }

    pub fn resume(&mut self, record: Record, cx: &mut Context) -> Next {
        let current = &self.game.record;
        if record.is_practice() {
            return Next::Stay;
        } else if record.is_same_game(current) && record.fork_of(current).is_none() {
            self.game.catch_up(record, cx);
            self.commentary = None;
            cx.news.lookup = Some(Lookup::of(&self.game.record));
        } else {
            self.switch_to(record, cx);
        }
        cx.say(say!("resumed", title = words::rules::title(self.game.record.terms())));
        Next::Game
    }

    fn return_to_previous(&mut self, cx: &mut Context) -> Result<Next, Refusal> {
        let record = self.previous.take().ok_or_else(|| say!("refused-no-last-game"))?;
        self.switch_to(record, cx);
        cx.say(say!("returned"));
        Ok(Next::Game)
    }

    fn switch_to(&mut self, record: Record, cx: &mut Context) {
        self.pause(cx);
        let left = Some(self.game.record.clone()).filter(Record::is_touched);
        let previous = left.or(self.previous.take()).filter(|it| it.id() != record.id());
        *self = Self {
            is_new_to_open: self.is_new_to_open,
            assessments: std::mem::take(&mut self.assessments),
            ..Self::new(Game::new(record), previous, cx)
        };
    }

    /// Whether these cards are on the table already, under these terms.
    fn is_playing(&self, wanted: Wanted, deal: &DealChoice) -> bool {
        wanted.is_met_by(deal, self.game.record.terms()) && !self.game.position.is_over()
    }
}
