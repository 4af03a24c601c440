//! The Learn door: choosing a lesson or a puzzle, and putting it in front of the game.

use accordion_core::{Action, Deck, Rules};
use accordion_solver::puzzles::LEVELS;

use super::dealing::{Wanted, new_record};
use super::practising::{Practice, Subject};
use super::requests::Purpose;
use super::{Refusal, Session};
use crate::game::Game;
use crate::learning::{self, Shelved, Topic};
use crate::lesson::scripts;
use crate::record::Terms;
use crate::view::{Course, PracticeState};
use crate::work::{Job, Route};
use crate::{DealFilter, PracticeStep, Record, Start, say};

/// After this many puzzles, one of the player's own endgames is due.
const PUZZLES_BETWEEN_ENDGAMES: u8 = 3;
/// A lesson that was left longer ago starts again, as its beginning will have been forgotten.
const LESSON_KEPT_MS: u64 = 12 * 60 * 60 * 1000;

#[derive(Debug, Default)]
pub(super) struct Learner {
    pub shelved: Shelved,
    pub course: Option<Course>,
    /// What to start once the store has answered.
    awaited: Option<Start>,
    /// The puzzle that a worker is making.
    ordered: Option<Topic>,
    /// The lost games that a worker is looking through, and whether the player asked for one.
    searched: (Vec<String>, bool),
    /// Games whose endgame has been offered already, or that have none.
    spent: Vec<String>,
    puzzles_since_endgame: u8,
}

impl Session {
    /// Reads the progress afresh, since another window or an import may have added to it.
    pub(super) fn learn(&mut self, start: Start, is_from_link: bool) -> Result<(), Refusal> {
        if let Start::DailyPuzzle(date) = start {
            self.allow_day(date, is_from_link)?;
        }
        self.stop_awaiting();
        let is_task_done = self.task_state() == Some(PracticeState::Done);
        match start {
            Start::Continue if is_task_done && self.learner.course.is_none() => {
                return self.practise(PracticeStep::Next);
            }
            Start::Close => {
                self.learner.course = None;
                return Ok(());
            }
            Start::Lesson(_) => self.start_now(start)?,
            _ => self.learner.awaited = Some(start),
        }
        self.news.shelves = Shelved::shelves();
        Ok(())
    }

    /// Forgets a lesson or a puzzle that was asked for and has not come.
    pub(super) fn stop_awaiting(&mut self) {
        self.learner.awaited = None;
        self.requests.cancel(&[Purpose::Puzzle]);
    }

    pub(super) fn take_shelved(&mut self, records: Vec<Record>) -> Result<(), Refusal> {
        self.learner.shelved.take(records);
        self.resume_lesson();
        self.learner.awaited.take().map_or(Ok(()), |start| self.start_now(start))
    }

    pub(super) fn start_now(&mut self, start: Start) -> Result<(), Refusal> {
        let no_puzzle = || say!("refused-no-puzzle", levels = LEVELS);
        match start {
            Start::Menu => self.learner.course = Some(learning::course(&self.learner.shelved)),
            Start::Close => self.learner.course = None,
            Start::Continue => return self.start_now(self.learner.shelved.progress().next()),
            Start::Lesson(name) => {
                let missing = || say!("refused-no-lesson", lessons = scripts().len());
                self.begin_lesson(learning::lesson_place(&name).ok_or_else(missing)?, 0);
                self.resume_lesson();
            }
            Start::Level(level) => {
                Topic::numbered(level, 1).ok_or_else(no_puzzle)?;
                let number = self.learner.shelved.progress().next_number(level, 1);
                self.order(Topic::Puzzle(level, number), Job::Puzzle(level, number));
            }
            Start::Puzzle(level, number) => {
                let topic = Topic::numbered(level, number).ok_or_else(no_puzzle)?;
                self.order(topic, Job::Puzzle(level, number));
            }
            Start::DailyPuzzle(date) => {
                self.order(Topic::DailyPuzzle(date), Job::DailyPuzzle(date));
            }
            Start::Endgame => {
                self.learner.spent.clear();
                if !self.look_for_endgame(true) {
                    return Err(say!("refused-no-endgame"));
                }
            }
            Start::FullDeal(grade) if self.is_playing_graded(grade) => {
                self.close_study();
                self.leave_practice();
            }
            Start::FullDeal(grade) => self.find_deal(Wanted::new(Rules::OPEN, false), grade),
        }
        Ok(())
    }

