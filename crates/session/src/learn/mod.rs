//! Learn: the course's menu, and choosing the lesson or the puzzle that comes next.

mod course;

use accordion_core::Deck;
use accordion_solver::puzzles::LEVELS;
use serde::{Deserialize, Serialize};

use crate::context::{Context, Refusal};
use crate::history::History;
use crate::practice::{Practice, Topic, lesson_place, lessons};
use crate::session::Next;
use crate::view::Course;
use crate::work::{Found, Job, Purpose, Route};
use crate::{Date, DealFilter, Record, say};

/// After this many puzzles, one of the player's own endgames is due.
const PUZZLES_BETWEEN_ENDGAMES: usize = 3;
/// A lesson that was left longer ago starts again, as its beginning will have been forgotten.
const KEPT_MS: u64 = 12 * 60 * 60 * 1000;

/// Something in the course.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum Start {
    /// Show the [course](crate::View::course).
    Menu,
    /// Put the course away.
    Close,
    /// Take the next step.
    Continue,
    /// The lesson with this id, or with this number from 1.
    Lesson(String),
    /// The player's next puzzle of this level.
    Level(u8),
    /// The puzzle with this level and number.
    Puzzle(u8, u32),
    /// The end of one of the player's lost games, from where it could still be won.
    Endgame,
    /// An easy open game, with the guard.
    Guided,
    /// An open game of this grade.
    FullDeal(DealFilter),
    /// One of this date's three puzzles, counting from 0.
    DailyPuzzle(Date, u8),
}

impl From<&Topic> for Start {
    fn from(topic: &Topic) -> Self {
        match topic {
            Topic::Exercise(id, _) | Topic::Lesson(id) => Self::Lesson(id.clone()),
            &Topic::Puzzle(level, number) => Self::Puzzle(level, number),
            &Topic::DailyPuzzle(date, place) => Self::DailyPuzzle(date, place),
            &Topic::Friend(date, _) => Self::DailyPuzzle(date, 0),
            Topic::Endgame(_) => Self::Endgame,
        }
    }
}

#[derive(Debug, Default)]
pub(crate) struct Learn {
    is_menu_open: bool,
    /// What to start once the store has answered, and the link that asked for it, if one did.
    awaited: Option<(Start, Option<Topic>)>,
    /// The puzzle that a worker is making.
    ordered: Option<Topic>,
    /// The lost games that a worker is looking through, and whether the player asked for one.
    searched: (Vec<String>, bool),
    /// Games whose endgame has been offered already, or that have none.
    spent: Vec<String>,
}

fn practise(practice: Practice) -> Next {
    Next::Practice(Box::new(practice))
}

fn place_of(name: &str) -> Result<usize, Refusal> {
    lesson_place(name).ok_or_else(|| say!("refused-no-lesson", lessons = lessons().len()))
}

impl Learn {
    pub fn view(&self, history: &History) -> Option<Course> {
        self.is_menu_open.then(|| course::course(history.progress()))
    }

    pub fn is_menu_open(&self) -> bool {
        self.is_menu_open
    }

    /// Puts the menu away, and forgets whatever was asked for and has not come.
    pub fn close(&mut self, cx: &mut Context) {
        self.is_menu_open = false;
        self.cancel(cx);
    }

    pub fn cancel(&mut self, cx: &mut Context) {
        self.awaited = None;
        cx.requests.cancel(&[Purpose::Puzzle]);
    }

    /// Whether the lesson on the table may yet give way to the place where it was left.
    pub fn awaits_lesson(&self) -> bool {
        matches!(self.awaited, Some((Start::Lesson(_), _)))
    }

    /// Reads the history afresh, since another window or an import may have added to it.
    pub fn ask(&mut self, start: Start, link: Option<Topic>, cx: &mut Context) {
        self.cancel(cx);
        self.awaited = Some((start, link));
        cx.news.queries = History::queries();
    }

    /// A lesson does not wait for the store, so that a newcomer's first cards come at once.
    pub fn first_task(name: &str, cx: &mut Context) -> Result<Next, Refusal> {
        Ok(Practice::begin_lesson(place_of(name)?, cx))
    }

    /// Starts what was waiting for the history.
    pub fn take_history(&mut self, history: &History, cx: &mut Context) -> Result<Next, Refusal> {
        let Some((start, link)) = self.awaited.take() else { return Ok(Next::Stay) };
        match (start, link) {
            (Start::Lesson(name), link) => {
                let resumed = resumed_lesson(place_of(&name)?, link.is_some(), history, cx);
                Ok(resumed.map_or(Next::Stay, practise))
            }
            (_, Some(topic)) if let Some(resumed) = resumed_puzzle(&topic, true, history, cx) => {
                Ok(practise(resumed))
            }
            (start, _) => self.start(start, history, cx),
        }
    }

