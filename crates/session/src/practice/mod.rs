//! Practice: a lesson, a puzzle or a mistake, with a game of its own. Every move is judged, and a
//! wrong one must be taken back.

mod lesson;
mod subject;
mod topic;
mod view;

use accordion_core::Action;
use serde::{Deserialize, Serialize};

use crate::context::{Context, Refusal};
use crate::game::{Asked, Game, plan};
use crate::history::History;
use crate::session::Next;
use crate::view::{Best, PracticeState};
use crate::words::Prose;
use crate::work::{Advice, Job, Judgement, Purpose, Slip};
use crate::{Command, Record, Settings, Step, say};
use lesson::Goal;
pub(crate) use lesson::{first_lessons, lessons};
pub(crate) use subject::Mistake;
use subject::Subject;
pub(crate) use topic::{Topic, lesson_place};

/// What a player may do in a lesson, a puzzle or a mistake, besides moving.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum PracticeStep {
    /// Go on to the next one, whether or not this one is done.
    Next,
    /// Start this one again.
    Retry,
    /// Go back to before the wrong move.
    TakeBack,
    /// Show the answer, and then play it.
    Show,
    /// Return to the game, or from a mistake to its review.
    Leave,
}

/// A line whose last action failed.
#[derive(Debug)]
struct Fault {
    line: Vec<Action>,
    slip: Slip,
}

/// How the task stands follows from the line on the table, so undo and redo need no care.
#[derive(Debug)]
pub(crate) struct Practice {
    subject: Subject,
    game: Game,
    /// How many actions set the task.
    floor: usize,
    /// A line in which no fault was found.
    sound: Vec<Action>,
    /// The best that is open after that line.
    best: Option<Best>,
    fault: Option<Fault>,
    /// The line that a worker is judging.
    asked: Vec<Action>,
    /// Whether the coach's advice is shown at every turn.
    is_coached: bool,
    /// What the task last said, so that only news is spoken.
    said: [Prose; 3],
    /// Whether it was done before any hint, whatever was played or shown afterwards.
    is_found: bool,
    /// Whether a move has been made since it was opened.
    has_moved: bool,
}

