//! Measures the coach, for the figures in `docs/coach-design.md`.
//!
//! ```sh
//! cargo run --release -p accordion-solver --example measure_coach -- hints 20000
//! ```

mod careless;
mod deals;
mod friendly;
mod guided;
mod hints;
mod kinds;
mod players;
mod reviews;
mod sample;

use std::error::Error;

use accordion_core::Rules;

const USAGE: &str = "usage: measure_coach (hints | free-move-hints | plans | reviews | kinds | grades | guided | friendly | friendly-games | daily) COUNT [FIRST_DEAL [RULES]]";

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let subject = arguments.next().ok_or(USAGE)?;
    let count: u64 = arguments.next().ok_or(USAGE)?.parse()?;
    let first: u64 = arguments.next().map_or(Ok(1), |text| text.parse())?;
    let numbers = first..first.saturating_add(count);
    let rules: Option<Rules> = arguments.next().map(|text| text.parse()).transpose()?;
    match subject.as_str() {
        "hints" => hints::fair(rules.unwrap_or_default(), numbers)?,
        "free-move-hints" => hints::fair(Rules::CLASSIC.with_free_move(true), numbers)?,
        "plans" => hints::plans(numbers)?,
        "reviews" => reviews::measure(rules, numbers)?,
        "grades" => deals::grades(numbers)?,
        "guided" => guided::measure(numbers)?,
        "kinds" => kinds::measure(numbers)?,
        "friendly" => friendly::select(numbers),
        "friendly-games" => friendly::compare(numbers)?,
        "daily" => deals::dailies(count),
        _ => return Err(USAGE.into()),
    }
    Ok(())
}
