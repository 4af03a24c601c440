//! Cards, rules, positions, deal numbers and notation for Accordion solitaire.
//!
//! Cards are dealt into a row. A pile moves onto one of the same suit or rank, one or three
//! places to its left, and the fewest piles is the goal.
//!
//! ```
//! use accordion_core::{Action, DealNumber, Deck, Position, Rating, Rules};
//!
//! // A number names the same deck in every release, on every platform.
//! let deck = "pysol:24".parse::<DealNumber>()?.deck();
//! assert_eq!(deck.cards()[0].to_string(), "4C");
//!
//! // Under the open rules every card starts face up.
//! let deck: Deck = "6S 9D KC 6H".parse()?;
//! let mut position = Position::new(Rules::OPEN, deck);
//!
//! // An illegal action is refused in a player's words.
//! let refusal = position.play("KC>9D".parse()?).unwrap_err();
//! assert_eq!(refusal.to_string(), "K♣ and 9♦ share neither suit nor rank");
//!
//! let leap: Action = "6H>6S".parse()?;
//! assert_eq!(position.actions().collect::<Vec<_>>(), [leap]);
//! position.play(leap)?;
//! assert!(position.is_over());
//! assert_eq!(position.rating(), Rating::Excellent);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod card;
mod card_set;
mod deal_number;
mod deck;
mod moves;
mod notation;
mod position;
mod pysol;
mod random;
mod rating;
pub mod read;
mod row;
mod rules;
mod table;

pub use action::{Action, IllegalAction, Move};
pub use card::{Card, Rank, Suit};
pub use card_set::CardSet;
pub use deal_number::DealNumber;
pub use deck::{Deck, DeckError};
pub use notation::{Expected, NotationError, quoted};
pub use position::Position;
pub use random::Random;
pub use rating::Rating;
pub use row::Row;
pub use rules::{Rules, RulesError, Variant};
pub use table::Table;
