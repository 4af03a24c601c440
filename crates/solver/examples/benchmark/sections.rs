//! The sections that call the library. Deals are numbered from 1, and none was used in tuning.

use std::path::Path;
use std::time::Duration;

use accordion_core::{DealNumber, Move, Position, Random, Rules, Variant};
use accordion_solver::search::{Solver, Verdict};
use anyhow::{Context, ensure};

use crate::timing::{Clock, Run, Runs, with_peak_memory};

const PROMPT: Duration = Duration::from_millis(100);

pub fn deals(rules: Rules, count: u64) -> impl Iterator<Item = Position> {
    (1..=count).map(move |number| Position::new(rules, DealNumber::new(number).deck()))
}

/// The start of each row of a table with a `cards` column, and its fewest piles if it has them.
fn read_table(text: &str) -> anyhow::Result<Vec<(Position, Option<usize>)>> {
    let mut lines = text.lines();
    let header: Vec<_> = lines.next().context("the table is empty")?.split('\t').collect();
    let read = |line: &str| {
        let field = |name| {
            header
                .iter()
                .zip(line.split('\t'))
                .find(|(column, _)| **column == name)
                .map(|pair| pair.1)
        };
        let rules = Rules::new(field("rules").unwrap_or("open").parse()?)
            .with_free_move(field("free_move") == Some("yes"));
        let deck = field("cards").context("a row has no cards")?.parse()?;
        let fewest =
            field("fewest_piles").filter(|text| !text.is_empty()).map(str::parse).transpose()?;
        Ok((Position::new(rules, deck), fewest))
    };
    lines.map(read).collect()
}

/// Solves a table's rows. An answer that contradicts the table is an error.
fn solve_table(clock: Clock, text: &str) -> anyhow::Result<Runs> {
    let table = read_table(text)?;
    let runs = Runs::new(clock, Solver::solve, table.iter().map(|row| row.0));
    for (run, &(start, fewest)) in runs.0.iter().zip(&table) {
        let agrees =
            fewest.is_none_or(|fewest| run.piles == fewest || run.piles > fewest && !run.proven);
        ensure!(agrees, "{} piles is wrong for {}", run.piles, start.deck());
    }
    Ok(runs)
}

