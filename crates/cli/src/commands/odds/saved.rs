//! Reads the JSON of earlier runs. Only the counts are used; the figures are worked out again.

use std::collections::BTreeMap;

use accordion_core::Rules;
use accordion_solver::odds::{Builtin, Comparison, Tally};
use anyhow::{Context, anyhow, ensure};
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::sample::{Conditions, DealRange, Sample};

const NOT_OURS: &str = "this is not the output of accordion odds --json";
const UNSOUND: &str = "its counts do not agree with each other";
const TOO_MANY_PILES: &str = "it counts more piles than there are cards";
const COUNT: &str = "a whole number";
const HISTOGRAM: &str = r#"games by piles, as in {"1": 4, "2": 67}"#;

/// The runs in a file: objects one after another, or in a list.
pub fn samples(bytes: &[u8]) -> anyhow::Result<Vec<Sample>> {
    let mut samples = Vec::new();
    for value in serde_json::Deserializer::from_slice(bytes).into_iter() {
        let runs = match value.map_err(syntax_error)? {
            Value::Array(runs) if !runs.is_empty() => runs,
            run => vec![run],
        };
        for run in runs {
            ensure!(run.get("strategy").or(run.get("histogram")).is_some(), NOT_OURS);
            samples.push(sample(&run).with_context(|| format!("run {}", samples.len() + 1))?);
        }
    }
    Ok(samples)
}

fn syntax_error(error: serde_json::Error) -> anyhow::Error {
    if error.is_eof() {
        return anyhow!("it is cut short; did its run finish?");
    }
    anyhow!("line {}, column {}: {NOT_OURS}", error.line(), error.column())
}

/// A field's value, or an error that says what it should be.
fn field<T: DeserializeOwned>(object: &Value, name: &str, expected: &str) -> anyhow::Result<T> {
    T::deserialize(&object[name]).map_err(|_| match object.get(name) {
        Some(_) => anyhow!("\"{name}\" should be {expected}"),
        None => anyhow!("\"{name}\" is missing"),
    })
}

fn sample(run: &Value) -> anyhow::Result<Sample> {
    let (strategy, conditions) = (strategy(run)?, conditions(run)?);
    let tally = tally(run, conditions)?;
    ensure!(
        strategy == Builtin::Perfect || tally.unknown() + tally.unproven() == 0,
        "only perfect leaves deals unknown or unproven"
    );
    let mut sample =
        Sample { conditions, strategy, ranges: ranges(run, tally.games())?, tally, versus: None };
    if !run["versus"].is_null() {
        sample.versus = Some(versus(&run["versus"], &sample).context("under \"versus\"")?);
    }
    Ok(sample)
}

fn strategy(object: &Value) -> anyhow::Result<Builtin> {
    Ok(field::<String>(object, "strategy", "the name of a strategy")?.parse()?)
}

fn conditions(run: &Value) -> anyhow::Result<Conditions> {
    const SIZE: &str = "a whole number from 1 to 52";
    let size = field(run, "size", SIZE)?;
    ensure!((1..=52).contains(&size), "\"size\" should be {SIZE}");
    Ok(Conditions { rules: rules(run)?, size, budget: field(run, "budget", COUNT)? })
}

/// Version 0.1 wrote only `rules` and `free_move`.
fn rules(run: &Value) -> anyhow::Result<Rules> {
    const FLAG: &str = "true or false";
    let flag = |name| field::<Option<bool>>(run, name, FLAG).map(Option::unwrap_or_default);
    let variant = field(run, "rules", "classic, lenient or open")?;
    let mut rules = Rules::new(variant).with_free_move(field(run, "free_move", FLAG)?);
    if let Some(reach) = field::<Option<Vec<_>>>(run, "reach", "a list such as [1, 3]")? {
        rules = rules.with_only_reach(&reach)?;
    }
    let rules = rules.with_two_way(flag("two_way")?)?.with_nearest(flag("nearest")?)?;
    Ok(match field(run, "last_card", "a card such as \"QH\", or null")? {
        None if flag("draws_last_card")? => rules.with_drawn_last_card(),
        card => rules.with_last_card(card),
    })
}

fn tally(run: &Value, Conditions { rules, size, .. }: Conditions) -> anyhow::Result<Tally> {
    let count = |name| field::<u64>(run, name, COUNT);
    let histogram: BTreeMap<usize, u64> = field(run, "histogram", HISTOGRAM)?;
    ensure!(histogram.keys().all(|&piles| piles <= size.into()), TOO_MANY_PILES);
    let tally =
        Tally::from_counts(histogram, count("unknown")?, count("unproven")?).context(UNSOUND)?;
    let tally = tally.with_wins(count("wins")?, rules).context(UNSOUND)?;
    ensure!(tally.games() == count("games")?, UNSOUND);
    // An unproven game is a lost one.
    ensure!(tally.unproven() <= tally.games() - tally.unknown() - tally.wins(), UNSOUND);
    Ok(tally)
}

fn ranges(run: &Value, games: u64) -> anyhow::Result<Vec<DealRange>> {
    let ranges: Vec<DealRange> =
        field(run, "ranges", r#"a list such as [{"from": "1", "games": 500}]"#)?;
    ensure!(
        ranges.iter().all(|range| range.last().is_some()),
        "one of its \"ranges\" is empty, or runs past the last deal number"
    );
    let covered = ranges.iter().try_fold(0u64, |sum, range| sum.checked_add(range.games));
    ensure!(covered == Some(games), UNSOUND);
    Ok(ranges)
}

fn versus(object: &Value, sample: &Sample) -> anyhow::Result<(Builtin, Comparison)> {
    let baseline = strategy(object)?;
    ensure!(baseline != sample.strategy, "{baseline} is compared with itself");
    let histogram: BTreeMap<i32, u64> = field(object, "histogram", HISTOGRAM)?;
    let size = u32::from(sample.conditions.size);
    ensure!(histogram.keys().all(|difference| difference.unsigned_abs() < size), TOO_MANY_PILES);
    let comparison = Comparison::from_counts(histogram).context(UNSOUND)?;
    // Every deal is compared, unless `perfect` left it undecided.
    let compared: u64 = comparison.histogram().map(|(_, count)| count).sum();
    let decided = sample.tally.games() - sample.tally.unknown();
    ensure!(compared == decided || compared < decided && baseline == Builtin::Perfect, UNSOUND);
    Ok((baseline, comparison))
}
