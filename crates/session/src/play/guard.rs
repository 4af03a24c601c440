//! The guard of a guided game. A move is played at once, and taken back if it throws the win away.

use accordion_core::{Action, Card, Move};

use crate::context::{Context, Refusal};
use crate::game::Game;
use crate::say;
use crate::view::{self, Board, Mark, MarkKind};
use crate::words::Prose;
use crate::work::{Job, Purpose, Route, Ruling};

/// After this many stops in one position, a hint is offered.
const STOPS_BEFORE_HINT: usize = 2;

#[derive(Debug, Default)]
pub(super) struct Guard {
    /// The line that has been ruled on.
    ruled: Vec<Action>,
    /// The line whose last move a worker is ruling on.
    asked: Vec<Action>,
    /// A win from near here, which spares most searches.
    win: Vec<Action>,
    /// Each line whose last move is known to lose, as often as it was stopped.
    losing: Vec<Vec<Action>>,
    /// What was last said, the line that it is about, and the cards that it names.
    remark: Option<(Vec<Action>, Prose, Option<Vec<Card>>)>,
}

impl Guard {
    /// Lets the first `steps` of the game stand.
    pub fn accept(&mut self, game: &Game, steps: usize) {
        self.ruled = game.record.standing()[..steps].to_vec();
    }

    fn ruled_steps(&self, game: &Game) -> usize {
        game.record.standing().iter().zip(&self.ruled).take_while(|(a, b)| a == b).count()
    }

    pub fn is_checking(&self, game: &Game) -> bool {
        game.record.guided && !game.position.is_won() && self.ruled_steps(game) < game.steps()
    }

    /// Asks about the first move that has had no ruling.
    pub fn watch(&mut self, game: &Game, cx: &mut Context) {
        if !self.is_checking(game) {
            cx.requests.cancel(&[Purpose::Guard]);
        } else if !cx.requests.wants(Purpose::Guard) {
            self.asked = game.record.standing()[..=self.ruled_steps(game)].to_vec();
            let known = [game.hints.line(), &self.win].into_iter().find(|line| !line.is_empty());
            let job = Job::Guard(
                Route::new(&game.record, &self.asked),
                known.unwrap_or_default().to_vec(),
            );
            cx.requests.ask(Purpose::Guard, job);
        }
    }

    /// A move that is taken back counts as refused.
    pub fn take(
        &mut self,
        ruling: Ruling,
        game: &mut Game,
        cx: &mut Context,
    ) -> Result<(), Refusal> {
        let line = std::mem::take(&mut self.asked);
        let Some((&action, before)) =
            line.split_last().filter(|_| game.record.standing().starts_with(&line))
        else {
            return Ok(());
        };
        let remark = match ruling {
            Ruling::Keeps(win) => {
                (self.ruled, self.win) = (line, win);
                return Ok(());
            }
            Ruling::Loses { cause, cards, win } => {
                game.go_to(before, cx);
                game.record.count_stop();
                // A first move stays to be redone, which keeps the game in the history.
                if !before.is_empty() {
                    game.record.drop_undone();
                }
                (self.ruled, self.win) = (before.to_vec(), win);
                self.losing.push(line.clone());
                let offer = self.offers_hint(game).then(|| say!("guard-offers-hint"));
                let prose = say!("guard-stopped", action = action, cause = cause.0)
                    .then(offer.unwrap_or_default());
                self.remark = Some((before.to_vec(), prose.clone(), Some(cards)));
                return Err(prose);
            }
            Ruling::WasLost => say!("guard-was-lost"),
            Ruling::Unknown => say!("guard-unsure"),
        };
        cx.say(remark.clone());
        self.remark = Some((line.clone(), remark, None));
        self.ruled = line;
        Ok(())
    }

    /// Goes back to before a move that is known to lose, and shows it.
    pub fn go_back_from(&mut self, line: Vec<Action>, game: &mut Game, cx: &mut Context) {
        let Some((&action, before)) = line.split_last() else { return };
        game.go_to(before, cx);
        let prose = say!("slip-again", action = action);
        cx.say(prose);
        self.losing.push(line);
    }

    fn losing_here(&self, game: &Game) -> impl Iterator<Item = Move> {
        self.losing.iter().filter_map(|line| match line.split_last()? {
            (&Action::Move(step), before) => (before == game.record.standing()).then_some(step),
            _ => None,
        })
    }

    fn offers_hint(&self, game: &Game) -> bool {
        self.losing_here(game).count() >= STOPS_BEFORE_HINT
    }

    fn remark(&self, game: &Game) -> Option<(&Prose, Option<&Vec<Card>>)> {
        let (line, prose, cards) = self.remark.as_ref()?;
        (line == game.record.standing()).then_some((prose, cards.as_ref()))
    }

    pub fn mark(&self, game: &Game, board: &mut Board) {
        self.losing_here(game).for_each(|step| board.add_arrow(step, MarkKind::Warning));
        let cards = self.remark(game).and_then(|(_, cards)| cards).into_iter().flatten();
        board.add_marks(cards.map(|&card| Mark::new(card, MarkKind::Warning)));
    }

    pub fn view(&self, game: &Game) -> Option<view::Guard> {
        let remark = self.remark(game);
        let opening = || (!game.record.is_touched()).then(|| say!("guard-on"));
        game.record.guided.then(|| view::Guard {
            stops: game.record.help().stops,
            prose: remark.map(|(prose, _)| prose.clone()).or_else(opening).unwrap_or_default(),
            has_stopped: remark.is_some_and(|(_, cards)| cards.is_some()),
            offers_hint: self.offers_hint(game),
            is_checking: self.is_checking(game),
        })
    }
}
