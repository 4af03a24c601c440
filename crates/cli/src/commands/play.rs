//! `accordion play`

use std::path::Path;

use accordion_core::Card;
use accordion_session::{Command, Date, DealChoice};

use super::front_end::FrontEndArgs;
use crate::clock;
use crate::failure::bad_input;
use crate::options::RulesArgs;
use crate::report::counted;
use crate::source::{Deal, SourceArgs};

/// Play; with no arguments, resume the last game
#[derive(clap::Args)]
#[command(after_help = "Examples:
  accordion play --rules open --deal 617
  accordion play --rules open --size 12
  accordion play --daily --honest
  accordion play --daily --date 2026-12-24
  accordion play --plain --cards \"6S 9H KC 9C 6H\"")]
pub struct Args {
    #[command(flatten)]
    rules: RulesArgs,
    /// No undo, hints or live verdict until the game is over
    #[arg(long)]
    honest: bool,
    #[command(flatten)]
    source: SourceArgs,
    /// Play only the first cards of the deal
    #[arg(long, value_name = "CARDS", value_parser = clap::value_parser!(u8).range(1..=52))]
    #[arg(conflicts_with_all = ["daily", "date"])]
    size: Option<u8>,
    #[command(flatten)]
    front_end: FrontEndArgs,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let piped_deck = self.source.file.as_ref().is_some_and(|file| file.as_os_str() == "-");
        self.front_end.run(self.opening()?, piped_deck)
    }

    pub fn missing_file(&self) -> Option<&Path> {
        self.source
            .file
            .as_deref()
            .filter(|file| file.as_os_str() != "-" && matches!(file.try_exists(), Ok(false)))
    }

    fn opening(&self) -> anyhow::Result<Option<Command>> {
        let (deal, implied) = if let Some(day) = self.source.day()? {
            (DealChoice::Daily(come(day)?), None)
        } else if self.source.is_given() {
            let deal = self.source.one()?;
            (self.sized(deal)?, deal.rules)
        } else if let Some(size) = self.size {
            (DealChoice::Short { number: None, size: size.into() }, None)
        } else if self.rules.is_given() || self.honest {
            (DealChoice::Random, None)
        } else {
            return Ok(None);
        };
        Ok(Some(Command::NewGame {
            rules: self.rules.resolve(implied)?,
            honest: self.honest,
            deal,
        }))
    }

    fn sized(&self, deal: Deal) -> anyhow::Result<DealChoice> {
        let Some(size) = self.size.map(usize::from) else {
            return Ok(deal.number.map_or(DealChoice::Cards(deal.deck), DealChoice::Number));
        };
        let cards = deal.deck.cards().len();
        if size > cards {
            let cards = counted(cards, "card");
            return Err(bad_input(format_args!("--size {size} is more than the {cards} given")));
        }
        // The last card, if one is named, must be among those kept.
        let deck = deal.deck.first(size);
        self.rules.start(&Deal {
            deck,
            number: deal.number.filter(|_| size == Card::ALL.len()),
            ..deal
        })?;
        Ok(deal.number.map_or(DealChoice::Cards(deck), |number| DealChoice::Short {
            number: Some(number),
            size,
        }))
    }
}

/// `day`, unless it is still to come.
fn come(day: Date) -> anyhow::Result<Date> {
    let today = clock::today()?;
    // Dates are written so that they sort as text.
    if day.to_string() > today.to_string() {
        return Err(bad_input(format_args!("{day} is still to come; today is {today}")));
    }
    Ok(day)
}
