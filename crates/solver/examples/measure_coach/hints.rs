//! How a player fares who takes every hint.

use std::ops::Range;

use accordion_core::{Action, DealNumber, IllegalAction, Position, Rank, Rules, Variant};
use accordion_solver::coach::{Reason, hint};
use accordion_solver::search::Solver;

use crate::sample::Sample;

pub fn fair(rules: Rules, numbers: Range<u64>) -> Result<(), IllegalAction> {
    let mut solver = Solver::new();
    let (mut piles, mut times) = (Sample::default(), Sample::default());
    // What was expected and what came of it, for forecasts of under 4 piles, under 8, and so on.
    let mut bands = vec![(Sample::default(), Sample::default()); 5];
    for number in numbers {
        let mut position = Position::new(rules, DealNumber::new(number).deck());
        let mut forecasts = Vec::new();
        while !position.is_over() {
            let mut action = position.actions().next().unwrap_or(Action::Deal);
            if position.actions().count() > 1
                && let Some(hint) = times.time(|| hint(&mut solver, &position, &[], &|| false))
            {
                action = hint.action;
                if !position.stock().is_empty() {
                    forecasts.push(hint.choices[0].expected_piles);
                }
            }
            position.play(action)?;
        }
        piles.add(position.piles() as f64);
        for forecast in forecasts {
            let (expected, actual) = &mut bands[(forecast as usize / 4).min(4)];
            expected.add(forecast);
            actual.add(position.piles() as f64);
        }
    }
    println!("{rules}: {piles} piles");
    println!("a hint, with two or more moves to choose from: {}", times.as_times());
    for (expected, actual) in bands.iter().filter(|band| band.0.mean().is_finite()) {
        println!("expected {:.2} piles, left {:.2}", expected.mean(), actual.mean());
    }
    Ok(())
}

pub fn plans(numbers: Range<u64>) -> Result<(), IllegalAction> {
    let mut solver = Solver::new();
    for rules in Rules::all().filter(|rules| rules.variant() != Variant::Classic) {
        let (mut wins, mut sweeps) = (0, 0);
        let (mut hints, mut generic, mut departures, mut unproven) = (0, 0, 0, 0);
        let (mut first, mut later) = (Sample::default(), Sample::default());
        for number in numbers.clone() {
            let mut position = Position::new(rules, DealNumber::new(number).deck());
            while position.can_deal() {
                position.play(Action::Deal)?;
            }
            let mut plan = Vec::new();
            loop {
                let times = if plan.is_empty() { &mut first } else { &mut later };
                let Some(hint) = times.time(|| hint(&mut solver, &position, &plan, &|| false))
                else {
                    break;
                };
                position.play(hint.action)?;
                plan = hint.plan;
                hints += 1;
                match hint.why {
                    Reason::KeepsWin { .. } | Reason::KeepsFinish { .. } => generic += 1,
                    Reason::LeavesHabits { proven, .. } => {
                        departures += 1;
                        unproven += usize::from(!proven);
                    }
                    Reason::AvertsStuck { .. } => departures += 1,
                    _ => {}
                }
                let of_rank =
                    |rank| position.row().iter().filter(|card| card.rank() == rank).count();
                sweeps += usize::from(
                    position.piles() == 8 && Rank::all().any(|rank| of_rank(rank) == 4),
                );
            }
            wins += usize::from(position.piles() == 1);
        }
        println!("{rules}: {wins} won, {sweeps} with a whole rank among the last eight piles");
        println!("  {hints} hints, {generic} with a generic reason");
        println!("  {departures} leave the habits, {unproven} with no proof or stuck card to show");
        println!("  first hint: {}\n  later hints: {}", first.as_times(), later.as_times());
    }
    Ok(())
}
