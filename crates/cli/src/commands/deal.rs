//! `accordion deal`

use std::io::{self, BufWriter, Write};

use accordion_core::{DealNumber, Deck};
use accordion_solver::deals::{self, Grade};
use accordion_solver::search::Solver;
use anyhow::Context;

use crate::failure::{bad_input, warn};
use crate::options::{RulesArgs, RulesJson, parse_positive_count};
use crate::source::{Deal, Deals, SourceArgs};

const EXAMPLES: &str = "Examples:
  accordion deal --deal 617
  accordion deal --deal 1 --count 1000 --size 18 > short-deals.txt
  accordion deal --rules open --grade easy --count 10 --json
  accordion deal --daily --date 2027-01-01
  accordion deal --cards \"ace of spades, 10♦, 3h\"
  accordion deal --rules revenge --deal pysol:24
  accordion deal spreadsheet.csv --json";

/// Print each deal's cards on one line
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(group = clap::ArgGroup::new("numbered").args(["deal", "grade"]).multiple(true))]
pub struct Args {
    #[command(flatten)]
    rules: RulesArgs,
    #[command(flatten)]
    source: SourceArgs,
    /// Print the first winnable deal of this grade, from number 1 or from --deal on
    #[arg(long, value_name = "G", conflicts_with_all = ["cards", "file", "daily", "date", "split", "size"])]
    grade: Option<GradeArg>,
    /// Print this many numbered deals, starting with --deal, or this many of --grade
    #[arg(long, value_name = "N", requires = "numbered", conflicts_with_all = ["cards", "file", "daily", "date"])]
    #[arg(value_parser = parse_positive_count)]
    count: Option<u64>,
    /// Keep only the first cards of each deal
    #[arg(long, value_name = "CARDS", value_parser = clap::value_parser!(u8).range(1..=52))]
    size: Option<u8>,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

#[derive(clap::ValueEnum, Clone, Copy)]
enum GradeArg {
    Easy,
    Medium,
    Hard,
}

#[derive(serde::Serialize)]
struct DealJson {
    #[serde(skip_serializing_if = "Option::is_none")]
    deal: Option<DealNumber>,
    #[serde(flatten)]
    rules: Option<RulesJson>,
    cards: Deck,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        self.rules.resolve(None)?;
        let mut out = BufWriter::new(io::stdout().lock());
        let (mut total, mut bad) = (0u64, 0u64);
        let mut deals = self.deals()?.map(|deal| self.settle(deal?)).peekable();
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
        match self.grade {
            Some(GradeArg::Easy) => return self.graded(Grade::Easy),
            Some(GradeArg::Medium) => return self.graded(Grade::Medium),
            Some(GradeArg::Hard) => return self.graded(Grade::Hard),
            None => {}
        }
        let Some(count) = self.count else { return self.source.deals() };
        let first =
            self.source.one()?.number.filter(|first| first.checked_add(count - 1).is_some());
        let first = first.ok_or_else(|| bad_input("--count runs past the last deal number"))?;
        Ok(Box::new((0..count).map_while(move |step| Some(Ok(first.checked_add(step)?.into())))))
    }

    fn graded(&self, grade: Grade) -> anyhow::Result<Deals> {
        let rules = self.rules.resolve(None)?;
        if !deals::supports(rules, Some(grade)) {
            return Err(bad_input(format_args!(
                "\"{rules}\" has no grades; they are for classic, lenient and open, \
                 with no house rule but --free-move"
            )));
        }
        let own_number = |deal: DealNumber| {
            let number = deal.to_string().parse::<u64>();
            number
                .map_err(|_| bad_input("--grade goes through our own deal numbers, not PySolFC's"))
        };
        let first = if self.source.is_given() { self.source.one()?.number } else { None };
        let (mut from, mut solver) = (first.map_or(Ok(1), own_number)?, Solver::new());
        Ok(Box::new((0..self.count.unwrap_or(1)).map(move |_| {
            let deal = deals::find(&mut solver, rules, Some(grade), from, &|| false);
            let deal = deal.context("no deal of that grade was found")?;
            from = own_number(deal)?.wrapping_add(1);
            Ok(deal.into())
        })))
    }

    /// The deal cut to size, with any rules settled for it.
    fn settle(&self, whole: Deal) -> anyhow::Result<Deal> {
        let deck = self.size.map_or(whole.deck, |size| whole.deck.first(size.into()));
        let deal = Deal { deck, number: whole.number.filter(|_| deck == whole.deck), ..whole };
        if !self.rules.is_given() && deal.rules.is_none() {
            return Ok(deal);
        }
        Ok(Deal { rules: Some(self.rules.start(&deal)?.rules()), ..deal })
    }

    fn write(&self, out: &mut impl Write, deal: Deal) -> anyhow::Result<()> {
        if self.json {
            let json =
                DealJson { deal: deal.number, rules: deal.rules.map(Into::into), cards: deal.deck };
            serde_json::to_writer(&mut *out, &json)?;
            return Ok(writeln!(out)?);
        }
        Ok(match deal.rules.and_then(|rules| rules.last_card()) {
            Some(card) => writeln!(out, "{} # last card {card}", deal.deck),
            None => writeln!(out, "{}", deal.deck),
        }?)
    }
}
