//! What a lesson, a puzzle or a mistake shows, says and offers.

use accordion_core::{Action, Move};

use super::lesson::{Goal, first_lessons, lessons};
use super::{Fault, Practice, PracticeStep, Subject, Topic};
use crate::game::plan;
use crate::history::Progress;
use crate::view::PracticeState::{self, Done, Playing, Wrong};
use crate::view::{self, Board, Mark, Offer, PracticeKind};
use crate::words::{self, Prose};
use crate::{Link, Record, Settings, View, say, text};

/// How many moves of a line are spelled out.
const MOST_MOVES: usize = 6;

impl Subject {
    fn heading(&self) -> String {
        match self {
            &Self::Lesson { lesson, .. } => {
                let name = say!(&format!("lesson-{}-name", lessons()[lesson].id));
                text!(
                    "heading-lesson",
                    number = lesson + 1,
                    lessons = first_lessons().len().max(lesson + 1),
                    name = name
                )
            }
            &Self::Puzzle { topic: Topic::Puzzle(level, number), .. } => {
                text!("heading-puzzle", level = level, number = number)
            }
            Self::Puzzle { topic: Topic::DailyPuzzle(date, place), .. } => {
                text!("heading-daily-place", date = date.to_string(), place = place + 1)
            }
            Self::Puzzle { .. } => text!("heading-endgame"),
            Self::Mistake(it) => {
                text!("heading-mistake", number = it.index + 1, mistakes = it.count)
            }
        }
    }

    /// Its kind, its place from 1, and how many places there are.
    fn place(&self) -> (PracticeKind, usize, usize) {
        match self {
            &Self::Lesson { lesson, task } => {
                (PracticeKind::Lesson, task + 1, lessons()[lesson].tasks.len())
            }
            Self::Puzzle { topic: Topic::Endgame(_), .. } => (PracticeKind::Endgame, 0, 0),
            Self::Puzzle { .. } => (PracticeKind::Puzzle, 0, 0),
            Self::Mistake(it) => (PracticeKind::Mistake, it.index + 1, it.count),
        }
    }
}

impl Practice {
    /// `waiting` is the player's own game.
    pub fn view(&self, waiting: &Record, progress: &Progress, settings: Settings) -> View {
        let (game, state) = (&self.game, self.state());
        let (kind, step, steps) = self.subject.place();
        let table = game.view(self.board(settings), settings);
        let feedback = match table.hint.as_ref().filter(|_| state != Wrong) {
            Some(hint) => hint.prose.clone().then(self.line_from_here()),
            None => self.feedback(state, progress),
        };
        let practice = view::Practice {
            kind,
            heading: self.subject.heading(),
            step,
            steps,
            prose: self.task_prose(state),
            feedback,
            state,
            line_length: self.subject.task().and_then(|task| task.line_length),
            celebrates: state == Done && step == steps && kind != PracticeKind::Mistake,
            bookmark: Topic::of(&game.record).map(Link::to_topic),
            offers: self.offers(state, waiting, progress),
        };
        let can_move = self.allow_move().is_ok();
        // A choice is about one habit, and the plan might speak of another.
        let is_choice = self.subject.task().is_some_and(|task| task.goal == Goal::Choose);
        // An endgame means nothing to a friend without its game, so its link names the cards.
        let link = practice.bookmark.clone().filter(|_| kind != PracticeKind::Endgame);
        View {
            title: practice.heading.clone(),
            can_deal: table.can_deal && can_move,
            can_undo: game.steps() > self.undo_floor(),
            can_hint: can_move,
            plan: plan::describe(game).filter(|_| self.shows_plan(settings) && !is_choice),
            link: link.unwrap_or(table.link),
            practice: Some(practice),
            ..table
        }
    }

    /// What `shown` says that has not been said yet.
    pub fn news(&mut self, shown: &view::Practice) -> Vec<Prose> {
        let heading = say!("clause-as-sentence", clause = &shown.heading);
        let now = [heading, shown.feedback.clone(), shown.prose.clone()];
        // A judgement mostly comes at once, and the wait for it is no news.
        if shown.state == Playing && !self.is_judged() && !self.said[0].is_empty() {
            self.said[1] = Prose::default();
            return Vec::new();
        }
        let before = std::mem::replace(&mut self.said, now.clone());
        let mut news = Vec::from_iter(now.into_iter().zip(before));
        // A puzzle's result comes before what it does to the level.
        if self.as_puzzle().is_some() {
            news.swap(1, 2);
        }
        news.into_iter().filter(|(now, before)| now != before).map(|it| it.0).collect()
    }

