//! `accordion board`

use accordion_core::{Card, Variant};
use accordion_session::{Command, DealChoice, Link, Pasted, Setup};

use super::front_end::FrontEndArgs;
use crate::failure::{bad_input, warn};
use crate::options::RulesArgs;
use crate::source::{self, SourceArgs};

/// Try lines of a deal, or follow a game with real cards
#[derive(clap::Args)]
#[command(after_help = "With no cards, it follows a real game: type each card as you turn it.

Examples:
  accordion board
  accordion board --row \"6S 9D KH 6H\" --buried \"2S JD\"
  accordion board --rules open --deal 617 --line \"QH>2H KH>QH\"
  accordion board game.json")]
pub struct Args {
    #[command(flatten)]
    rules: RulesArgs,
    #[command(flatten)]
    source: SourceArgs,
    /// The top cards on a real table; under classic or lenient, more are to come
    #[arg(long, value_name = "TEXT", conflicts_with_all = ["source", "date"])]
    row: Option<String>,
    /// The cards that have been covered there, in any order
    #[arg(long, value_name = "TEXT", requires = "row")]
    buried: Option<String>,
    /// The actions to play first, as in "6H>6S" or "1. 6♥ onto 6♠"
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    line: Option<String>,
    #[command(flatten)]
    front_end: FrontEndArgs,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let mut link = self.link()?;
        if let Some(line) = &self.line {
            let read = Pasted::read(line, &link);
            link = read.map_err(|cause| bad_input(format_args!("--line: {cause}")))?.link;
        }
        let piped_deck = self.source.file.as_ref().is_some_and(|file| file.as_os_str() == "-");
        self.front_end.run(vec![Command::OpenLink(link)], piped_deck)
    }

    fn link(&self) -> anyhow::Result<Link> {
        if let Some(Pasted { link, doubt, .. }) =
            self.source.game()?.filter(|_| !self.rules.is_given())
        {
            doubt.into_iter().for_each(|doubt| warn(doubt.prose));
            return Ok(link);
        } else if self.source.is_given() || self.source.day()?.is_some() {
            let deal = self.source.one()?;
            let cards = deal.number.map_or(DealChoice::Cards(deal.deck), DealChoice::Number);
            return Ok(Link::to_board(self.rules.start(&deal)?.rules(), cards));
        }
        let rules = self.rules.resolve(None)?;
        let (row, buried) = (cards("--row", &self.row)?, cards("--buried", &self.buried)?);
        let more = row.is_empty() || rules.variant() != Variant::Open;
        Link::to_cards(Setup { rules, row, turned: Vec::new(), buried, more }).map_err(bad_input)
    }
}

fn cards(option: &str, text: &Option<String>) -> anyhow::Result<Vec<Card>> {
    text.as_deref().map_or(Ok(Vec::new()), |text| source::typed_cards(option, text))
}
