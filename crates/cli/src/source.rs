//! Where a command's deals come from.

use std::path::PathBuf;

use accordion_core::{DealNumber, Deck, Rules};

use crate::failure::bad_input;

#[derive(clap::Args, Clone, Debug)]
pub struct SourceArgs {
    /// A deal number: 617, pysol:24 or pysol:ms24
    #[arg(long, value_name = "D", group = "source")]
    deal: Option<DealNumber>,
    /// The cards, first dealt first, as in "AS TD 3H"
    #[arg(long, value_name = "TEXT", group = "source")]
    cards: Option<String>,
    /// A file of deals, or - for standard input
    #[arg(group = "source")]
    pub file: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug)]
pub struct Deal {
    pub deck: Deck,
    pub number: Option<DealNumber>,
    /// The rules that the input's own form implies.
    pub rules: Option<Rules>,
}

/// Deals in input order. An error is one bad deal, and the rest still follow.
pub type Deals = Box<dyn Iterator<Item = anyhow::Result<Deal>> + Send>;

impl SourceArgs {
    pub fn is_given(&self) -> bool {
        self.deal.is_some() || self.cards.is_some() || self.file.is_some()
    }

    pub fn deals(&self) -> anyhow::Result<Deals> {
        let read = |text: &str| {
            Ok(Deal { deck: text.parse().map_err(bad_input)?, number: None, rules: None })
        };
        let deals: Vec<_> = match (self.deal, &self.cards, &self.file) {
            (Some(number), ..) => {
                vec![Ok(Deal { deck: number.deck(), number: Some(number), rules: None })]
            }
            (_, Some(text), _) => vec![read(text)],
            (.., Some(path)) if path.as_os_str() == "-" => {
                std::io::read_to_string(std::io::stdin())?.lines().map(read).collect()
            }
            (.., Some(path)) => std::fs::read_to_string(path)?.lines().map(read).collect(),
            _ => return Err(bad_input("name the cards with --deal, --cards, a file, or -")),
        };
        Ok(Box::new(deals.into_iter()))
    }

    /// The source's only deal.
    pub fn one(&self) -> anyhow::Result<Deal> {
        self.deals()?.next().unwrap_or_else(|| Err(bad_input("there are no cards")))
    }
}
