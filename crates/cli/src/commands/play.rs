//! `accordion play`

use std::path::Path;

use accordion_core::{Card, Rules, Variant};
use accordion_session::{
    Command, Date, DayChoice, DayView, DealChoice, DealFilter, Pasted, RulesForm, text,
};
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::front_end::FrontEndArgs;
use crate::failure::bad_input;
use crate::options::RulesArgs;
use crate::report::counted;
use crate::source::{Deal, SourceArgs};
use crate::store::Saver;
use crate::{clock, daily};

/// Play; with no arguments, resume the last game
#[derive(clap::Args)]
#[command(after_help = "Examples:
  accordion play --rules open --deal 617
  accordion play --guided
  accordion play --rules open --grade medium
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
    /// Have a losing move taken back and explained; alone, an easy deal under the open rules
    #[arg(long)]
    guided: bool,
    /// Play a fresh deal of this grade
    #[arg(long, value_name = "G", value_parser = grades(), ignore_case = true)]
    #[arg(conflicts_with_all = ["deal", "cards", "file", "daily", "date", "size"])]
    grade: Option<DealFilter>,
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

    fn opening(&self) -> anyhow::Result<Vec<Command>> {
        // Someone else's moves are to be looked at. The board can start a game of their cards.
        if !self.rules.is_given()
            && let Some(Pasted { link, .. }) = self.source.game()?.filter(|it| it.is_foreign)
        {
            return Ok(vec![Command::OpenLink(link)]);
        }
        let (deal, implied) = if let Some(day) = self.source.day()? {
            (DealChoice::Daily(come(day)?), self.rules_begun(day))
        } else if self.source.is_given() {
            let deal = self.source.one()?;
            (self.sized(deal)?, deal.rules)
        } else if let Some(size) = self.size {
            (DealChoice::Short { number: None, size: size.into() }, None)
        } else if self.rules.is_given() || self.honest || self.guided || self.grade.is_some() {
            (DealChoice::Random, None)
        } else {
            return Ok(Vec::new());
        };
        let rules = self.rules.resolve(implied.or(self.guided.then_some(Rules::OPEN)))?;
        if self.guided && self.honest {
            return Err(bad_input(text!("refused-honest-guard")));
        } else if self.guided && rules.variant() != Variant::Open {
            return Err(bad_input(text!("refused-guard-rules")));
        }
        let deal = if deal == DealChoice::Random { self.fresh_deal(rules)? } else { deal };
        let game = Command::NewGame { rules, honest: self.honest, deal };
        Ok([game].into_iter().chain(self.guided.then_some(Command::Guide(true))).collect())
    }

    /// The rules of the day's first try, unless others are asked for.
    fn rules_begun(&self, day: Date) -> Option<Rules> {
        if self.rules.is_given() || self.guided {
            return None;
        }
        let deal = DayView::of(&daily::scores(&mut Saver::open()), day, DayChoice::default()).deal;
        deal.choices.is_empty().then_some(deal.rules)
    }

    fn fresh_deal(&self, rules: Rules) -> anyhow::Result<DealChoice> {
        let kinds = RulesForm::of(rules).deals;
        let refusal = |filter| kinds.iter().find(|it| it.filter == filter)?.refusal.as_ref();
        if let Some(why) = self.grade.and_then(refusal) {
            return Err(bad_input(why));
        }
        // The guard is of no use in a deal that cannot be won.
        let mut winnable = [DealFilter::Easy, DealFilter::Winnable].into_iter();
        let filter = self.grade.or(winnable.find(|&it| self.guided && refusal(it).is_none()));
        Ok(filter.map_or(DealChoice::Random, DealChoice::Graded))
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

fn grades() -> impl TypedValueParser<Value = DealFilter> {
    let grades = [DealFilter::Easy, DealFilter::Medium, DealFilter::Hard].map(DealFilter::id);
    PossibleValuesParser::new(grades)
        .try_map(|id| DealFilter::called(&id.to_lowercase()).ok_or("no such grade"))
}

/// `day`, unless it is still to come.
fn come(day: Date) -> anyhow::Result<Date> {
    let today = clock::today()?;
    if day > today {
        return Err(bad_input(format_args!("{day} is still to come; today is {today}")));
    }
    Ok(day)
}
