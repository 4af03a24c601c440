//! A task in front of the game. Every move is judged, and a wrong one must be taken back.

use accordion_core::{Action, Rank};

use super::requests::Purpose;
use super::{Known, Refusal, Session};
use crate::game::Game;
use crate::learning::Topic;
use crate::lesson::{Goal, Script, Task, scripts};
use crate::replay::Replay;
use crate::view::{self, Best, PracticeState};
use crate::words::Prose;
use crate::work::{Job, Judgement, Route, Slip};
use crate::{PracticeStep, plan, say};

#[derive(Debug)]
pub(super) enum Subject {
    /// Places in the list of lessons, and among that lesson's tasks.
    Lesson { lesson: usize, task: usize },
    /// `level` was the player's when it began.
    Puzzle { topic: Topic, level: u8 },
    /// A place among the review's mistakes.
    Mistake { review: Box<Replay>, index: usize },
}

/// A line whose last action failed.
#[derive(Debug)]
pub(super) struct Fault {
    pub line: Vec<Action>,
    pub slip: Slip,
}

/// How the task stands follows from the line on the table, so undo and redo need no care.
#[derive(Debug)]
pub(super) struct Practice {
    pub subject: Subject,
    /// The game that is waiting.
    pub behind: (Game, Known),
    /// How many actions set the task.
    pub floor: usize,
    /// A line in which no fault was found, and the best that is open after it.
    pub sound: (Vec<Action>, Option<Best>),
    pub fault: Option<Fault>,
    /// The line that a worker is judging.
    asked: Vec<Action>,
    /// Whether the coach's advice is shown at every turn.
    pub is_coached: bool,
    /// What the task last said, so that only news is spoken.
    said: [Prose; 3],
    /// Whether it was done before any hint, whatever was played or shown afterwards.
    pub is_found: bool,
}

impl Practice {
    pub fn new(subject: Subject, set_up: Vec<Action>, behind: (Game, Known)) -> Self {
        let mut practice = Self {
            subject,
            behind,
            floor: set_up.len(),
            sound: (set_up, None),
            fault: None,
            asked: Vec::new(),
            is_coached: false,
            said: Default::default(),
            is_found: false,
        };
        // The lessons' tests prove these sound, so following them waits for no worker.
        let guide = practice.task().map_or(&[][..], |task| &task.guide);
        practice.sound.0.extend(guide.iter().map(|&(action, _)| action));
        practice.is_coached = practice.task().is_some_and(|task| task.coached);
        practice
    }