fn read_file(path: &Path) -> anyhow::Result<String> {
    std::fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

pub fn open(clock: Clock, count: u64) -> anyhow::Result<()> {
    for rules in [Rules::OPEN, Rules::OPEN.with_free_move(true)] {
        let count = if rules.free_move() { count.div_ceil(10) } else { count };
        let runs = Runs::new(clock, Solver::solve, deals(rules, count));
        let won = runs.share(|run| run.verdict == Verdict::Winnable);
        println!(
            "  {rules}: decided {}, won {won}",
            runs.share(|run| run.verdict != Verdict::Unknown)
        );
        runs.print_times();
    }
    Ok(())
}

pub fn hard_wins(clock: Clock, data: &Path) -> anyhow::Result<()> {
    let runs = solve_table(clock, &read_file(&data.join("hard-wins.tsv"))?)?;
    ensure!(runs.0.iter().all(|run| run.verdict != Verdict::Unwinnable), "a win was called lost");
    println!("  won within {PROMPT:?}: {}", runs.share(|run| run.piles == 1 && run.time < PROMPT));
    runs.print_times();
    Ok(())
}

pub fn lost_deals(clock: Clock, data: &Path) -> anyhow::Result<()> {
    let text = read_file(&data.join("lost-deals.tsv"))?;
    let (runs, memory) = with_peak_memory(|| solve_table(clock, &text));
    let runs = runs?;
    ensure!(
        runs.0.iter().all(|run| run.verdict != Verdict::Winnable),
        "a lost deal was called won"
    );
    let lost = runs.share(|run| run.verdict == Verdict::Unwinnable);
    let proven = runs.share(|run| run.proven);
    println!(
        "  at the default budget: unwinnable {lost}, fewest piles proven {proven}, peak memory {memory}"
    );
    runs.print_times();
    Ok(())
}

pub fn fewest_piles(clock: Clock) -> anyhow::Result<()> {
    let runs = solve_table(clock, include_str!("../../../core/tests/data/fewest-piles.tsv"))?;
    println!("  equal and proven: {}", runs.share(|run| run.proven));
    runs.print_times();
    Ok(())
}

/// Open games played down to 15, 16, … 40 piles in turn. A game that ends too soon is passed over.
fn positions(rules: Rules, count: u64, mut choose: impl FnMut(&[Move]) -> Move) -> Vec<Position> {
    let mut starts = deals(rules, u64::MAX);
    let mut play_down = |piles| {
        starts.find_map(|mut position| {
            while position.piles() > piles && !position.is_over() {
                position.play(choose(&position.moves().collect::<Vec<_>>()).into()).ok()?;
            }
            (position.piles() == piles).then_some(position)
        })
    };
    (15..=40).cycle().take(count as usize).filter_map(&mut play_down).collect()
}

pub fn mid_game(clock: Clock, count: u64) -> anyhow::Result<()> {
    let mut random = Random::new(1);
    let at_random =
        positions(Rules::OPEN, count, |moves| moves[random.below(moves.len() as u32) as usize]);
    let leap_first = positions(Rules::OPEN, count, |moves| {
        moves.iter().copied().rfind(|step| step.mover == moves[0].mover).unwrap_or(moves[0])
    });
    for (play, positions) in [("random", at_random), ("leap-first", leap_first)] {
        let runs = Runs::new(clock, Solver::decide, positions.iter().copied());
        let known = runs.share(|run| run.verdict != Verdict::Unknown && run.time < PROMPT);
        let lost = runs.share(|run| run.verdict == Verdict::Unwinnable);
        println!("  after {play} play: verdict within {PROMPT:?} {known}, unwinnable {lost}");
        runs.print_times();
        let runs = Runs::new(clock, Solver::solve, positions);
        let proven = runs.share(|run| run.proven && run.time < PROMPT);
        println!("  after {play} play: fewest piles proven within {PROMPT:?} {proven}");
        runs.print_times();
    }
    Ok(())
}

pub fn presets(clock: Clock, count: u64) -> anyhow::Result<()> {
    let decided = |runs: &Runs| runs.share(|run| run.verdict != Verdict::Unknown);
    for (name, rules) in Rules::presets() {
        let runs = Runs::new(clock, Solver::solve, deals(rules, count));
        let won = runs.share(|run| run.verdict == Verdict::Winnable);
        println!("  {name}: decided {}, won {won}", decided(&runs));
        runs.print_times();
        if rules.variant() == Variant::Open {
            let mut random = Random::new(1);
            let at_random = |moves: &[Move]| moves[random.below(moves.len() as u32) as usize];
            let runs =
                Runs::new(clock, Solver::decide, positions(rules, count.div_ceil(4), at_random));
            let lost = runs.share(|run| run.verdict == Verdict::Unwinnable);
            println!("  {name}, after random play: decided {}, unwinnable {lost}", decided(&runs));
            runs.print_times();
        }
    }
    Ok(())
}

pub fn classic(clock: Clock, count: u64) -> anyhow::Result<()> {
    for rules in [Rules::CLASSIC, Rules::CLASSIC.with_free_move(true)] {
        let runs = Runs::new(clock, Solver::solve, deals(rules, count));
        let par = runs.0.iter().map(|run| run.piles).sum::<usize>() as f64 / count as f64;
        let (proven, won) = (runs.share(|run| run.proven), runs.share(|run| run.piles == 1));
        println!("  {rules}: proven {proven}, won {won}, mean par {par:.3}");
        runs.print_times();
    }
    Ok(())
}

/// Shuffled deals almost never spend the budget, so these were bred for it by swapping cards.
pub fn budget(clock: Clock) -> anyhow::Result<()> {
    for (start, _) in read_table(include_str!("slow-deals.tsv"))? {
        let (runs, memory) = with_peak_memory(|| Runs::new(clock, Solver::solve, [start]));
        for Run { verdict, nodes, time, .. } in runs.0 {
            let (rules, cards) = (start.rules(), start.deck().cards().len());
            println!(
                "  {rules}, {cards} cards: {verdict} after {nodes} nodes, {time:.2?}, peak memory {memory}"
            );
        }
    }
    Ok(())
}
