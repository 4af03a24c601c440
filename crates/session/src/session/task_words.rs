//! What a lesson, a puzzle or a mistake says, and what it offers.

use accordion_core::Action;
use accordion_solver::puzzles::LEVELS;

use super::Session;
use super::practising::{Fault, Practice, Subject};
use crate::learning::Topic;
use crate::lesson::{Goal, scripts};
use crate::view::PracticeState::{self, Done, Playing, Wrong};
use crate::view::{self, Offer, PracticeKind};
use crate::words::{self, Prose};
use crate::{PracticeStep, plan, say, text};

/// How many moves of a line are spelled out.
const MOST_MOVES: usize = 6;

impl Subject {
    pub fn heading(&self) -> String {
        match self {
            &Self::Lesson { lesson, .. } => {
                let name = say!(&format!("lesson-{}-name", scripts()[lesson].id));
                text!("heading-lesson", number = lesson + 1, lessons = scripts().len(), name = name)
            }
            &Self::Puzzle { topic: Topic::Puzzle(level, number), .. } => {
                text!("heading-puzzle", level = level, number = number)
            }
            Self::Puzzle { topic: Topic::DailyPuzzle(date), .. } => {
                text!("heading-daily-puzzle", date = date.to_string())
            }
            Self::Puzzle { .. } => text!("heading-endgame"),
            Self::Mistake { review, index } => {
                text!("heading-mistake", number = index + 1, mistakes = review.slips().len())
            }
        }
    }

    /// Its kind, its place from 1, and how many places there are.
    fn place(&self) -> (PracticeKind, usize, usize) {
        match self {
            &Self::Lesson { lesson, task } => {
                (PracticeKind::Lesson, task + 1, scripts()[lesson].tasks.len())
            }
            Self::Puzzle { topic: Topic::Endgame(_), .. } => (PracticeKind::Endgame, 0, 0),
            Self::Puzzle { .. } => (PracticeKind::Puzzle, 0, 0),
            Self::Mistake { review, index } => {
                (PracticeKind::Mistake, index + 1, review.slips().len())
            }
        }
    }
}

impl Session {
    pub(super) fn practice_view(&self) -> Option<view::Practice> {
        let (practice, state) = self.practice.as_ref().zip(self.task_state())?;
        let (kind, step, steps) = practice.subject.place();
        let guided = self.guided_step(practice).filter(|_| state == Playing);
        let hint = self.hint_view().filter(|_| state != Wrong);
        let pointer = hint.as_ref().map(|hint| hint.pointer).or(guided.map(|it| it.0.into()));
        let feedback = match hint {
            Some(hint) => hint.prose.then(self.line_from_here(kind)),
            None => self.feedback(practice, state),
        };
        Some(view::Practice {
            kind,
            heading: practice.subject.heading(),
            step,
            steps,
            prose: self.task_prose(practice, state, guided.map(|(_, id)| id.as_str())),
            feedback,
            state,
            pointer: pointer.unwrap_or_default(),
            asks_card: practice.goal() == Goal::Sweepers && state == Playing,
            line_length: practice.task().and_then(|task| task.line_length),
            celebrates: state == Done && step == steps && kind != PracticeKind::Mistake,
            offers: self.offers(practice, state),
        })
    }