    fn is_playing_graded(&self, grade: DealFilter) -> bool {
        let Game { record, position } = self.real_game();
        let is_graded = record.notes.kind.as_deref() == Some(grade.id());
        is_graded && record.rules() == Rules::OPEN && !position.is_over()
    }

    fn order(&mut self, topic: Topic, job: Job) {
        self.requests.cancel(&[Purpose::Deal]);
        self.learner.ordered = Some(topic);
        self.requests.ask(Purpose::Puzzle, job);
    }

    /// Whether there is any game to look through.
    fn look_for_endgame(&mut self, is_asked_for: bool) -> bool {
        let Learner { shelved, spent, .. } = &self.learner;
        let mut games = shelved.lost_games();
        games.retain(|game| !spent.iter().any(|id| id == game.id()));
        if games.is_empty() {
            return false;
        }
        let job = Job::Endgame(games.iter().map(|game| Route::new(game, game.line())).collect());
        self.learner.searched = (games.iter().map(|it| it.id().to_owned()).collect(), is_asked_for);
        self.requests.ask(Purpose::Puzzle, job);
        true
    }

    pub(super) fn take_puzzle(&mut self, deck: Deck) {
        if let Some(topic) = self.learner.ordered.take() {
            self.begin_puzzle(topic, deck, true);
        }
    }

    /// `found` is the place of the first game with an endgame among those searched, and its row.
    pub(super) fn take_endgame(&mut self, found: Option<(usize, Deck)>) -> Result<(), Refusal> {
        let (mut games, is_asked_for) = std::mem::take(&mut self.learner.searched);
        games.truncate(found.map_or(games.len(), |(place, _)| place + 1));
        let chosen = games.last().cloned().zip(found);
        self.learner.spent.extend(games);
        match chosen {
            Some((id, (_, deck))) => self.begin_puzzle(Topic::Endgame(id), deck, true),
            None if is_asked_for => return Err(say!("refused-no-endgame")),
            None => {
                let level = self.learner.shelved.progress().level.min(LEVELS);
                return self.start_now(Start::Level(level));
            }
        }
        Ok(())
    }

    /// Whether a puzzle that was begun at this level has just passed the last one.
    pub(super) fn has_graduated_from(&self, level: u8) -> bool {
        level <= LEVELS && self.learner.shelved.progress().level > LEVELS
    }

    /// Goes on from a puzzle, at the level that the player's results have set. Past the last
    /// level, whoever chooses puzzles keeps the level that they chose.
    pub(super) fn next_puzzle(&mut self, last: &Topic, began_at: u8) -> Result<(), Refusal> {
        if self.has_graduated_from(began_at) {
            return self.start_now(self.learner.shelved.progress().next_challenge());
        }
        let count = &mut self.learner.puzzles_since_endgame;
        *count = (*count + 1) % (PUZZLES_BETWEEN_ENDGAMES + 1);
        if *count == PUZZLES_BETWEEN_ENDGAMES && self.look_for_endgame(false) {
            return Ok(());
        }
        let progress = self.learner.shelved.progress();
        let start = match *last {
            // A puzzle that is passed over must not come straight back.
            Topic::Puzzle(level, number) if level == progress.level || progress.level > LEVELS => {
                Start::Puzzle(level, progress.next_number(level, number.saturating_add(1)))
            }
            _ => Start::Level(progress.level.min(LEVELS)),
        };
        self.start_now(start)
    }