impl Practice {
    fn new(subject: Subject, game: Game, floor: usize) -> Self {
        // The lessons' tests prove their guides sound, so following one waits for no worker.
        let guide = subject.task().into_iter().flat_map(|task| &task.guide).map(|it| it.0);
        Self {
            sound: game.record.standing()[..floor].iter().copied().chain(guide).collect(),
            is_coached: false,
            subject,
            game,
            floor,
            best: None,
            fault: None,
            asked: Vec::new(),
            said: Default::default(),
            is_found: false,
            has_moved: false,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The puzzle, and the player's level when it began.
    pub fn as_puzzle(&self) -> Option<(&Topic, u8)> {
        if let Subject::Puzzle { topic, level } = &self.subject {
            Some((topic, *level))
        } else {
            None
        }
    }

    pub fn is_mistake(&self) -> bool {
        self.subject.is_mistake()
    }

    pub fn is_done(&self) -> bool {
        self.state() == PracticeState::Done
    }

    pub fn is_found(&self) -> bool {
        self.is_found
    }

    pub fn apply(
        &mut self,
        command: Command,
        history: &History,
        cx: &mut Context,
    ) -> Result<Next, Refusal> {
        match command {
            Command::Practise(PracticeStep::Next) | Command::NextGame => return Ok(self.next(cx)),
            Command::Practise(PracticeStep::Leave) => return Ok(Next::Back),
            Command::Practise(PracticeStep::Retry) | Command::Restart => {
                return Ok(self.retry(history, cx));
            }
            Command::Practise(PracticeStep::TakeBack) | Command::BackToWinnable
                if self.state() == PracticeState::Wrong =>
            {
                self.take_back(cx);
            }
            Command::Practise(PracticeStep::TakeBack) | Command::BackToWinnable | Command::Undo => {
                // In a task, every move is the player's.
                self.game.undo(self.undo_floor(), Settings::default(), cx)?;
            }
            Command::Practise(PracticeStep::Show) => self.show_answer(cx)?,
            Command::Hint => self.ask_coach(self.game.hints.next(), cx)?,
            Command::CoachStep => self.ask_coach(Asked::PlayIt, cx)?,
            Command::Play(_) | Command::MovePile { .. } | Command::Confirm => {
                self.allow_move()?;
                let action = self.game.choose(&command, self.shows_plan(cx.settings))?;
                self.play(action, cx)?;
            }
            Command::Redo => self.play(self.game.redoable()?, cx)?,
            Command::Mark(rank) => self.game.mark(rank, cx),
            Command::Cancel => self.game.cancel(),
            _ => {}
        }
        Ok(Next::Stay)
    }

    /// Asks for whatever the task lacks: a judgement of the latest moves, or the coach's advice.
    pub fn watch(&mut self, cx: &mut Context) {
        let state = self.state();
        if let Subject::Lesson { lesson, task } = self.subject
            && (state, task + 1) == (PracticeState::Done, lessons()[lesson].tasks.len())
        {
            let passed = Topic::Lesson(lessons()[lesson].id.clone());
            self.game.record.notes.practice = Some(passed.to_string());
        }
        self.is_found |= state == PracticeState::Done && !self.game.record.help().has_hints();
        if state == PracticeState::Wrong {
            // The answer is help, as the live verdict is.
            self.game.record.count_verdict();
        } else if self.is_judged() {
            if self.is_coached && !self.game.hints.is_asked() {
                // A refusal means that there is nothing to advise on.
                let _ = self.ask_coach(Asked::Move, cx);
            }
        } else if !cx.requests.wants(Purpose::Judge) {
            self.asked = self.game.record.standing().to_vec();
            cx.requests.ask(Purpose::Judge, Job::Judge(self.game.route(), self.sound_steps()));
        }
    }

    /// A mistake leaves no record.
    pub fn take_changes(&mut self, cx: &Context) -> Option<Record> {
        self.game.take_changes(cx).filter(|_| !self.subject.is_mistake())
    }

    pub fn take_advice(&mut self, advice: Advice, cx: &mut Context) -> Result<(), Refusal> {
        self.game.hints.take(advice).map_or(Ok(()), |advice| self.play(advice.action, cx))
    }

    pub fn take_judgement(&mut self, judgement: Judgement) {
        let mut line = std::mem::take(&mut self.asked);
        // The review searched harder, and has the last word on the move that was played.
        let repeated = match &self.subject {
            Subject::Mistake(it) if line.get(it.slip.step) == Some(&it.played) => Some(&it.slip),
            _ => None,
        };
        let is_found_again = |slip: &Slip| repeated.is_none_or(|known| known.step == slip.step);
        match judgement.slip.filter(is_found_again).or(repeated.cloned()) {
            Some(slip) => {
                line.truncate(slip.step + 1);
                (self.sound, self.best) = (line[..slip.step].to_vec(), None);
                self.fault = Some(Fault { line, slip });
                // A slip that is found again, as after a reload, is not another.
                if self.has_moved {
                    self.game.record.count_stop();
                }
            }
            None => (self.sound, self.best) = (line, judgement.reach),
        }
    }

    fn fault(&self) -> Option<&Fault> {
        self.fault.as_ref().filter(|fault| self.game.record.standing().starts_with(&fault.line))
    }

    /// How many of the actions on the table are known to be sound.
    fn sound_steps(&self) -> usize {
        self.game.record.standing().iter().zip(&self.sound).take_while(|(a, b)| a == b).count()
    }

    fn is_judged(&self) -> bool {
        self.game.position.is_won() || self.sound.starts_with(self.game.record.standing())
    }

    fn state(&self) -> PracticeState {
        let position = &self.game.position;
        let is_done = match self.subject.goal() {
            _ if position.is_won() => true,
            Goal::Win => false,
            Goal::Choose => self.sound_steps() > self.floor,
            Goal::Clear => self.is_judged() && !plan::is_clearing(&self.game),
        };
        match (is_done, self.fault()) {
            (_, Some(_)) if !position.is_won() => PracticeState::Wrong,
            (true, _) => PracticeState::Done,
            _ if position.is_over() && self.is_judged() => PracticeState::Wrong,
            _ => PracticeState::Playing,
        }
    }

    /// A good choice may be played out, as far as that takes no hidden card.
    fn allow_move(&self) -> Result<(), Refusal> {
        let goal = self.subject.goal();
        let plays_on = goal == Goal::Choose && self.game.position.moves().next().is_some();
        match self.state() {
            PracticeState::Wrong => Err(say!("refused-take-back-first")),
            PracticeState::Done if !plays_on => Err(say!("refused-task-done")),
            _ => self.game.allow_action(),
        }
    }

    /// The actions that undo cannot take back. A solved puzzle stays solved.
    fn undo_floor(&self) -> usize {
        let is_solved = self.as_puzzle().is_some() && self.game.position.is_won();
        if is_solved { self.game.steps() } else { self.floor }
    }

    fn play(&mut self, action: Action, cx: &mut Context) -> Result<(), Refusal> {
        self.allow_move()?;
        self.game.play(action, cx)?;
        self.has_moved = true;
        cx.news.steps.push(Step { action, board: self.board(cx.settings) });
        Ok(())
    }

    fn ask_coach(&mut self, asked: Asked, cx: &mut Context) -> Result<(), Refusal> {
        self.allow_move()?;
        self.game.ask_coach(asked, cx).map_or(Ok(()), |advice| self.take_advice(advice, cx))
    }

    fn take_back(&mut self, cx: &mut Context) {
        let failed = self.fault().map_or(self.game.steps(), |fault| fault.line.len());
        self.game.go_back_to(failed.saturating_sub(1).max(self.floor), cx);
        cx.say(say!("taken-back"));
    }

    fn show_answer(&mut self, cx: &mut Context) -> Result<(), Refusal> {
        if self.state() == PracticeState::Wrong {
            self.take_back(cx);
        }
        self.is_coached |= self.subject.is_mistake();
        self.ask_coach(
            if self.game.hints.is_move_shown() { Asked::PlayIt } else { Asked::Move },
            cx,
        )
    }

    fn retry(&mut self, history: &History, cx: &mut Context) -> Next {
        let Game { record, position, .. } = &self.game;
        let again = match &self.subject {
            &Subject::Lesson { lesson, task } => Self::lesson(lesson, task, cx),
            Subject::Puzzle { topic, .. } if position.is_won() => {
                let (deck, level) = (record.terms().deck, history.progress().level);
                let mut again = Self::puzzle(topic.clone(), deck, level, Default::default(), cx);
                again.game.record.marked = record.marked;
                again
            }
            // An unsolved puzzle keeps its slips and hints, and the day on which it was begun.
            Subject::Puzzle { .. } | Subject::Mistake(_) => {
                self.is_coached = false;
                self.game.go_back_to(self.floor, cx);
                return Next::Stay;
            }
        };
        Next::Practice(Box::new(again))
    }

    fn next(&self, cx: &mut Context) -> Next {
        match self.subject {
            Subject::Lesson { lesson, task } if task + 1 < lessons()[lesson].tasks.len() => {
                Next::Practice(Box::new(Self::lesson(lesson, task + 1, cx)))
            }
            Subject::Lesson { lesson, .. } if lesson + 1 < lessons().len() => {
                Self::begin_lesson(lesson + 1, cx)
            }
            _ => Next::Onward,
        }
    }
}
