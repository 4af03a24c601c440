//! Adding up a history.

use crate::support::{CARDS, LOSS, Player, WIN};
use accordion_core::Rules;
use accordion_session::{Command, Record, Score, Statistics};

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
    Statistics::of(scores.iter().cloned(), today.parse().expect("a date"))
}

#[test]
fn unaided_and_assisted_games_are_tallied_apart() {
    let (win, loss, left) =
        (score(WIN, false, None), score(LOSS, false, None), score("9C>KC", false, None));
    let all = statistics(
        &[&loss, &loss, &win, &win, &left, &loss, &win, &score(LOSS, true, None)].map(Score::clone),
        "2026-12-25",
    );
    assert_eq!((all.games, all.wins, all.abandoned, all.best), (7, 3, 1, Some(1)));
    let [unaided, assisted] = &all.tallies[..] else { panic!("{all:?}") };
    assert_eq!(
        (unaided.title.as_str(), assisted.title.as_str()),
        ("Open · 5 cards · unaided", "Open · 5 cards · assisted")
    );
    assert_eq!(
        (unaided.mean, &unaided.histogram, &unaided.recent),
        (Some(1.5), &vec![3, 3], &vec![2, 2, 1, 1, 2, 1])
    );
    assert_eq!((unaided.win_streak.current, unaided.win_streak.longest), (1, 2));
    assert_eq!((unaided.good_streak.current, unaided.good_streak.longest), (2, 4));
    assert_eq!(
        unaided.trend.as_deref(),
        Some("Last 3 games: 1.3 piles on average. The 3 before: 1.7.")
    );
    assert_eq!((assisted.games, assisted.best), (1, Some(2)));
}

#[test]
fn a_replayed_deal_counts_but_sets_no_unaided_best() {
    let scores = [score(LOSS, false, None), score(WIN, false, Some(("replayed", true.into())))];
    let all = statistics(&scores, "2026-12-25");
    assert_eq!((all.games, all.best), (2, Some(2)));
}

#[test]
fn the_headline_counts_every_game_and_every_win() {
    let mut full = Player::with_deal(Rules::OPEN, 617);
    while let Some(target) = full.view.board.piles.iter().find_map(|pile| pile.targets.first()) {
        full.send_only(Command::Play(target.action));
    }
    let mut replay = Player::with_deal(Rules::OPEN, 617);
    while replay.view.outcome.is_none() {
        replay.send(Command::CoachStep);
    }
    let assisted = replay.saved.summary().unwrap().score;
    let unaided = replay.saved.to_string().replace("\"assisted\":true", "\"assisted\":false");
    let replayed: Record =
        unaided.replace("\"replayed\":false", "\"replayed\":true").parse().unwrap();
    let [full, replayed] = [full.saved, replayed].map(|record| record.summary().unwrap().score);

    let mut house = Player::with_deal("open, reach 6".parse().unwrap(), 617);
    crate::support::History::default().play_out(&mut house, false);
    let house = house.saved.summary().unwrap().score;

    let all = statistics(&[full, replayed, assisted, house, score(WIN, false, None)], "2026-12-25");
    assert_eq!((all.games, all.wins), (5, 3));
    let shown: Vec<_> = all.tabs[0].figures.iter().map(|it| (&*it.label, &*it.value)).collect();
    assert_eq!(shown[..3], [("Finished", "5"), ("Wins", "3"), ("Unfinished", "0")]);
    assert_eq!(
        all.tabs[0].caption,
        "Wins: 2 with no help, 0 with undo, 0 guided and 1 with the coach."
    );
    let tally = &all.tallies[0];
    assert_eq!(tally.figures[2].label, "Fewest on a first try");
    assert_eq!(tally.note.as_deref(), Some("1 of these was a replayed deal, with 1 win."));
}

#[test]
fn large_counts_have_their_thousands_set_apart() {
    let all = statistics(&vec![score(WIN, false, None); 12_005], "2026-12-25");
    assert_eq!(all.tallies[0].figures[0].value, "12,005");
}

#[test]
fn a_game_that_may_still_be_in_play_ends_no_streak() {
    let scores = [score(WIN, false, None), score("9C>KC", false, None)];
    assert_eq!(statistics(&scores, "2026-12-25").tallies[0].win_streak.current, 1);
}

/// The first moment of 30 December 2027 in UTC.
const DECEMBER_30: u64 = 1_830_124_800_000;
const HOUR: u64 = 3_600_000;

/// A daily game whose last action is taken at `time`.
fn daily(date: &str, time: u64, line: &str) -> Score {
    let mut player = Player::with_cards(Rules::OPEN, false, CARDS);
    player.now = time - 1_000 * line.split(' ').count() as u64;
    player.play(line);
    let text = player.saved.to_string().replace("\"daily\":null", &format!("\"daily\":\"{date}\""));
    text.parse::<Record>().expect("a record").summary().expect("a touched game").score
}

#[test]
fn the_daily_streak_counts_calendar_days() {
    let days = [
        ("2027-12-30", 0, LOSS),
        ("2027-12-31", 1, LOSS),
        ("2028-01-01", 2, LOSS),
        ("2028-01-02", 3, LOSS),
        ("2028-02-28", 60, LOSS),
        ("2028-02-29", 61, LOSS),
        ("2028-02-29", 61, LOSS),
        ("2028-03-01", 62, LOSS),
        ("2028-03-02", 63, "9C>KC"),
    ];
    let scores = days.map(|(date, days, line)| daily(date, DECEMBER_30 + days * 24 * HOUR, line));
    for (today, current) in
        [("2028-02-29", 3), ("2028-03-01", 3), ("2028-03-02", 3), ("2028-03-03", 0)]
    {
        let streak = statistics(&scores, today).daily_streak;
        assert_eq!((streak.current, streak.longest), (current, 4), "{today}");
    }
}

#[test]
fn a_daily_counts_only_if_finished_while_it_was_that_date_somewhere() {
    let (first, last) = (DECEMBER_30 - 14 * HOUR, DECEMBER_30 + 36 * HOUR - 1);
    for (time, days) in [(first - 1, 0), (first, 1), (last, 1), (last + 1, 0)] {
        let all = statistics(&[daily("2027-12-30", time, LOSS)], "2027-12-31");
        assert_eq!((all.games, all.daily_streak.current), (1, days), "{time}");
    }
}
