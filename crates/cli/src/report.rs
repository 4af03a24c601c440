//! Statistics and reviews as sentences, for the commands, plain mode and the screens.

use accordion_session::view::Review;
use accordion_session::words::{self, Prose};
use accordion_session::{
    Command, Figure, PastGame, Series, Statistics, Tab, Tally, Update, say, text,
};

pub fn counted(count: impl TryInto<u64>, noun: &str) -> String {
    let count = count.try_into().unwrap_or(u64::MAX);
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn figures(figures: &[Figure]) -> String {
    let said = |figure: &Figure| say!("figure-line", label = &figure.label, value = &figure.value);
    figures.iter().map(said).collect::<Prose>().to_string()
}

pub fn tallies<'a>(all: &'a Statistics, tab: &'a Tab) -> impl Iterator<Item = &'a Tally> {
    all.tallies.iter().filter(|tally| tally.category == tab.category)
}

/// A bar for each week, or a dot if it has no value.
pub fn plot(series: &Series) -> String {
    // The tallest stops short of the line above.
    const BARS: [&str; 7] = ["▁▁", "▂▂", "▃▃", "▄▄", "▅▅", "▆▆", "▇▇"];
    let values = || series.points.iter().flatten().copied();
    let (low, high) = (values().fold(0.0, f64::min), values().fold(0.0, f64::max));
    let bar = |value: f64| BARS[(6.0 * (value - low) / (high - low).max(1.0)).round() as usize];
    series.points.iter().map(|point| point.map_or("· ", bar)).collect()
}

pub fn tally(tally: &Tally) -> [String; 2] {
    [figures(&tally.figures), figures(&tally.streaks)]
}

pub fn past_game(game: &PastGame) -> String {
    let result = words::series([&game.result].into_iter().chain(&game.marks));
    text!("past-game", when = crate::clock::local(game.at), title = &game.title, result = result)
}

/// Reveals every answer in the review on show.
pub fn reveal_all(review: &Review, mut send: impl FnMut(Command) -> Update) -> Review {
    let mut revealed = review.clone();
    for mistake in &review.mistakes {
        send(Command::StudyStep(mistake.step));
        let study = send(Command::StudyReveal).view.study;
        revealed = study.and_then(|study| study.review).unwrap_or(revealed);
    }
    revealed
}

/// The summary, the course of the best reachable result, and the mistakes.
pub fn review(review: &Review) -> Vec<Prose> {
    let reachable = &review.reachable;
    let changes = (0..reachable.len())
        .filter(|&step| step == 0 || reachable[step - 1].piles != reachable[step].piles);
    let course = words::series(changes.map(|step| {
        let reach = reachable[step];
        say!("review-course-point", piles = reach.piles, proven = reach.proven, step = step)
    }));
    let mistakes = (1_u32..).zip(&review.mistakes).map(|(number, mistake)| {
        let text = mistake.prose.clone().then(mistake.answer.clone().unwrap_or_default());
        say!("review-mistake", number = number, action = mistake.step + 1, text = text)
    });
    // A choice may be worse on average, and yet have cost nothing in this deal.
    let is_par = reachable
        .last()
        .is_some_and(|end| (end.piles, end.won) == (review.par.piles, review.par.won));
    let no_better = (is_par && !review.mistakes.is_empty())
        .then(|| say!("review-no-better", proven = review.par.proven));
    [(&review.summary).into(), say!("review-course", course = course)]
        .into_iter()
        .chain(mistakes)
        .chain(no_better)
        .collect()
}

pub fn best_line(review: &Review) -> String {
    let actions: Vec<_> = review.best_line.iter().map(ToString::to_string).collect();
    let line = if actions.is_empty() { text!("review-no-move") } else { actions.join(" ") };
    text!("review-best-line", line = line)
}