    fn start(
        &mut self,
        start: Start,
        history: &History,
        cx: &mut Context,
    ) -> Result<Next, Refusal> {
        let progress = history.progress();
        let no_puzzle = || say!("refused-no-puzzle", levels = LEVELS);
        let (topic, job) = match start {
            Start::Menu | Start::Close => {
                self.is_menu_open = start == Start::Menu;
                return Ok(Next::Stay);
            }
            Start::Continue => return self.start(progress.next(), history, cx),
            Start::Lesson(name) => {
                let resumed = resumed_lesson(place_of(&name)?, false, history, cx);
                return resumed.map_or_else(|| Self::first_task(&name, cx), |it| Ok(practise(it)));
            }
            Start::FullDeal(grade) => return Ok(Next::Deal { grade, guided: false }),
            Start::Guided => return Ok(Next::GUIDED),
            Start::Endgame => {
                self.spent.clear();
                let is_searching = self.look_for_endgame(true, history, cx);
                return is_searching
                    .then_some(Next::Stay)
                    .ok_or_else(|| say!("refused-no-endgame"));
            }
            Start::Level(level) => {
                Topic::numbered(level, 1).ok_or_else(no_puzzle)?;
                return self.start(
                    Start::Puzzle(level, progress.next_number(level, 1)),
                    history,
                    cx,
                );
            }
            Start::Puzzle(level, number) => {
                (Topic::numbered(level, number).ok_or_else(no_puzzle)?, Job::Puzzle(level, number))
            }
            Start::DailyPuzzle(date, place) => {
                (Topic::DailyPuzzle(date, place), Job::DailyPuzzle(date, place))
            }
        };
        cx.requests.cancel(&[Purpose::Deal]);
        cx.requests.ask(Purpose::Puzzle, job);
        self.ordered = Some(topic);
        Ok(Next::Stay)
    }

    /// Goes on from the last lesson, or from a puzzle at the level that the player's results have
    /// set. Past the last level, whoever chooses puzzles keeps the level that they chose.
    pub fn after(
        &mut self,
        practice: &Practice,
        history: &History,
        cx: &mut Context,
    ) -> Result<Next, Refusal> {
        let progress = history.progress();
        let is_due = progress.puzzles_since_endgame >= PUZZLES_BETWEEN_ENDGAMES;
        let start = match practice.as_puzzle() {
            None => progress.next_challenge(),
            Some((&Topic::DailyPuzzle(date, place), _)) => {
                match progress.next_of_day(date, place) {
                    Some(place) => Start::DailyPuzzle(date, place),
                    None => return Ok(Next::Day(date)),
                }
            }
            Some((_, level)) if progress.has_graduated_from(level) => progress.next_challenge(),
            _ if is_due && self.look_for_endgame(false, history, cx) => return Ok(Next::Stay),
            // A puzzle that is passed over must not come straight back.
            Some((&Topic::Puzzle(level, number), _))
                if level == progress.level || progress.level > LEVELS =>
            {
                Start::Puzzle(level, progress.next_number(level, number.saturating_add(1)))
            }
            _ => Start::Level(progress.level.min(LEVELS)),
        };
        self.start(start, history, cx)
    }

    /// Whether there is any game to look through.
    fn look_for_endgame(
        &mut self,
        is_asked_for: bool,
        history: &History,
        cx: &mut Context,
    ) -> bool {
        let is_new = |game: &&Record| !self.spent.iter().any(|id| id == game.id());
        let games: Vec<_> = history.lost_games().filter(is_new).collect();
        if games.is_empty() {
            return false;
        }
        let job = Job::Endgame(games.iter().map(|game| Route::new(game, game.line())).collect());
        self.searched = (games.iter().map(|game| game.id().to_owned()).collect(), is_asked_for);
        cx.requests.ask(Purpose::Puzzle, job);
        true
    }

    /// `front` is the task on the table, from which the player is going on.
    pub fn take_answer(
        &mut self,
        found: Option<Found>,
        front: Option<&Practice>,
        history: &History,
        cx: &mut Context,
    ) -> Result<Next, Refusal> {
        let (games, is_asked_for) = std::mem::take(&mut self.searched);
        match (found, self.ordered.take(), front) {
            (Some(Found::Puzzle(deck)), Some(topic), _) => Ok(puzzle(topic, deck, history, cx)),
            (Some(Found::Endgame(place, deck)), ..) if let Some(id) = games.get(place) => {
                self.spent.extend_from_slice(&games[..=place]);
                Ok(puzzle(Topic::Endgame(id.clone()), deck, history, cx))
            }
            _ if is_asked_for => Err(say!("refused-no-endgame")),
            (_, _, Some(front)) if !games.is_empty() => {
                self.spent.extend(games);
                self.after(front, history, cx)
            }
            _ => Err(say!("refused-no-answer")),
        }
    }
}

fn is_recent(attempt: &Record, cx: &Context) -> bool {
    cx.now.saturating_sub(attempt.updated_at()) < KEPT_MS
}

/// A link, as on a reload, comes back even to a lesson that has just been passed.
fn resumed_lesson(
    lesson: usize,
    is_link: bool,
    history: &History,
    cx: &Context,
) -> Option<Practice> {
    let attempt = history.latest(|topic| topic.lesson_id() == Some(&lessons()[lesson].id))?;
    let is_passed = matches!(Topic::of(attempt), Some(Topic::Lesson(_)));
    Practice::resumed_lesson(lesson, attempt)
        .filter(|_| is_recent(attempt, cx) && (is_link || !is_passed))
}

/// A link, as on a reload, comes back even to a puzzle that has just been solved.
fn resumed_puzzle(
    topic: &Topic,
    is_link: bool,
    history: &History,
    cx: &Context,
) -> Option<Practice> {
    let attempt = history.latest(|it| it == topic)?;
    let is_wanted = !attempt.is_won() || is_link && is_recent(attempt, cx);
    is_wanted.then(|| Practice::resumed_puzzle(topic.clone(), history.progress().level, attempt))
}

fn puzzle(topic: Topic, deck: Deck, history: &History, cx: &mut Context) -> Next {
    let is_same = |resumed: &Practice| resumed.game().record.terms().deck == deck;
    let resumed = resumed_puzzle(&topic, false, history, cx).filter(is_same);
    let (level, help) = (history.progress().level, history.help_with(&topic));
    practise(resumed.unwrap_or_else(|| Practice::puzzle(topic, deck, level, help, cx)))
}