    /// The lesson's next move and its words, for as long as the player has followed it.
    fn guided_step(&self, practice: &Practice) -> Option<&'static (Action, String)> {
        let (guide, line) = (&practice.task()?.guide, self.game.record.standing());
        let moves = line.get(practice.floor..)?;
        let is_followed = guide.iter().zip(moves).all(|((guided, _), action)| guided == action);
        guide.get(moves.len()).filter(|_| is_followed)
    }

    fn task_prose(&self, practice: &Practice, state: PracticeState, guide: Option<&str>) -> Prose {
        let is_untouched = self.game.steps() == practice.floor;
        match (&practice.subject, practice.task()) {
            (_, Some(task)) if state == Done => say!(&task.done),
            // A choice keeps its words while it is judged.
            (_, Some(task)) if task.goal == Goal::Choose => {
                say!(&task.say).then(task.guide.first().map(|it| say!(&it.1)).unwrap_or_default())
            }
            (_, Some(task)) => match guide {
                Some(id) if is_untouched && id != task.say => say!(&task.say).then(say!(id)),
                Some(id) => say!(id),
                None if task.guide.is_empty() => say!(&task.say),
                None if task.goal == Goal::Clear => say!("task-clear-on"),
                None => say!("task-fold-on"),
            },
            (Subject::Mistake { review, index }, _) => review.task(*index),
            _ if state == Done => {
                say!("puzzle-solved", clean = !self.game.record.help().is_coached())
            }
            (Subject::Puzzle { topic: Topic::Endgame(_), .. }, _) => say!("endgame-task"),
            _ => say!("puzzle-task"),
        }
    }

    fn feedback(&self, practice: &Practice, state: PracticeState) -> Prose {
        let game = &self.game;
        if let Some(fault) = practice.fault_in(game) {
            let nudge = practice.task().and_then(|task| task.stuck.as_ref());
            return failure(fault).then(nudge.map(|id| say!(id)).unwrap_or_default());
        }
        match (&practice.subject, state) {
            (_, Wrong) => say!("task-dead-end"),
            _ if practice.goal() == Goal::Sweepers => self.on_sweepers(state).unwrap_or_default(),
            (&Subject::Puzzle { topic: Topic::Puzzle(at, _), level }, Done) => {
                self.on_level(at, level)
            }
            (Subject::Mistake { .. }, Done) if game.position.is_won() => say!("task-won"),
            (Subject::Mistake { review, index }, Done) if review.is_blind(*index) => {
                say!("task-good-choice").then(review.prospect(*index))
            }
            (Subject::Lesson { .. } | Subject::Puzzle { .. }, Done) => Prose::default(),
            _ if game.steps() == practice.floor || !practice.has_judged(game) => Prose::default(),
            _ if practice.sound.0.len() > game.steps() => Prose::default(),
            _ => match practice.sound.1 {
                Some(reach) if reach.won => say!("task-still-wins"),
                Some(reach) if reach.proven => say!("task-still-reaches", piles = reach.piles),
                _ => say!("task-no-fault"),
            },
        }
    }

    fn on_sweepers(&self, state: PracticeState) -> Option<Prose> {
        let (row, rank) = (self.game.position.row(), self.known.marked?);
        let (showing, behind) = plan::showing_and_behind(row, rank);
        Some(if state == Done {
            say!("task-yes")
        } else if showing < plan::showing_and_behind(row, plan::sweepers(&self.game.position)?).0 {
            say!("task-too-few-sweepers", rank = rank, number = showing)
        } else {
            say!("task-sweepers", rank = rank, cards = behind)
        })
    }

    /// What a solved puzzle of level `at` has done to the player's level.
    fn on_level(&self, at: u8, before: u8) -> Prose {
        let progress = self.learner.shelved.progress();
        match progress.level {
            _ if self.has_graduated_from(before) => say!("level-all-passed"),
            level if level > before => say!("level-up", level = level, levels = LEVELS),
            level if level < before => say!("level-down", level = level),
            level if level == at && progress.run > 0 => say!("level-one-more"),
            level if level == at => say!("level-stays"),
            _ => Prose::default(),
        }
    }

    /// The moves that follow the advice on show, where a mistake's whole line is wanted.
    fn line_from_here(&self, kind: PracticeKind) -> Prose {
        let rest = self.advised_line().get(1..).unwrap_or_default();
        if kind != PracticeKind::Mistake || rest.is_empty() || !self.is_move_shown() {
            return Prose::default();
        }
        let moves = words::series(rest.iter().copied().take(MOST_MOVES));
        say!("task-line", moves = moves, more = rest.len().saturating_sub(MOST_MOVES))
    }

    fn offers(&self, practice: &Practice, state: PracticeState) -> Vec<Offer> {
        use PracticeStep::{Leave, Next, Retry, Show, TakeBack};
        let (kind, step, steps) = practice.subject.place();
        let (is_mistake, is_last) = (kind == PracticeKind::Mistake, step == steps);
        let next = match practice.subject {
            _ if state != Done => text!("offer-skip"),
            Subject::Mistake { .. } if is_last => text!("offer-finish"),
            Subject::Mistake { .. } => text!("offer-next-mistake"),
            Subject::Lesson { .. } if !is_last => text!("offer-continue"),
            Subject::Lesson { lesson, .. } if lesson + 1 < scripts().len() => {
                text!("offer-next-lesson")
            }
            Subject::Lesson { .. } if self.has_graduated_from(0) => text!("offer-full-deal"),
            Subject::Puzzle { level, .. } if self.has_graduated_from(level) => {
                text!("offer-full-deal")
            }
            _ => text!("offer-next-puzzle"),
        };
        let show = match state {
            _ if self.is_move_shown() => text!("offer-play-it"),
            Done => text!("offer-show-line"),
            _ => text!("offer-show"),
        };
        let leave = match &practice.behind.0.record {
            _ if is_mistake => text!("offer-review"),
            game => text!("offer-game", touched = game.is_touched()),
        };
        let (has_moved, can_move) =
            (self.game.steps() > practice.floor, practice.takes_moves(&self.game, state));
        let is_puzzle = steps == 0;
        let offers = [
            (TakeBack, text!("offer-take-back"), state == Wrong),
            (Next, next.clone(), state == Done),
            (Show, show, if is_mistake { can_move || state == Wrong } else { state == Wrong }),
            (Retry, text!("offer-retry"), has_moved && is_puzzle),
            (Next, next, state == Playing && (is_puzzle || is_mistake)),
            (Leave, leave, state != Wrong),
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

/// Why a move fails, and where it leads.
fn failure(Fault { line, slip }: &Fault) -> Prose {
    let Some(&action) = line.last() else { return Prose::default() };
    let verdict = if slip.loses_win && !slip.is_average && slip.proven {
        say!("task-spoiled", action = crate::replay::subject(action))
    } else {
        slip.cost_of(action)
    };
    let ending = (slip.stranded.is_none() && slip.ending.len() > 1)
        .then(|| say!("task-ending", cards = words::all_of(slip.ending.iter().copied())));
    verdict.then(&slip.cause.0).then(ending.unwrap_or_default())
}
