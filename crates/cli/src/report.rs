//! Statistics and reviews as sentences, for the commands, plain mode and the screens.

use accordion_core::Rules;
use accordion_session::view::Review;
use accordion_session::{Command, PastGame, Statistics, Streak, Tally, Update};

pub fn counted(count: impl TryInto<u64>, noun: &str) -> String {
    let count = count.try_into().unwrap_or(u64::MAX);
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// How many places a pile may move, in words.
pub fn reaches(rules: Rules) -> &'static str {
    if rules.free_move() { "one, two or three" } else { "one or three" }
}

fn streak(streak: Streak) -> String {
    format!("{} (longest {})", streak.current, streak.longest)
}

pub fn totals(statistics: &Statistics) -> String {
    let (games, wins) = (counted(statistics.games, "game"), counted(statistics.wins, "win"));
    format!("{games}, {wins}. Daily streak {}.", streak(statistics.daily_streak))
}

pub fn tally(tally: &Tally) -> [String; 2] {
    let mut results = format!("{}, {}", counted(tally.games, "game"), counted(tally.wins, "win"));
    if tally.abandoned > 0 {
        results += &format!(", {} abandoned", tally.abandoned);
    }
    results += ".";
    if let Some(best) = tally.best {
        results += &format!(" Best {}.", counted(best, "pile"));
    }
    if let Some(mean) = tally.mean {
        results += &format!(" Mean {mean:.1}.");
    }
    let (wins, good) = (streak(tally.win_streak), streak(tally.good_streak));
    [results, format!("Win streak {wins}. Five piles or fewer in a row {good}.")]
}

pub fn past_game(game: &PastGame) -> String {
    let marks: String = game.marks.iter().map(|mark| format!(", {mark}")).collect();
    format!("{}  {}: {}{marks}", crate::clock::local(game.at), game.title, game.result)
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
pub fn review(review: &Review) -> Vec<String> {
    let mut lines = vec![review.summary.clone()];
    let mut course = Vec::new();
    for (step, reach) in review.reachable.iter().enumerate() {
        if step == 0 || review.reachable[step - 1].piles != reach.piles {
            let doubt = if reach.proven { "" } else { " (unproven)" };
            let when =
                if step == 0 { "at the start".to_owned() } else { format!("after action {step}") };
            course.push(format!("{}{doubt} {when}", reach.piles));
        }
    }
    lines.push(format!("Fewest piles still reachable: {}.", course.join(", ")));
    for (number, mistake) in (1..).zip(&review.mistakes) {
        let answer = mistake.answer.as_ref().map(|answer| format!(" {answer}")).unwrap_or_default();
        lines.push(format!(
            "Mistake {number}, action {}: {}{answer}",
            mistake.step + 1,
            mistake.text
        ));
    }
    lines
}

pub fn best_line(review: &Review) -> String {
    let actions: Vec<_> = review.best_line.iter().map(ToString::to_string).collect();
    format!(
        "Best line: {}",
        if actions.is_empty() { "no move".to_owned() } else { actions.join(" ") }
    )
}