    pub fn task(&self) -> Option<&'static Task> {
        let Subject::Lesson { lesson, task } = self.subject else { return None };
        Some(&scripts()[lesson].tasks[task])
    }

    pub fn goal(&self) -> Goal {
        match self.subject {
            Subject::Mistake { .. } => Goal::Choose,
            _ => self.task().map_or(Goal::Win, |task| task.goal),
        }
    }

    pub fn fault_in(&self, game: &Game) -> Option<&Fault> {
        self.fault.as_ref().filter(|fault| game.record.standing().starts_with(&fault.line))
    }

    /// How many of the actions on the table are known to be sound.
    fn sound_steps(&self, game: &Game) -> usize {
        game.record.standing().iter().zip(&self.sound.0).take_while(|(a, b)| a == b).count()
    }

    pub fn has_judged(&self, game: &Game) -> bool {
        self.sound.0.starts_with(game.record.standing())
    }

    pub fn state(&self, game: &Game, marked: Option<Rank>) -> PracticeState {
        let (position, is_judged) = (&game.position, self.has_judged(game));
        let is_done = match self.goal() {
            Goal::Sweepers => marked.is_some_and(|rank| is_best_for_sweepers(game, rank)),
            _ if position.is_won() => true,
            Goal::Win => false,
            Goal::Choose => self.sound_steps(game) > self.floor,
            Goal::Clear => is_judged && !plan::is_clearing(position),
        };
        match (is_done, self.fault_in(game)) {
            (_, Some(_)) if !position.is_won() => PracticeState::Wrong,
            (true, _) => PracticeState::Done,
            _ if position.is_over() && is_judged => PracticeState::Wrong,
            _ => PracticeState::Playing,
        }
    }

    /// A good choice may be played out, as far as that takes no hidden card.
    pub fn takes_moves(&self, game: &Game, state: PracticeState) -> bool {
        let plays_on = self.goal() == Goal::Choose && game.position.moves().next().is_some();
        let is_moving = state == PracticeState::Playing || state == PracticeState::Done && plays_on;
        is_moving && self.goal() != Goal::Sweepers
    }

    /// What `shown` says that has not been said yet.
    pub fn news(&mut self, shown: &view::Practice) -> Vec<Prose> {
        let heading = say!("clause-as-sentence", clause = &shown.heading);
        let now = [heading, shown.feedback.clone(), shown.prose.clone()];
        let before = std::mem::replace(&mut self.said, now.clone());
        let mut news = Vec::from_iter(now.into_iter().zip(before));
        // A puzzle's result comes before what it does to the level.
        if matches!(self.subject, Subject::Puzzle { .. }) {
            news.swap(1, 2);
        }
        news.into_iter().filter(|(now, before)| now != before).map(|it| it.0).collect()
    }

    /// A mistake leaves no record, and a lesson's first task is where it opens anyway.
    pub fn is_saved(&self) -> bool {
        !matches!(self.subject, Subject::Mistake { .. } | Subject::Lesson { task: 0, .. })
    }
}

/// Whether a rank ties with the method's choice.
fn is_best_for_sweepers(game: &Game, rank: Rank) -> bool {
    let standing = |rank| plan::showing_and_behind(game.position.row(), rank);
    plan::sweepers(&game.position).is_some_and(|best| standing(best) == standing(rank))
}

impl Session {
    pub(super) fn task_state(&self) -> Option<PracticeState> {
        Some(self.practice.as_ref()?.state(&self.game, self.known.marked))
    }

    pub(super) fn asks_card(&self) -> bool {
        self.practice.as_ref().is_some_and(|practice| practice.goal() == Goal::Sweepers)
    }

    pub(super) fn allow_practice_move(&self) -> Result<(), Refusal> {
        match self.practice.as_ref().zip(self.task_state()) {
            Some((practice, state)) if !practice.takes_moves(&self.game, state) => {
                Err(match state {
                    PracticeState::Wrong => say!("refused-take-back-first"),
                    PracticeState::Done => say!("refused-task-done"),
                    PracticeState::Playing => say!("refused-choose-a-card"),
                })
            }
            _ => Ok(()),
        }
    }

    /// The actions that undo cannot take back. A solved puzzle stays solved.
    pub(super) fn floor(&self) -> usize {
        match &self.practice {
            Some(Practice { subject: Subject::Puzzle { .. }, .. })
                if self.game.position.is_won() =>
            {
                self.game.steps()
            }
            practice => practice.as_ref().map_or(0, |practice| practice.floor),
        }
    }

    /// Asks for whatever the task lacks: a judgement of the latest moves, or the coach's advice.
    pub(super) fn watch_practice(&mut self) {
        let Some(state) = self.task_state() else { return };
        let Some(practice) = &mut self.practice else { return };
        if let Subject::Lesson { lesson, task } = practice.subject
            && let Script { id, tasks } = &scripts()[lesson]
            && (state, task + 1) == (PracticeState::Done, tasks.len())
        {
            self.game.record.notes.practice = Some(Topic::Lesson(id.clone()).to_string());
        }
        let (game, line) = (&self.game, self.game.record.standing());
        practice.is_found |= state == PracticeState::Done && !game.record.help().has_hints();
        if state == PracticeState::Wrong {
            // The answer is help, as the live verdict is.
            self.game.record.count_verdict();
        } else if game.position.is_won() || practice.has_judged(game) {
            if practice.is_coached && practice.takes_moves(game, state) {
                self.keep_advice_on_show();
            }
        } else if !self.requests.wants(Purpose::Judge) {
            let from = practice.sound_steps(game);
            practice.asked = line.to_vec();
            self.requests.ask(Purpose::Judge, Job::Judge(Route::new(&game.record, line), from));
        }
    }