    pub(super) fn begin_puzzle(&mut self, topic: Topic, deck: Deck, may_resume: bool) {
        let unfinished = self.learner.shelved.unfinished(&topic);
        let help = unfinished.map(Record::help).unwrap_or_default();
        let mut game = match unfinished.filter(|it| may_resume && it.terms().deck == deck) {
            Some(attempt) => Game::new(attempt.clone()),
            None => self.attempt(topic.to_string(), Rules::OPEN, deck, &[]),
        };
        // Starting again does not unlearn a slip or a hint.
        game.record.add_help(help);
        let level = self.learner.shelved.progress().level;
        self.put_in_front(game, Subject::Puzzle { topic, level }, 0);
    }

    pub(super) fn begin_lesson(&mut self, lesson: usize, task: usize) {
        let script = &scripts()[lesson];
        let (topic, setting) = (Topic::Exercise(script.id.clone(), task), &script.tasks[task]);
        let game = self.attempt(topic.to_string(), setting.rules, setting.deck, &setting.played);
        self.put_in_front(game, Subject::Lesson { lesson, task }, setting.played.len());
    }

    /// Takes a lesson that has just been opened to where it was left. It does not wait for the
    /// store, so that a newcomer's first cards come at once.
    fn resume_lesson(&mut self) {
        let Some(&Practice { subject: Subject::Lesson { lesson, task: 0 }, floor, .. }) =
            self.practice.as_ref()
        else {
            return;
        };
        let (script, is_fresh) = (&scripts()[lesson], self.game.steps() == floor);
        let Some((task, attempt)) = self.learner.shelved.place_in(&script.id) else { return };
        // Another release's lesson may have other cards.
        let setting = script.tasks.get(task).filter(|it| {
            (it.rules, it.deck) == (attempt.rules(), attempt.terms().deck)
                && attempt.standing().starts_with(&it.played)
        });
        let is_recent = self.now.saturating_sub(attempt.at()) < LESSON_KEPT_MS;
        let is_wanted = is_fresh && is_recent && self.learner.awaited.is_none();
        if let Some(setting) = setting.filter(|_| is_wanted) {
            let game = Game::new(attempt.clone());
            self.put_in_front(game, Subject::Lesson { lesson, task }, setting.played.len());
        }
    }

    pub(super) fn attempt(
        &mut self,
        name: String,
        rules: Rules,
        deck: Deck,
        at: &[Action],
    ) -> Game {
        let terms = Terms { rules, honest: false, number: None, daily: None, deck };
        let mut game = Game::new(new_record(&mut self.random, terms, self.now));
        game.record.notes.practice = Some(name);
        game.go_to(at);
        game
    }

    /// `floor` is how many of the game's actions set the task, and so cannot be undone.
    pub(super) fn put_in_front(&mut self, game: Game, subject: Subject, floor: usize) {
        let set_up = game.record.standing()[..floor].to_vec();
        let table = (std::mem::replace(&mut self.game, game), std::mem::take(&mut self.known));
        let behind = self.practice.take().map_or(table, |practice| practice.behind);
        self.practice = Some(Practice::new(subject, set_up, behind));
        self.clear_table();
    }

    /// Brings back the game that was waiting, if one was, and gives what stood in front of it.
    pub(super) fn leave_practice(&mut self) -> Option<Subject> {
        self.learner.course = None;
        self.stop_awaiting();
        let Practice { subject, behind, .. } = self.practice.take()?;
        (self.game, self.known) = behind;
        self.clear_table();
        self.look_up_history();
        Some(subject)
    }

    /// Drops all that was asked or shown about the last cards on the table.
    pub(super) fn clear_table(&mut self) {
        self.learner.course = None;
        self.stop_awaiting();
        self.close_study();
        self.moved_on(None);
        self.known.marking.take_if(|(_, answer)| answer.is_none());
        self.requests.cancel(&[Purpose::Par, Purpose::Deal, Purpose::Judge, Purpose::Skill]);
    }
}
