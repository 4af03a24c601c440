//! The session: commands in, updates out.

mod advising;
mod dealing;
mod outcome;
mod requests;
mod studying;

use accordion_core::{Action, Random, Rank, Rules};

use crate::game::Game;
use crate::record::LAST_TIME;
use crate::study::Study;
use crate::view::{Board, Reach};
use crate::work::{Answer, Found, Job, Line};
use crate::{Command, Link, Lookup, Record, Settings, Step, Update, View, wording};
use advising::Coaching;
use dealing::Wanted;
use requests::{Purpose, Requests};

/// Why a command was refused, as a clause.
type Refusal = String;

/// A game in progress, with its coach and its review.
#[derive(Debug)]
pub struct Session {
    game: Game,
    /// The game that this one replaced, which undo can bring back.
    previous: Option<Game>,
    known: Known,
    settings: Settings,
    random: Random,
    study: Option<Study>,
    wanted: Option<Wanted>,
    requests: Requests,
    now: u64,
    news: News,
}

/// What has been learnt about the current game, and is not saved with it.
#[derive(Debug, Default)]
struct Known {
    marked: Option<Rank>,
    coaching: Coaching,
    par: Option<Reach>,
    /// The honest and assisted bests before this game, once the store has answered.
    bests: Option<[Option<usize>; 2]>,
    /// Whether this was asked for as the daily deal, so that an earlier try at it takes over.
    is_todays: bool,
}

/// What the command in hand has to report.
#[derive(Debug, Default)]
struct News {
    steps: Vec<Step>,
    sentences: Vec<String>,
    lookup: Option<Lookup>,
}

impl Session {
    /// Resumes a game, or with none deals a classic one. `seed` should differ on every run, as
    /// it decides deals and ids. Times are Unix milliseconds.
    pub fn start(
        seed: u64,
        now: u64,
        settings: Settings,
        resumed: Option<Record>,
    ) -> (Self, Update) {
        let (mut random, now) = (Random::new(seed), now.min(LAST_TIME));
        let before = resumed.clone();
        let record = resumed.unwrap_or_else(|| dealing::shuffled(&mut random, Rules::CLASSIC, now));
        let mut session = Self {
            game: Game::new(record),
            previous: None,
            known: Known::default(),
            settings,
            random,
            study: None,
            wanted: None,
            requests: Requests::default(),
            now,
            news: News::default(),
        };
        session.look_up_history();
        let update = session.report(before.as_ref(), Ok(()));
        (session, update)
    }

    /// Carries out a command at the time `now`.
    pub fn apply(&mut self, command: Command, now: u64) -> Update {
        self.now = now.min(LAST_TIME);
        let before = self.game.record.clone();
        let outcome = self.carry_out(command);
        self.report(Some(&before), outcome)
    }

    fn carry_out(&mut self, command: Command) -> Result<(), Refusal> {
        match command {
            Command::Play(action) => {
                self.play(action)?;
                self.play_on_automatically()?;
            }
            Command::Undo => self.undo()?,
            Command::Redo => self.redo()?,
            Command::Restart => self.restart(),
            Command::NextGame => self.next_game(),
            Command::NewGame { rules, honest, deal } => self.new_game(rules, honest, &deal),
            Command::Resume(record) => self.resume(record),
            Command::OpenLink(link) => self.open_link(&link),
            Command::Configure(settings) => self.configure(settings),
            Command::Mark(rank) => self.known.marked = rank,
            Command::Hint => self.hint()?,
            Command::CoachStep => self.coach_step()?,
            Command::BackToWinnable => self.ask_for_last_winnable()?,
            Command::Study(record) => self.open_study(record)?,
            Command::StudyStep(step) => self.studied()?.go_to(step),
            Command::StudyBestLine(on) => self.studied()?.show_best_line(on)?,
            Command::StudyReveal => self.studied()?.reveal()?,
            Command::StudyRetry => self.retry()?,
            Command::StudyClose => self.close_study(),
            Command::Answer(answer) => self.take_answer(answer)?,
            Command::Recall(recall) => self.take_recall(recall),
        }
        Ok(())
    }

    fn say(&mut self, clause: impl ToString) {
        self.news.sentences.push(wording::sentence(clause));
    }

    fn play(&mut self, action: Action) -> Result<(), Refusal> {
        if self.game.position.is_over() {
            return Err("the game is over".into());
        }
        self.game.play(action, self.now).map_err(|reason| reason.to_string())?;
        self.moved_on(Some(action));
        let position = self.game.position;
        match (action, position.row().last()) {
            (Action::Deal, Some(card)) => self.say(format_args!("dealt {card:#}")),
            _ => self.say(format_args!("moved {action:#}")),
        }
        self.news.steps.push(Step { action, board: Board::of(&position) });
        Ok(())
    }

