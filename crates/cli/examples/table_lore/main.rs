//! Tests the lore of the card table. Prints the tables of `docs/odds.md` and draws its plots.
//!
//! `cargo run --release -p accordion-solitaire --example table_lore -- docs/odds`

mod habits;
#[path = "../../src/commands/odds/plot.rs"]
mod plot;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use accordion_core::{DealNumber, Deck, Position, Random, Rules};
use accordion_solver::odds::{
    self, Builtin, Comparison, Estimate, Outcome, Player, Strategy, Tally,
};
use accordion_solver::search::{Budget, Solver, Verdict};
use plotters::chart::SeriesLabelPosition;

use habits::{Habit, Habitual};
use plot::{Plot, Series};

type Done = Result<(), Box<dyn Error>>;

fn main() -> Done {
    let directory = PathBuf::from(env::args_os().nth(1).ok_or("name a directory for the plots")?);
    fs::create_dir_all(&directory)?;
    compare_habits(Rules::CLASSIC)?;
    compare_habits(Rules::OPEN)?;
    plot_common_ranks(&directory)?;
    plot_strategies(&directory)
}

fn decks(count: u64) -> impl Iterator<Item = Deck> {
    (1..=count).map(|number| DealNumber::new(number).deck())
}

fn cell(estimate: Option<Estimate>, scale: f64, places: usize) -> String {
    estimate.map_or_else(String::new, |it| {
        format!(
            "{:.places$} ({:.places$} to {:.places$})",
            it.value * scale,
            it.low * scale,
            it.high * scale
        )
    })
}

fn compare_habits(rules: Rules) -> Done {
    const GAMES: u64 = 100_000;
    println!(
        "\n| Habit, {rules} | Mean piles | Against no habit | Won, % |\n| --- | --- | --- | --- |"
    );
    let mut baseline = Vec::new();
    for (name, habit) in Habit::NAMED {
        let play = |(deck, seed)| {
            let player: &mut dyn Strategy = &mut Habitual::new(habit, Random::new(u64::MAX - seed));
            odds::play(player, rules, &deck)
        };
        let outcomes: Vec<_> = decks(GAMES).zip(0..).map(play).collect::<Result<_, _>>()?;
        if baseline.is_empty() {
            baseline.clone_from(&outcomes);
        }
        let mut comparison = Comparison::default();
        outcomes.iter().zip(&baseline).for_each(|(&ours, &theirs)| comparison.add(ours, theirs));
        let tally: Tally = outcomes.into_iter().collect();
        let (piles, gap) =
            (cell(tally.mean_piles(), 1.0, 2), cell(comparison.mean_difference(), 1.0, 2));
        println!("| {name} | {piles} | {gap} | {} |", cell(tally.win_rate(), 100.0, 3));
    }
    Ok(())
}

/// Whether cards of one rank make a short open deal winnable, at its right end or at its left.
fn plot_common_ranks(directory: &Path) -> Done {
    const SIZE: usize = 18;
    const END: usize = 6;
    let mut ends = [("Right end", SIZE - END..SIZE), ("Left end", 0..END)]
        .map(|(name, places)| (name, places, vec![Tally::default(); 4]));
    let mut solver = Solver::new();
    for deck in decks(100_000).map(|deck| deck.first(SIZE)) {
        let solution = solver.decide(&Position::new(Rules::OPEN, deck), Budget::DEFAULT, &|| false);
        let outcome = match solution.verdict {
            Verdict::Unknown => Outcome::Unknown,
            _ => Outcome::Piles(solution.piles),
        };
        for (_, places, tallies) in &mut ends {
            let cards = &deck.cards()[places.clone()];
            let of_rank = |rank| cards.iter().filter(|card| card.rank() == rank).count();
            tallies[cards.iter().map(|card| of_rank(card.rank())).max().unwrap_or(1) - 1]
                .add(outcome);
        }
    }
    println!(
        "\n| Winnable, % | No pair | A pair | Three of a rank | Four |\n| --- | --- | --- | --- | --- |"
    );
    let series = ends.map(|(name, _, tallies)| {
        let cells: Vec<_> = tallies.iter().map(|tally| cell(tally.win_rate(), 100.0, 1)).collect();
        println!("| {name} | {} |", cells.join(" | "));
        Series::estimated(name, tallies.iter().map(Tally::win_rate))
    });
    let plot = Plot {
        title: "Winnable 18-card open deals, by the commonest rank at one end",
        x_label: "Most cards of one rank among the six at that end",
        y_label: "Winnable, %",
        legend: SeriesLabelPosition::LowerRight,
        series: series.into(),
    };
    Ok(fs::write(directory.join("common-rank.svg"), plot::svg(&[plot])?)?)
}

fn plot_strategies(directory: &Path) -> Done {
    println!("\n| Strategy | Games | Mean piles | Median | Five or fewer, % | Won, % |");
    println!("| --- | --- | --- | --- | --- | --- |");
    let series = [
        (Builtin::Random, 1_000_000),
        (Builtin::LeapFirst, 3_000_000),
        (Builtin::SlideFirst, 3_000_000),
        (Builtin::LongestChain, 500_000),
        (Builtin::Coach, 10_000),
        (Builtin::Perfect, 50_000),
    ]
    .map(|(strategy, games)| {
        let mut player = Player::new(strategy, Rules::CLASSIC);
        let tally: Tally = decks(games).map(|deck| player.play(&deck, &|| false)).collect();
        let within = || (1..=30).map(|piles| tally.share_within(piles));
        let median = 1 + within().flatten().take_while(|share| share.value < 0.5).count();
        let (piles, good) =
            (cell(tally.mean_piles(), 1.0, 2), cell(tally.share_within(5), 100.0, 1));
        println!(
            "| `{strategy}` | {games} | {piles} | {median} | {good} | {} |",
            cell(tally.win_rate(), 100.0, 3)
        );
        assert_eq!(tally.unknown() + tally.unproven(), 0, "the tables have no column for doubt");
        Series::within(strategy.name(), &tally, 30)
    });
    let plot = Plot::within("How classic games end", series.into());
    Ok(fs::write(directory.join("piles.svg"), plot::svg(&[plot])?)?)
}
