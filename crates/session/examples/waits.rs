//! Measures what a player waits for under randomly drawn house rules, after careless play.
//! `docs/benchmarks.md` has the figures.
//!
//! ```sh
//! cargo run --release -p accordion-session --example waits -- [GAMES [FIRST_DEAL]]
//! ```

use std::time::Duration;

use accordion_core::{Card, DealNumber, Position, Random, Rules, Variant};
use accordion_session::{Command, DealChoice, Session, Settings, Update, View, Worker};

/// Any reach, any way of choosing targets, and one time in three a last card.
fn any_rules(random: &mut Random) -> Rules {
    loop {
        let reach: Vec<_> = (1..=Rules::LONGEST_REACH).filter(|_| random.below(5) < 2).collect();
        let (variant, targets) = (Variant::ALL[random.below(3) as usize], random.below(3));
        let last_card = Card::ALL.get(random.below(3 * 52) as usize).copied();
        let rules = (Rules::new(variant).with_last_card(last_card).with_reach(&reach))
            .and_then(|rules| rules.with_two_way(targets == 1)?.with_nearest(targets == 2));
        if let Ok(rules) = rules {
            return rules;
        }
    }
}

/// Answers requests one after another on this thread, until none is left.
fn settle(session: &mut Session, worker: &mut Worker, mut update: Update) -> (View, Duration) {
    let (began, mut requests) = (cpu_time::ThreadTime::now(), Vec::new());
    loop {
        requests.append(&mut update.requests);
        requests.retain(|request| update.pending.contains(&request.id));
        if requests.is_empty() {
            return (update.view, began.elapsed());
        }
        let answer = worker.answer(&requests.remove(0), &|| false);
        update = session.apply(Command::Answer(answer), 0);
    }
}

/// The waits for the rest of the result, for the last winnable position, and for the review; and
/// whether par was proven.
fn waits(
    worker: &mut Worker,
    rules: Rules,
    number: u64,
    random: &mut Random,
) -> ([Duration; 3], bool) {
    let (mut session, _) = Session::start(number, 0, Settings::default(), None);
    let number = DealNumber::new(number);
    let deal = DealChoice::Number(number);
    let mut update = session.apply(Command::NewGame { rules, honest: false, deal }, 0);
    let mut position = Position::new(update.view.rules, number.deck());
    while let count @ 1.. = position.actions().count() {
        let line = Vec::from_iter(position.actions().nth(random.below(count as u32) as usize));
        position = position.after(&line).unwrap_or(position);
        update = session.apply(Command::PlayLine(line), 0);
    }
    let (view, result) = settle(&mut session, worker, update);
    let mut wait_for = |commands: &[Command]| {
        let updates = commands.iter().map(|command| session.apply(command.clone(), 0));
        updates.last().map(|update| settle(&mut session, worker, update).1).unwrap_or_default()
    };
    let review = wait_for(&[Command::Study(None)]);
    let rewind = wait_for(&[Command::StudyClose, Command::BackToWinnable]);
    let is_proven = view.outcome.and_then(|outcome| outcome.par).is_some_and(|par| par.proven);
    ([result, rewind, review], is_proven)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let argument = |place, usual| std::env::args().nth(place).map_or(Ok(usual), |it| it.parse());
    let (games, first): (u64, u64) = (argument(1, 500)?, argument(2, 1)?);
    let worker = &mut Worker::default();
    let measure = |number| {
        let random = &mut Random::new(number);
        waits(worker, any_rules(random), number, random)
    };
    let games: Vec<_> = (first..first + games).map(measure).collect();
    let names = ["par, slip and skill", "last winnable position", "review"];
    for (place, name) in names.into_iter().enumerate() {
        let mut times: Vec<_> = games.iter().map(|(times, _)| times[place]).collect();
        times.sort();
        let at = |percent: usize| times[(times.len() * percent).div_ceil(100) - 1];
        println!("{name}: median {:.1?}, p99 {:.1?}, slowest {:.1?}", at(50), at(99), at(100));
    }
    println!("par proven in {} of {}", games.iter().filter(|game| game.1).count(), games.len());
    Ok(())
}
