//! Options that several commands share.

use std::num::NonZeroUsize;

use accordion_core::{Rules, Variant};

#[derive(clap::Args, Clone, Copy, Debug)]
pub struct RulesArgs {
    /// classic (the default), lenient, open (or deal-it-all), or idle-year
    #[arg(long, value_name = "R")]
    pub rules: Option<Variant>,
    /// Let a pile move two places, as well as one or three
    #[arg(long)]
    pub free_move: bool,
}

impl RulesArgs {
    /// The rules asked for. Without `--rules`, those that the input implies, or else classic.
    pub fn resolve(self, implied: Option<Rules>) -> Rules {
        let rules = self.rules.map(Rules::new).or(implied).unwrap_or_default();
        rules.with_free_move(self.free_move || rules.free_move())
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
