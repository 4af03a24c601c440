//! `accordion deal`

use std::io::{self, BufWriter, Write};

use accordion_core::{DealNumber, Deck, Variant};

use crate::failure::{bad_input, warn};
use crate::options::parse_positive_count;
use crate::source::{Deal, Deals, SourceArgs};

const EXAMPLES: &str = "Examples:
  accordion deal --deal 617
  accordion deal --deal 1 --count 1000 --size 18 > short-deals.txt
  accordion deal --cards \"ace of spades, 10♦, 3h\"
  accordion deal spreadsheet.csv --json";

/// Print each deal's cards on one line
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    source: SourceArgs,
    /// Print this many numbered deals, starting with --deal
    #[arg(long, value_name = "N", requires = "deal", conflicts_with_all = ["cards", "file"])]
    #[arg(value_parser = parse_positive_count)]
    count: Option<u64>,
    /// Keep only the first cards of each deal
    #[arg(long, value_name = "CARDS", value_parser = clap::value_parser!(u8).range(1..=52))]
    size: Option<u8>,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct Json {
    #[serde(skip_serializing_if = "Option::is_none")]
    deal: Option<DealNumber>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<Variant>,
    #[serde(skip_serializing_if = "Option::is_none")]
    free_move: Option<bool>,
    cards: Deck,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let mut out = BufWriter::new(io::stdout().lock());
        let (mut total, mut bad) = (0u64, 0u64);
        let mut deals = self.deals()?.peekable();
        while let Some(deal) = deals.next() {
            total += 1;
            match deal {
                Ok(deal) => self.write(&mut out, deal)?,
                Err(error) if total == 1 && deals.peek().is_none() => return Err(error),
                Err(error) => {
                    bad += 1;
                    out.flush()?;
                    warn(error);
                }
            }
        }
        out.flush()?;
        match bad {
            0 => Ok(()),
            _ => Err(bad_input(format_args!("{bad} of {total} deals could not be read"))),
        }
    }

    fn deals(&self) -> anyhow::Result<Deals> {
        let Some(count) = self.count else { return self.source.deals() };
        let first =
            self.source.one()?.number.filter(|first| first.checked_add(count - 1).is_some());
        let first = first.ok_or_else(|| bad_input("--count runs past the last deal number"))?;
        Ok(Box::new((0..count).map_while(move |step| Some(Ok(first.checked_add(step)?.into())))))
    }

    fn write(&self, out: &mut impl Write, deal: Deal) -> anyhow::Result<()> {
        let cards = self.size.map_or(deal.deck, |size| deal.deck.first(size.into()));
        if self.json {
            let json = Json {
                deal: deal.number.filter(|_| cards == deal.deck),
                rules: deal.rules.map(|rules| rules.variant()),
                free_move: deal.rules.map(|rules| rules.free_move()),
                cards,
            };
            serde_json::to_writer(&mut *out, &json)?;
            Ok(writeln!(out)?)
        } else {
            Ok(writeln!(out, "{cards}")?)
        }
    }
}
