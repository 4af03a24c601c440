//! The session: commands in, updates out.

mod advising;
mod dealing;
mod learning;
mod mending;
mod moving;
mod outcome;
mod practising;
mod recalling;
mod requests;
mod sharing;
mod studying;
mod task_words;
mod viewing;

use accordion_core::{Action, Random, Rank};

use crate::game::Game;
use crate::record::{LAST_TIME, StoredSkill};
use crate::replay::Replay;
use crate::view::Best;
use crate::words::Prose;
use crate::work::{Answer, Found, Job, Route};
use crate::{Command, Date, Lookup, PracticeStep, Record, Settings, Shelf, Step, Update, say};
use advising::Coaching;
use dealing::Wanted;
use learning::Learner;
use practising::Practice;
use recalling::Past;
use requests::{Purpose, Requests};

/// Why a command was refused, as a sentence.
type Refusal = Prose;

/// A game in progress, with its coach and its review.
#[derive(Debug)]
pub struct Session {
    /// The cards on the table: the game or, while there is one, the practice's task.
    game: Game,
    practice: Option<Practice>,
    learner: Learner,
    /// The game that this one replaced, which undo can bring back.
    previous: Option<Game>,
    known: Known,
    settings: Settings,
    random: Random,
    replay: Option<Replay>,
    wanted: Option<Wanted>,
    requests: Requests,
    now: u64,
    today: Option<Date>,
    news: News,
}

/// What has been learnt about the current game, and is not saved with it.
#[derive(Debug, Default)]
struct Known {
    marked: Option<Rank>,
    coaching: Coaching,
    par: Option<Best>,
    /// The line of the finish last sent to be marked, and the answer.
    marking: Option<(Vec<Action>, Option<StoredSkill>)>,
    /// Whether the player has acted in it since it was opened.
    is_played: bool,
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
    shelves: Vec<Shelf>,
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
        let resumed = resumed.filter(|record| !record.is_practice());
        let before = resumed.clone();
        let record = resumed.unwrap_or_else(|| dealing::first_game(&mut random, now));
        let mut session = Self {
            game: Game::new(record),
            practice: None,
            learner: Learner::default(),
            previous: None,
            known: Known::default(),
            settings,
            random,
            replay: None,
            wanted: None,
            requests: Requests::default(),
            now,
            today: None,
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
        let waiting = self.practice.as_ref().map(|practice| practice.behind.0.record.clone());
        let outcome = self.carry_out(command);
        // A game that comes back from behind a task has not changed.
        let before = waiting.filter(|it| it.id() == self.game.record.id()).unwrap_or(before);
        self.report(Some(&before), outcome)
    }

    fn carry_out(&mut self, command: Command) -> Result<(), Refusal> {
        let is_practice = self.practice.is_some();
        match command {
            Command::Restart if is_practice => self.practise(PracticeStep::Retry)?,
            Command::NextGame if is_practice => self.practise(PracticeStep::Next)?,
            Command::BackToWinnable if is_practice => self.practise(PracticeStep::TakeBack)?,
            Command::Hint | Command::CoachStep if self.asks_card() => {
                self.practise(PracticeStep::Show)?;
            }
            Command::Play(action) => self.play_on(action)?,
            Command::MovePile { card, key } => self.move_pile(card, key)?,
            Command::Undo => self.undo()?,
            Command::Redo => self.redo()?,
            Command::Restart => self.restart(),
            Command::NextGame => self.next_game()?,
            Command::NewGame { rules, honest, deal } => {
                self.new_game(Wanted::new(rules, honest), &deal, false)?;
            }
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
            Command::Learn(start) => self.learn(start, false)?,
            Command::Practise(step) => self.practise(step)?,
            Command::StudyTry => self.try_mistakes()?,
            Command::Shelved(records) => self.take_shelved(records)?,
            Command::Today(date) => self.today = Some(date),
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
            (Purpose::Deal, None) => self.take_no_deal()?,
            (Purpose::Puzzle, Some(Found::Puzzle(deck))) => self.take_puzzle(deck),
            (Purpose::Puzzle, Some(Found::Endgame(game, row))) => {
                self.take_endgame(Some((game, row)))?;
            }
            (Purpose::Puzzle, None) => self.take_endgame(None)?,
            (Purpose::Judge, Some(Found::Judgement(judgement))) => self.take_judgement(judgement),
            (Purpose::Judge, None) => self.take_judgement(Default::default()),
            (Purpose::Skill, Some(Found::Skill(marking))) => self.take_marking(marking),
            (Purpose::Skill, None) => {}
            _ => return Err(say!("refused-no-answer")),
        }
        Ok(())
    }

    /// The game being played, even while a task stands in front of it.
    fn real_game(&self) -> &Game {
        self.practice.as_ref().map_or(&self.game, |practice| &practice.behind.0)
    }

    /// Asks for whatever the view of a game lacks.
    fn watch_game(&mut self) {
        self.watch_verdict();
        if (self.game.position.is_over() || self.shows_verdict())
            && self.known.par.is_none()
            && !self.requests.wants(Purpose::Par)
        {
            self.requests.ask(Purpose::Par, Job::Solve(Route::new(&self.game.record, &[])));
        }
        self.watch_skill();
    }

    /// The record to save, if it has changed and is one that is kept.
    fn stamp(&mut self, before: Option<&Record>) -> Option<Record> {
        let record = &mut self.game.record;
        let is_changed = before != Some(record);
        if is_changed {
            record.stamp(before, self.now);
        }
        let Some(practice) = &self.practice else {
            // An untouched deal is not shelved, so its help would be forgotten.
            if is_changed && !record.is_touched() && record.help().is_used() {
                self.news.seen = Some(record.deck_key());
            }
            return is_changed.then(|| record.clone());
        };
        if !is_changed || !practice.is_saved() {
            return None;
        }
        // No store takes an untouched attempt, but a hint in one still counts.
        if record.is_touched() || record.help().is_coached() {
            self.learner.shelved.note(record);
        }
        record.is_touched().then(|| record.clone())
    }

    fn report(&mut self, before: Option<&Record>, outcome: Result<(), Refusal>) -> Update {
        if self.practice.is_some() {
            self.watch_practice();
        } else {
            self.watch_game();
        }
        let save = self.stamp(before);
        let view = self.view();
        let News { steps, mut sentences, lookup, seen, shelves } = std::mem::take(&mut self.news);
        if let Some(outcome) = view.outcome.as_ref().filter(|_| !steps.is_empty()) {
            let result = say!("game-over").then(&outcome.prose).then(&outcome.challenge_text);
            sentences.push(result.then(&outcome.standing));
        }
        if let Some((practice, shown)) = self.practice.as_mut().zip(view.practice.as_ref()) {
            sentences.extend(practice.news(shown));
        }
        let refused = outcome.is_err();
        let prose = outcome.err().unwrap_or_else(|| sentences.into_iter().collect());
        Update {
            view,
            steps,
            refused,
            message: prose.to_string(),
            prose,
            save,
            requests: self.requests.take_new(),
            pending: self.requests.pending(),
            lookup,
            seen,
            shelves,
        }
    }
}
