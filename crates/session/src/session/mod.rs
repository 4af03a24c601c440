//! The session: commands in, updates out.

mod advising;
mod dealing;
mod moving;
mod outcome;
mod recalling;
mod requests;
mod studying;

use accordion_core::{Random, Rank, Variant};

use crate::game::Game;
use crate::record::LAST_TIME;
use crate::replay::Replay;
use crate::score::Entry;
use crate::view::{Board, Reach};
use crate::words::{self, Prose};
use crate::work::{Answer, Found, Job, Route};
use crate::{Command, Link, Lookup, Record, Settings, Step, Update, View, say, summary, text};
use advising::Coaching;
use dealing::Wanted;
use recalling::Past;
use requests::{Purpose, Requests};

/// Why a command was refused, as a sentence.
type Refusal = Prose;

/// A game in progress, with its coach and its review.
#[derive(Debug)]
pub struct Session {
    game: Game,
    /// The game that this one replaced, which undo can bring back.
    previous: Option<Game>,
    known: Known,
    settings: Settings,
    random: Random,
    replay: Option<Replay>,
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
    past: Past,
    /// Why the deal is not of the kind asked for.
    remark: Option<String>,
}

/// What the command in hand has to report.
#[derive(Debug, Default)]
struct News {
    steps: Vec<Step>,
    sentences: Vec<Prose>,
    lookup: Option<Lookup>,
    seen: Option<String>,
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
        let record = resumed.unwrap_or_else(|| dealing::first_game(&mut random, now));
        let mut session = Self {
            game: Game::new(record),
            previous: None,
            known: Known::default(),
            settings,
            random,
            replay: None,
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
            Command::Play(action) => self.play_on(action)?,
            Command::MovePile { card, key } => self.move_pile(card, key)?,
            Command::Undo => self.undo()?,
            Command::Redo => self.redo()?,
            Command::Restart => self.restart(),
            Command::NextGame => self.next_game()?,
            Command::NewGame { rules, honest, deal } => self.new_game(rules, honest, &deal)?,
            Command::Resume(record) => self.resume(record),
            Command::OpenLink(link) => self.open_link(&link)?,
            Command::Configure(settings) => self.configure(settings)?,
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
            Command::Cancel => self.cancel(),
            Command::Refresh => self.look_up_history(),
            Command::SetAside(record) => self.set_aside(record),
        }
        Ok(())
    }

    fn say(&mut self, sentence: Prose) {
        self.news.sentences.push(sentence);
    }

    /// `refusal` is the id of the message that says what honest mode lacks.
    fn allow_help(&self, refusal: &str) -> Result<(), Refusal> {
        if self.game.forbids_help() { Err(say!(refusal)) } else { Ok(()) }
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
            (Purpose::Rewind, None) => return Err(say!("refused-never-winnable")),
            (Purpose::Review, Some(Found::Review(findings))) => {
                self.studied()?.take_findings(findings)
            }
            (Purpose::Deal, Some(Found::Deal(number))) => self.take_deal(number)?,
            (Purpose::Deal, None) => return Err(say!("refused-no-deal")),
            _ => return Err(say!("refused-no-answer")),
        }
        Ok(())
    }

    fn report(&mut self, before: Option<&Record>, outcome: Result<(), Refusal>) -> Update {
        self.watch_verdict();
        if (self.game.position.is_over() || self.shows_verdict())
            && self.known.par.is_none()
            && !self.requests.wants(Purpose::Par)
        {
            self.requests.ask(Purpose::Par, Job::Solve(Route::new(&self.game.record, &[])));
        }
        let record = &mut self.game.record;
        let is_changed = before != Some(record);
        if is_changed {
            record.stamp(before, self.now);
            // An untouched deal is not shelved, so its help would be forgotten.
            if !record.is_touched() && record.help().is_used() {
                self.news.seen = Some(summary::deck_key(&record.terms().deck));
            }
        }

        let view = self.view();
        let News { steps, mut sentences, lookup, seen } = std::mem::take(&mut self.news);
        if let Some(outcome) = view.outcome.as_ref().filter(|_| !steps.is_empty()) {
            sentences.push(say!("game-over").then(&outcome.prose).then(&outcome.standing));
        }
        let refused = outcome.is_err();
        let prose = outcome.err().unwrap_or_else(|| sentences.into_iter().collect());
        Update {
            view,
            steps,
            refused,
            message: prose.to_string(),
            prose,
            save: is_changed.then(|| self.game.record.clone()),
            requests: self.requests.take_new(),
            pending: self.requests.pending(),
            lookup,
            seen,
        }
    }

    fn view(&self) -> View {
        let Game { record, position } = &self.game;
        let (terms, may_help) = (record.terms(), !self.game.forbids_help());
        let (assisted, replayed) = (self.is_assisted(), self.is_replayed());
        let honest_mark = terms.honest.then(|| text!("mark-honest"));
        let is_won_as_usual = terms.rules.winning_piles() == 1 && terms.rules.last_card().is_none();
        let winning = (!is_won_as_usual).then(|| words::rules::winning(terms.rules));
        View {
            game: record.id().to_owned(),
            title: words::rules::title(terms),
            rules: terms.rules,
            rules_prose: words::rules::moving(terms.rules).then(winning.unwrap_or_default()),
            has_stock: terms.rules.variant() != Variant::Open,
            league: Entry::of(record).league.key(),
            daily: terms.daily,
            honest: terms.honest,
            assisted,
            replayed,
            marks: honest_mark.into_iter().chain(summary::marks(assisted, replayed)).collect(),
            notice: self.notice(),
            touched: record.is_touched(),
            board: Board::of(position),
            can_deal: position.can_deal(),
            can_undo: self.can_return_to_previous() || may_help && self.game.steps() > 0,
            can_return: self.can_return_to_previous(),
            previous: self.previous.as_ref().map(|game| game.record.id().to_owned()),
            can_redo: record.redoable().is_some(),
            can_hint: may_help && !position.is_over(),
            marked: self.known.marked,
            settings: self.settings,
            waiting: self.requests.waiting(),
            hint: self.hint_view(),
            verdict: self.verdict_view(),
            outcome: self.outcome_view(),
            link: Link::to_deal(record),
            study: self.study_view(),
        }
    }
}