    fn play_on_automatically(&mut self) -> Result<(), Refusal> {
        while let Some(action) = self.game.automatic_action(self.settings) {
            self.play(action)?;
        }
        Ok(())
    }

    fn allow_help(&self, what: &str) -> Result<(), Refusal> {
        if self.game.forbids_help() {
            return Err(format!("honest mode has no {what} until the game is over"));
        }
        Ok(())
    }

    fn can_return_to_previous(&self) -> bool {
        self.previous.is_some() && !self.game.record.is_touched()
    }

    fn undo(&mut self) -> Result<(), Refusal> {
        if self.can_return_to_previous() {
            self.return_to_previous();
            return Ok(());
        }
        self.allow_help("undo")?;
        if self.game.record.0.cursor == 0 {
            return Err("there is nothing to undo".into());
        }
        self.game.undo(self.settings);
        self.moved_on(None);
        self.say("undone");
        Ok(())
    }

    fn redo(&mut self) -> Result<(), Refusal> {
        self.play(self.game.redoable().ok_or("there is nothing to redo")?)?;
        self.play_on_automatically()
    }

    fn take_answer(&mut self, answer: Answer) -> Result<(), Refusal> {
        let Some(purpose) = self.requests.settle(answer.id) else { return Ok(()) };
        match (purpose, answer.found) {
            (Purpose::Advice, Some(Found::Advice(advice))) => self.take_advice(advice)?,
            (Purpose::Verdict, Some(Found::Solved(state, reach))) => {
                self.take_verdict(state, reach)
            }
            (Purpose::Par, Some(Found::Solved(_, par))) => self.known.par = Some(par),
            (Purpose::Rewind, Some(Found::Step(step))) => self.rewind(step)?,
            (Purpose::Rewind, None) => {
                return Err("no winnable position was found in this game".into());
            }
            (Purpose::Review, Some(Found::Review(findings))) => {
                self.studied()?.take_findings(findings)
            }
            (Purpose::Deal, Some(Found::Deal(number))) => self.take_deal(number),
            _ => return Err("the search found no answer".into()),
        }
        Ok(())
    }

    fn report(&mut self, before: Option<&Record>, outcome: Result<(), Refusal>) -> Update {
        self.watch_verdict();
        if (self.game.position.is_over() || self.shows_verdict())
            && self.known.par.is_none()
            && !self.requests.wants(Purpose::Par)
        {
            self.requests.ask(Purpose::Par, Job::Solve(Line::new(&self.game.record, &[])));
        }
        let is_changed = before != Some(&self.game.record);
        if is_changed {
            self.game.stamp(before, self.now);
        }

        let view = self.view();
        let News { steps, mut sentences, lookup } = std::mem::take(&mut self.news);
        if let Some(outcome) = view.outcome.as_ref().filter(|_| !steps.is_empty()) {
            sentences.push(
                format!("Game over. {} {}", outcome.headline, outcome.standing)
                    .trim_end()
                    .to_owned(),
            );
        }
        Update {
            view,
            steps,
            refused: outcome.is_err(),
            message: outcome.map_or_else(wording::sentence, |()| sentences.join(" ")),
            save: is_changed.then(|| self.game.record.clone()),
            requests: self.requests.take_new(),
            pending: self.requests.pending(),
            lookup,
        }
    }

    fn view(&self) -> View {
        let Game { record, position } = &self.game;
        let may_help = !self.game.forbids_help();
        View {
            game: record.id().to_owned(),
            title: wording::title(record),
            rules: record.rules(),
            daily: record.0.daily,
            honest: record.0.honest,
            assisted: record.0.help.is_used(),
            replayed: record.0.replayed,
            touched: record.is_touched(),
            board: Board::of(position),
            can_deal: position.can_deal(),
            can_undo: self.can_return_to_previous() || may_help && record.0.cursor > 0,
            can_redo: self.game.redoable().is_some(),
            can_hint: may_help && !position.is_over(),
            marked: self.known.marked,
            settings: self.settings,
            waiting: self.requests.waiting().map(str::to_owned),
            hint: self.hint_view(),
            verdict: self.verdict_view(),
            outcome: self.outcome_view(),
            link: Link::to_deal(record),
            study: self
                .study
                .as_ref()
                .map(|study| study.view(self.requests.wants(Purpose::Review))),
        }
    }
}
