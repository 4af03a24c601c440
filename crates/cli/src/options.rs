//! Options that several commands share.

use std::num::NonZeroUsize;

use accordion_core::{Card, Deck, Position, Rules, Variant};

use crate::failure::bad_input;
use crate::source::Deal;

#[derive(clap::Args, Clone, Copy, Debug)]
#[group(id = "rule_flags")]
pub struct RulesArgs {
    #[arg(long, value_name = "R", help = rules_help())]
    pub rules: Option<Rules>,
    /// Let a pile move two places, as well as one or three
    #[arg(long)]
    pub free_move: bool,
    /// The distances that a pile may move, any of 1 to 6 [default: 1,3]
    #[arg(long, value_name = "LIST", value_parser = parse_reach)]
    reach: Option<&'static [usize]>,
    /// Let a pile move right as well as left
    #[arg(long)]
    two_way: bool,
    /// Make a pile with several targets take the nearest
    #[arg(long)]
    nearest: bool,
    /// The card that must be on top of a pile to win, as in QH
    #[arg(long, value_name = "CARD", value_parser = parse_card)]
    last_card: Option<Card>,
}

impl RulesArgs {
    /// Whether any of the flags was given.
    pub fn is_given(self) -> bool {
        let Self { rules, free_move, reach, two_way, nearest, last_card } = self;
        rules.is_some() || free_move || reach.is_some() || two_way || nearest || last_card.is_some()
    }

    /// The rules asked for. Without `--rules`, the flags add to the rules that the input implies,
    /// or else to classic.
    pub fn resolve(self, implied: Option<Rules>) -> anyhow::Result<Rules> {
        let base = self.rules.or(implied).unwrap_or_default();
        let mut rules = base;
        if let Some((flag, reach)) = self.reach()? {
            rules = match self.rules {
                Some(_) => base.with_only_reach(reach),
                None => base.with_reach(reach),
            }
            .map_err(|_| {
                bad_input(format_args!(
                    "{flag} cannot go with {base}, which has a reach of its own"
                ))
            })?;
        }
        rules = (rules.with_two_way(self.two_way || base.two_way()))
            .and_then(|rules| rules.with_nearest(self.nearest || base.nearest()))
            .map_err(|error| match base.preset_name() {
                Some(name) => bad_input(format_args!("{error}; {name} is {}", base.spelled_out())),
                None => bad_input(error),
            })?;
        // A card that is named, even as the one that was drawn, must not be drawn again.
        let last_card = self.last_card.or(base.last_card());
        Ok(if last_card.is_some() { rules.with_last_card(last_card) } else { rules })
    }

    /// The start of `deal` under the rules asked for.
    pub fn start(self, deal: &Deal) -> anyhow::Result<Position> {
        let rules = self.resolve(deal.rules)?.for_deal(&deal.deck, deal.number);
        Ok(Position::new(rules.map_err(bad_input)?, deal.deck))
    }

    fn reach(self) -> anyhow::Result<Option<(&'static str, &'static [usize])>> {
        let free = Rules::CLASSIC.with_free_move(true).reaches();
        match self.reach {
            Some(reach) if self.free_move && reach != free => {
                Err(bad_input("--free-move means --reach 1,2,3; give one or the other"))
            }
            Some(reach) => Ok(Some(("--reach", reach))),
            None => Ok(self.free_move.then_some(("--free-move", free))),
        }
    }
}

fn rules_help() -> String {
    let meaning = |(name, rules): (_, Rules)| format!("{name} ({})", rules.spelled_out());
    let presets: Vec<_> = Rules::presets().map(meaning).collect();
    format!(
        "classic (the default, or idle-year), lenient, open (or deal-it-all); or a relative: {}",
        presets.join(", ")
    )
}

fn parse_reach(text: &str) -> Result<&'static [usize], String> {
    let words = text.split([',', '/', ' ']).filter(|word| !word.is_empty());
    let distances: Result<Vec<_>, _> = words.map(str::parse).collect();
    let distances = distances.map_err(|_| "write distances with commas between, as in 2,3")?;
    Rules::CLASSIC.with_reach(&distances).map(Rules::reaches).map_err(|error| error.to_string())
}

fn parse_card(text: &str) -> Result<Card, &'static str> {
    match text.parse::<Deck>().as_ref().map(Deck::cards) {
        Ok(&[card]) => Ok(card),
        _ => Err("write one card, rank then suit, as in QH"),
    }
}

/// A set of rules as fields of a command's JSON.
#[derive(serde::Serialize)]
pub struct RulesJson {
    rules: Variant,
    free_move: bool,
    reach: &'static [usize],
    two_way: bool,
    nearest: bool,
    last_card: Option<Card>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    draws_last_card: bool,
}

impl From<Rules> for RulesJson {
    fn from(rules: Rules) -> Self {
        Self {
            rules: rules.variant(),
            free_move: rules.free_move(),
            reach: rules.reaches(),
            two_way: rules.two_way(),
            nearest: rules.nearest(),
            last_card: rules.last_card(),
            draws_last_card: rules.draws_last_card(),
        }
    }
}

#[derive(clap::Args, Clone, Copy, Debug)]
pub struct ThreadsArgs {
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl ThreadsArgs {
    pub fn count(self) -> usize {
        let cores = || std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        self.threads.map_or_else(cores, usize::from)
    }
}

pub fn parse_count(text: &str) -> Result<u64, &'static str> {
    let digits = text.replace([',', '_'], "").to_ascii_lowercase();
    let units = [('k', 1_000), ('m', 1_000_000), ('g', 1_000_000_000)];
    let scaled =
        units.iter().find_map(|&(suffix, unit)| Some((digits.strip_suffix(suffix)?, unit)));
    let (digits, unit) = scaled.unwrap_or((&digits, 1));
    let count = digits.parse().ok().map(|count: u64| count.saturating_mul(unit));
    count.ok_or("write a whole number, with k, M or G after it if you like")
}

pub fn parse_positive_count(text: &str) -> Result<u64, &'static str> {
    Some(parse_count(text)?).filter(|&count| count > 0).ok_or("write a whole number from 1 up")
}
