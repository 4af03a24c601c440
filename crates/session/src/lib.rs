//! A game of Accordion solitaire in progress: undo, hints, review, records and statistics.
//!
//! A front end sends a [`Command`] and gets an [`Update`]: the [`View`] to draw, a [`Record`] to
//! store, and [`Request`]s for a [`Worker`] to answer in the background. The session itself has
//! no clock, storage or randomness, and never searches.
//!
//! ```
//! use accordion_core::Rules;
//! use accordion_session::{Command, DealChoice, Session, Settings, Worker};
//!
//! let (seed, now) = (7, 1_700_000_000_000);
//! let (mut session, _) = Session::start(seed, now, Settings::default(), None);
//! let deal = DealChoice::Cards("6S 6H".parse()?);
//! session.apply(Command::NewGame { rules: Rules::OPEN, honest: false, deal }, now);
//!
//! // The coach's move needs a search, so it comes back as a request.
//! let request = session.apply(Command::CoachStep, now).requests.remove(0);
//! let answer = Worker::default().answer(&request, &|| false);
//! let update = session.apply(Command::Answer(answer), now);
//! assert_eq!(update.view.outcome.map(|outcome| outcome.piles), Some(1));
//!
//! // The record brings the game back, with its undo history.
//! let saved = update.save.ok_or("the move changed the game")?.to_string();
//! let (_, update) = Session::start(seed, now, Settings::default(), Some(saved.parse()?));
//! assert!(update.view.can_undo);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod command;
mod context;
mod daily;
mod date;
mod game;
mod guide;
mod habits;
mod history;
mod learn;
mod link;
mod picture;
mod play;
mod practice;
mod record;
mod review;
mod rules_form;
mod session;
mod settings;
pub mod view;
pub mod words;
mod work;

pub use command::{Command, DealChoice, Step, Update};
pub use daily::calendar::{Calendar, Day};
pub use daily::{DayChoice, DayDeal, DayPuzzle, DayView};
pub use date::{Date, DateError};
pub use guide::{ExampleStep, Guide};
pub use habits::Habits;
pub use history::growth::{Growth, Series};
pub use history::queries::{Loaded, Lookup, LookupResult, Query};
pub use history::score::Score;
pub use history::statistics::{Statistics, Tab, WinsByHelp};
pub use history::summary::{PastGame, Summary};
pub use history::tally::{Figure, Streak, Tally};
pub use history::trend::{Direction, Period, Trend};
pub use learn::Start;
pub use link::{Doubt, Link, LinkError, Pasted};
pub use practice::PracticeStep;
pub use record::{Changes, ExportReader, Record, RecordError, Skill};
pub use review::Setup;
pub use rules_form::{Choice, DealOption, Field, RulesForm, Size};
pub use session::Session;
pub use settings::{DealFilter, Settings, Switch};
pub use view::View;
pub use work::{Answer, Request, Worker};
