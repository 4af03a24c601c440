//! Adding up a history.

mod support;

use accordion_core::Rules;
use accordion_session::{Command, Record, Score, Statistics};
use support::{CARDS, LOSS, Player, WIN};

/// A game of the five cards, with fields of its record overridden.
fn score(line: &str, is_assisted: bool, field: Option<(&str, serde_json::Value)>) -> Score {
    let mut player = Player::with_cards(Rules::OPEN, false, CARDS);
    if is_assisted {
        player.send_only(Command::Hint);
    }
    player.play(line);
    let mut json: serde_json::Value =
        serde_json::from_str(&player.saved.to_string()).expect("JSON");
    if let Some((name, value)) = field {
        json[name] = value;
    }
    let record: Record = json.to_string().parse().expect("a record");
    record.summary().expect("a touched game").score
}

fn statistics(scores: &[Score], today: &str) -> Statistics {
    Statistics::of(scores.iter().copied(), today.parse().expect("a date"))
}

#[test]
fn honest_and_assisted_games_are_tallied_apart() {
    let (win, loss, left) =
        (score(WIN, false, None), score(LOSS, false, None), score("9C>KC", false, None));
    let all =
        statistics(&[loss, loss, win, win, left, loss, win, score(LOSS, true, None)], "2026-12-25");
    assert_eq!((all.games, all.wins, all.abandoned, all.best), (7, 3, 1, Some(1)));
    let [honest, assisted] = &all.tallies[..] else { panic!("{all:?}") };
    assert_eq!(
        (honest.title.as_str(), assisted.title.as_str()),
        ("Open · 5 cards · honest", "Open · 5 cards · assisted")
    );
    assert_eq!(
        (honest.mean, &honest.histogram, &honest.recent),
        (Some(1.5), &vec![3, 3], &vec![2, 2, 1, 1, 2, 1])
    );
    assert_eq!((honest.win_streak.current, honest.win_streak.longest), (1, 2));
    assert_eq!((honest.good_streak.current, honest.good_streak.longest), (2, 4));
    assert_eq!(
        honest.trend.as_deref(),
        Some("Last 3 games: 1.3 piles on average. The 3 before: 1.7.")
    );
    assert_eq!((assisted.games, assisted.best), (1, Some(2)));
}

#[test]
fn a_replayed_deal_counts_but_sets_no_honest_best() {
    let scores = [score(LOSS, false, None), score(WIN, false, Some(("replayed", true.into())))];
    let all = statistics(&scores, "2026-12-25");
    assert_eq!((all.games, all.best), (2, Some(2)));
}

#[test]
fn the_daily_streak_counts_calendar_days() {
    let daily = |date: &str, line| score(line, false, Some(("daily", date.into())));
    let days = [
        "2027-12-30",
        "2027-12-31",
        "2028-01-01",
        "2028-01-02",
        "2028-02-28",
        "2028-02-29",
        "2028-02-29",
        "2028-03-01",
    ];
    let mut scores: Vec<_> = days.iter().map(|date| daily(date, LOSS)).collect();
    scores.push(daily("2028-03-02", "9C>KC"));
    for (today, current) in
        [("2028-02-29", 3), ("2028-03-01", 3), ("2028-03-02", 3), ("2028-03-03", 0)]
    {
        let streak = statistics(&scores, today).daily_streak;
        assert_eq!((streak.current, streak.longest), (current, 4), "{today}");
    }
}
