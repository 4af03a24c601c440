//! A player with a store, who can move well or badly at will.

use accordion_core::{Action, Deck, Position, Rules};
use accordion_session::view::{Course, Practice, PracticeState};
use accordion_session::{Command, PracticeStep, Start};
use accordion_solver::search::{Budget, Solver, Verdict};

use super::{History, Player};

pub struct Learner {
    pub player: Player,
    pub history: History,
}

impl Learner {
    pub fn new() -> Self {
        Self { player: Player::resuming(None), history: History::default() }
    }

    /// The same person in a later session.
    pub fn returning(&self) -> Self {
        let mut later = Self { history: self.history.clone(), ..Self::new() };
        later.player.now = self.player.now + 1_000_000;
        later
    }

    pub fn send(&mut self, command: Command) -> String {
        self.history.send(&mut self.player, command)
    }

    /// Plays a move, even if it covers a sweeper.
    pub fn play(&mut self, action: Action) -> String {
        let said = self.send(Command::Play(action));
        if self.player.view.question.is_some() { self.send(Command::Confirm) } else { said }
    }

    /// The level of the next puzzle.
    pub fn level(&mut self) -> Option<Start> {
        self.course().levels.into_iter().find(|level| level.is_current).map(|level| level.start)
    }

    pub fn start(&mut self, start: Start) -> String {
        self.send(Command::Learn(start))
    }

    pub fn step(&mut self, step: PracticeStep) -> String {
        self.send(Command::Practise(step))
    }

    pub fn task(&self) -> &Practice {
        self.player.view.practice.as_ref().unwrap()
    }

    pub fn course(&mut self) -> Course {
        self.start(Start::Menu);
        self.player.view.course.clone().unwrap()
    }

    /// The moves of an open row that keep its win, or those that lose it.
    pub fn moves(&self, win: bool) -> Vec<Action> {
        let position = Position::new(Rules::OPEN, self.player.row().parse::<Deck>().unwrap());
        let wins = |action: &Action| {
            let after = position.after(&[*action]).unwrap();
            Solver::new().decide(&after, Budget::DEFAULT, &|| false).verdict == Verdict::Winnable
        };
        position.actions().filter(|action| wins(action) == win).collect()
    }

    /// Plays well until a move can lose, and plays that. Returns what was said of it.
    pub fn spoil(&mut self) -> String {
        loop {
            if let Some(&action) = self.moves(false).first() {
                return self.play(action);
            }
            self.play(self.moves(true)[0]);
        }
    }

    pub fn solve(&mut self) {
        while self.player.view.board.piles.len() > 1 {
            self.play(self.moves(true)[0]);
        }
        assert_eq!(self.task().state, PracticeState::Done);
    }

    pub fn solve_after_a_slip(&mut self) {
        self.spoil();
        self.step(PracticeStep::TakeBack);
        self.solve();
    }
}