    pub(super) fn take_judgement(&mut self, Judgement { slip, reach }: Judgement) {
        let Some(practice) = &mut self.practice else { return };
        let mut line = std::mem::take(&mut practice.asked);
        // The review searched harder, and has the last word on the move that was played.
        let repeated = match &practice.subject {
            Subject::Mistake { review, index } => review.repeated_in(*index, &line),
            _ => None,
        };
        let is_found_again = |slip: &Slip| repeated.is_none_or(|known| known.step == slip.step);
        match slip.filter(is_found_again).or(repeated.cloned()) {
            Some(slip) => {
                line.truncate(slip.step + 1);
                practice.sound = (line[..slip.step].to_vec(), None);
                practice.fault = Some(Fault { line, slip });
            }
            None => practice.sound = (line, reach),
        }
    }

    pub(super) fn practise(&mut self, step: PracticeStep) -> Result<(), Refusal> {
        let state = self.task_state().ok_or_else(|| say!("refused-no-practice"))?;
        match step {
            PracticeStep::Next => return self.next_task(),
            PracticeStep::Retry => self.retry_task(),
            PracticeStep::TakeBack if state == PracticeState::Wrong => self.take_back(),
            PracticeStep::TakeBack => return self.undo(),
            PracticeStep::Show => return self.show_answer(state),
            PracticeStep::Leave => self.leave_task(),
        }
        Ok(())
    }

    pub(super) fn take_back(&mut self) {
        let Some(practice) = &self.practice else { return };
        let failed = practice.fault_in(&self.game).map_or(self.game.steps(), |it| it.line.len());
        self.game.go_back_to(failed.saturating_sub(1).max(practice.floor));
        self.moved_on(None);
        self.say(say!("taken-back"));
    }

    fn show_answer(&mut self, state: PracticeState) -> Result<(), Refusal> {
        if state == PracticeState::Wrong {
            self.take_back();
        }
        let Some(practice) = &mut self.practice else { return Ok(()) };
        if practice.goal() == Goal::Sweepers && state == PracticeState::Playing {
            self.known.marked = plan::sweepers(&self.game.position);
            return Ok(());
        }
        practice.is_coached |= matches!(practice.subject, Subject::Mistake { .. });
        if self.is_move_shown() { self.coach_step() } else { self.show_move() }
    }

    fn retry_task(&mut self) {
        let Some(practice) = &mut self.practice else { return };
        match &practice.subject {
            &Subject::Lesson { lesson, task } => self.begin_lesson(lesson, task),
            Subject::Puzzle { topic, .. } => {
                let (topic, deck) = (topic.clone(), self.game.record.terms().deck);
                let marked = self.known.marked;
                self.begin_puzzle(topic, deck, false);
                self.known.marked = marked;
            }
            Subject::Mistake { .. } => {
                practice.is_coached = false;
                self.game.go_back_to(practice.floor);
                self.moved_on(None);
            }
        }
    }

    fn next_task(&mut self) -> Result<(), Refusal> {
        let Some(practice) = &self.practice else { return Ok(()) };
        match &practice.subject {
            &Subject::Lesson { lesson, task } if task + 1 < scripts()[lesson].tasks.len() => {
                self.begin_lesson(lesson, task + 1);
            }
            &Subject::Lesson { lesson, .. } if lesson + 1 < scripts().len() => {
                self.begin_lesson(lesson + 1, 0);
            }
            Subject::Lesson { .. } => {
                return self.start_now(self.learner.shelved.progress().next_challenge());
            }
            Subject::Puzzle { topic, level } => return self.next_puzzle(&topic.clone(), *level),
            Subject::Mistake { .. } => self.next_mistake(),
        }
        Ok(())
    }
}