    pub(super) fn shows_plan(&self, settings: Settings) -> bool {
        self.game.can_plan()
            && (settings.show_plan || self.subject.task().is_some_and(|task| task.plan))
    }

    /// The table, with the piles marked that the lesson, the plan, a hint or a slip is about.
    pub(super) fn board(&self, settings: Settings) -> Board {
        let (game, slip) = (&self.game, self.fault().map(|fault| &fault.slip));
        let mut board =
            game.board(self.shows_plan(settings) || slip.is_some_and(|it| it.sweepers.is_some()));
        board.add_marks(slip.and_then(|slip| slip.stranded).map(Mark::stranded));
        if let Some(task) = self.subject.task().filter(|_| game.steps() == self.floor) {
            for (card, kind, label) in task.marks.iter().cloned() {
                board.add_marks([Mark { label, ..Mark::new(card, kind) }]);
            }
            for &(mover, covered, kind) in &task.arrows {
                board.add_arrow(Move { mover, covered }, kind);
            }
        }
        match (self.state(), self.guided_step()) {
            (Wrong, _) => {}
            (Playing, Some(&(action, _))) if game.hints.view().is_none() => board.point_at(action),
            _ => game.hints.mark(&mut board),
        }
        board
    }

    /// The lesson's next move and its words, for as long as the player has followed it.
    fn guided_step(&self) -> Option<&'static (Action, String)> {
        let guide = &self.subject.task()?.guide;
        let moves = self.game.record.standing().get(self.floor..)?;
        let is_followed = guide.iter().zip(moves).all(|((guided, _), action)| guided == action);
        guide.get(moves.len()).filter(|_| is_followed)
    }

    fn task_prose(&self, state: PracticeState) -> Prose {
        let is_untouched = self.game.steps() == self.floor;
        match (&self.subject, self.subject.task()) {
            (_, Some(task)) if state == Done => say!(&task.done),
            // A choice keeps its words while it is judged.
            (_, Some(task)) if task.goal == Goal::Choose => {
                say!(&task.say).then(task.guide.first().map(|it| say!(&it.1)).unwrap_or_default())
            }
            (_, Some(task)) => match self.guided_step().filter(|_| state == Playing) {
                Some((_, id)) if is_untouched && *id != task.say => say!(&task.say).then(say!(id)),
                Some((_, id)) => say!(id),
                None if task.guide.is_empty() => say!(&task.say),
                // Nothing may be promised of a move that has not been judged, or has failed.
                None if state == Wrong || !self.is_judged() => Prose::default(),
                None if task.goal == Goal::Clear => say!("task-clear-on"),
                None => say!("task-fold-on"),
            },
            (Subject::Mistake(mistake), _) => mistake.task.clone(),
            _ if state == Done => {
                say!("puzzle-solved", clean = !self.game.record.help().is_coached())
            }
            (Subject::Puzzle { topic: Topic::Endgame(_), .. }, _) => say!("endgame-task"),
            _ => say!("puzzle-task").then(self.game.record.day_warning().unwrap_or_default()),
        }
    }

    fn feedback(&self, state: PracticeState, progress: &Progress) -> Prose {
        let game = &self.game;
        if let Some(Fault { line, slip }) = self.fault() {
            let nudge = self.subject.task().and_then(|task| task.stuck.as_ref());
            let failure = words::slips::failure(slip, line[slip.step]);
            return failure.then(nudge.map(|id| say!(id)).unwrap_or_default());
        }
        match (&self.subject, state) {
            (_, Wrong) => say!("task-dead-end"),
            (&Subject::Puzzle { topic: Topic::Puzzle(at, _), level }, Done) => {
                on_level(at, level, progress)
            }
            (Subject::Mistake(_), Done) if game.position.is_won() => say!("task-won"),
            (Subject::Mistake(mistake), Done) if let Some(prospect) = &mistake.prospect => {
                say!("task-good-choice").then(prospect)
            }
            (Subject::Lesson { .. } | Subject::Puzzle { .. }, Done) => Prose::default(),
            _ if !self.is_judged() => say!("task-checking"),
            _ if game.steps() == self.floor || self.sound.len() > game.steps() => Prose::default(),
            _ => match self.best {
                Some(best) if best.won => say!("task-still-wins"),
                Some(best) if best.proven => say!("task-still-reaches", piles = best.piles),
                Some(_) => say!("task-unsure"),
                None => Prose::default(),
            },
        }
    }

    /// The moves that follow the advice on show, where a mistake's whole line is wanted.
    fn line_from_here(&self) -> Prose {
        let rest = self.game.hints.line().get(1..).unwrap_or_default();
        if !self.subject.is_mistake() || rest.is_empty() || !self.game.hints.is_move_shown() {
            return Prose::default();
        }
        let moves = words::series(rest.iter().copied().take(MOST_MOVES));
        say!("task-line", moves = moves, more = rest.len().saturating_sub(MOST_MOVES))
    }

    fn offers(&self, state: PracticeState, waiting: &Record, progress: &Progress) -> Vec<Offer> {
        use PracticeStep::{Leave, Next, Retry, Show, TakeBack};
        let (_, step, steps) = self.subject.place();
        let (is_mistake, is_last) = (self.subject.is_mistake(), step == steps);
        let next = match self.subject {
            _ if state != Done => text!("offer-skip"),
            Subject::Mistake(_) if is_last => text!("offer-finish"),
            Subject::Mistake(_) => text!("offer-next-mistake"),
            Subject::Lesson { .. } if !is_last => text!("offer-continue"),
            Subject::Lesson { lesson, .. } if lesson + 1 < first_lessons().len() => {
                text!("offer-next-lesson")
            }
            Subject::Lesson { lesson, .. } if lesson < first_lessons().len() => {
                text!("offer-guided-deal")
            }
            Subject::Lesson { .. } if progress.has_graduated_from(0) => text!("offer-full-deal"),
            Subject::Puzzle { topic: Topic::DailyPuzzle(date, place), .. }
                if progress.next_of_day(date, place).is_none() =>
            {
                text!("offer-day")
            }
            Subject::Puzzle { level, .. } if progress.has_graduated_from(level) => {
                text!("offer-full-deal")
            }
            _ => text!("offer-next-puzzle"),
        };
        let show = match state {
            _ if self.game.hints.is_move_shown() => text!("offer-play-it"),
            Done => text!("offer-show-line"),
            _ => text!("offer-show"),
        };
        let leave = if is_mistake {
            text!("offer-review")
        } else {
            text!("offer-game", touched = waiting.is_touched())
        };
        let (has_moved, is_puzzle) = (self.game.steps() > self.floor, steps == 0);
        // There the next step is a game, and a second one beside it would only confuse.
        let ends_course = state == Done
            && is_last
            && matches!(self.subject, Subject::Lesson { lesson, .. } if lesson + 1 == first_lessons().len());
        let offers = [
            (TakeBack, text!("offer-take-back"), state == Wrong),
            (Next, next.clone(), state == Done),
            (Show, show, state == Wrong || is_mistake && self.allow_move().is_ok()),
            (Retry, text!("offer-retry"), has_moved && is_puzzle),
            (Next, next, state == Playing && (is_puzzle || is_mistake)),
            (Leave, leave, state != Wrong && (!ends_course || waiting.is_touched())),
        ];
        let offered = offers.into_iter().filter(|(.., is_offered)| *is_offered).enumerate();
        let offer = |(place, (step, label, _))| Offer {
            label,
            step,
            is_primary: place == 0 && state != Playing,
        };
        offered.map(offer).collect()
    }
}

/// What a solved puzzle of level `at` has done to the player's level, which was `before`.
fn on_level(at: u8, before: u8, progress: &Progress) -> Prose {
    match progress.level {
        _ if progress.has_graduated_from(before) => say!("level-all-passed"),
        level if level > before => {
            say!("level-up", level = level, levels = accordion_solver::puzzles::LEVELS)
        }
        level if level < before => say!("level-down", level = level),
        level if level == at && progress.run > 0 => say!("level-one-more"),
        level if level == at => say!("level-stays"),
        _ => Prose::default(),
    }
}
