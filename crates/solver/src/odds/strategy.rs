//! A way of playing, and the loop that plays it.

use accordion_core::{Action, Deck, IllegalAction, Position, Rules, Table};

use super::Outcome;

/// A way of playing that sees what a player sees: the row, and which cards are still to come.
///
/// ```
/// use accordion_core::{Action, DealNumber, Rules, Table};
/// use accordion_solver::odds::{self, Strategy, Tally};
///
/// struct Rightmost;
///
/// impl Strategy for Rightmost {
///     fn choose(&mut self, table: &Table) -> Action {
///         table.row().moves(table.rules()).last().map_or(Action::Deal, Action::Move)
///     }
/// }
///
/// let mut tally = Tally::default();
/// for number in 1..=100 {
///     tally.add(odds::play(&mut Rightmost, Rules::CLASSIC, &DealNumber::new(number).deck())?);
/// }
/// assert_eq!(tally.games(), 100);
/// # Ok::<(), accordion_core::IllegalAction>(())
/// ```
pub trait Strategy {
    /// The next action. It is asked for only while the game is not over.
    fn choose(&mut self, table: &Table) -> Action;
}

/// Plays a game to its end, unless the strategy chooses an illegal action.
pub fn play(
    strategy: &mut dyn Strategy,
    rules: Rules,
    deck: &Deck,
) -> Result<Outcome, IllegalAction> {
    let mut position = Position::new(rules, *deck);
    while !position.is_over() {
        position.play(strategy.choose(&position.table()))?;
    }
    Ok(Outcome::of(&position))
}
