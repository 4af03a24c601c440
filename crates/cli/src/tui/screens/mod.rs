//! The screens. Each draws what it is given, and turns intents into effects.

mod calendar;
mod daily;
mod habits;
mod help;
mod learn;
mod new_game;
mod options;
mod review;
mod statistics;
mod table;
pub mod too_small;

pub use daily::Daily;
pub use help::Help;
pub use learn::Learn;
pub use new_game::NewGame;
pub use options::Options;
pub use review::Reviewer;
pub use statistics::Scoreboard;
pub use table::Table;
