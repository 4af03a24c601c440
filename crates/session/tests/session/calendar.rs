//! The daily calendar.

use crate::support::{CARDS, LOSS, Player, WIN};
use accordion_core::Rules;
use accordion_session::{Calendar, Date, Record, Score, Statistics};
use serde_json::{Value, json};

/// Noon on 10 February 2028 in UTC.
const NOON: u64 = 1_833_796_800_000;
const DAY: u64 = 86_400_000;

fn date(text: &str) -> Date {
    text.parse().unwrap()
}

/// A game of a day in February 2028, played on the day `on`.
fn game(rules: Rules, day: u64, on: u64, play: impl Fn(&mut Player)) -> Value {
    let mut player = Player::with_cards(rules, false, CARDS);
    player.now = NOON + on * DAY - 10 * DAY;
    play(&mut player);
    let mut record: Value = serde_json::from_str(&player.saved.to_string()).unwrap();
    record["daily"] = json!(format!("2028-02-{day:02}"));
    record
}

fn score(record: &Value) -> Score {
    record.to_string().parse::<Record>().unwrap().summary().unwrap().score
}

fn daily(day: u64, on: u64, line: &str) -> Score {
    score(&game(Rules::OPEN, day, on, |player| player.play(line)))
}

/// The labels of the days that have a result, and the streak, on 12 February.
fn results(scores: &[Score]) -> (Vec<String>, u32) {
    let today = date("2028-02-12");
    let days = Calendar::of(scores, today, today).days;
    let played = days.into_iter().filter(|day| day.piles.is_some());
    (
        played.map(|day| day.label).collect(),
        Statistics::of(scores.to_vec(), today).daily_streak.current,
    )
}

#[test]
fn a_month_has_its_days_under_their_weekdays() {
    let today = date("2028-02-12");
    for (month, title, blanks, days, previous, next) in [
        ("2028-02-29", "February 2028", 1, 29, Some("2028-01-31"), None),
        ("2028-01-01", "January 2028", 5, 31, Some("2027-12-31"), Some("2028-02-01")),
        ("2027-02-14", "February 2027", 0, 28, Some("2027-01-31"), Some("2027-03-01")),
        ("1970-01-01", "January 1970", 3, 31, None, Some("1970-02-01")),
        ("9999-12-31", "December 9999", 2, 31, Some("9999-11-30"), None),
    ] {
        let calendar = Calendar::of(&[], date(month), today);
        assert_eq!((&*calendar.title, calendar.blanks, calendar.days.len()), (title, blanks, days));
        assert_eq!((calendar.previous, calendar.next), (previous.map(date), next.map(date)));
    }
    let calendar = Calendar::of(&[], today, today);
    assert_eq!(calendar.weekdays.join(" "), "Mo Tu We Th Fr Sa Su");
    let shown = calendar.days[10..13].iter().map(|it| (&*it.label, it.is_today, it.is_future));
    let expected = [
        ("11 February: no result", false, false),
        ("12 February, today: no result", true, false),
        ("13 February: still to come", false, true),
    ];
    assert_eq!(shown.collect::<Vec<_>>(), expected);
}

#[test]
fn a_day_shows_its_first_finish() {
    let undo = |player: &mut Player, first: &str| {
        player.play(first);
        player.undo(first.split(' ').count());
        player.play(WIN);
    };
    let bettered = score(&game(Rules::OPEN, 9, 9, |player| undo(player, LOSS)));
    let helped = score(&game(Rules::OPEN, 10, 10, |player| undo(player, "6H>9H")));
    let scores =
        [bettered, helped, daily(11, 11, LOSS), daily(11, 11, WIN), daily(12, 12, "9C>KC")];
    let expected = ["9 February: 2 piles", "10 February: won, assisted", "11 February: 2 piles"];
    assert_eq!(results(&scores), (expected.map(String::from).into(), 3));
    for month in ["2028-01-10", "2028-03-10"] {
        let days = Calendar::of(&scores, date(month), date("2028-04-01")).days;
        assert!(days.iter().all(|day| day.piles.is_none()));
    }
}

#[test]
fn a_day_caught_up_is_marked_and_keeps_no_streak() {
    let expected = (vec!["11 February: won, caught up".to_owned()], 0);
    for rules in [Rules::OPEN, "open, two-way".parse().unwrap()] {
        let mut record = game(rules, 11, 11, |player| player.play(WIN));
        let timely = score(&record);
        assert_eq!(
            results(std::slice::from_ref(&timely)),
            (vec!["11 February: won".to_owned()], 1)
        );
        assert_eq!(results(&[score(&game(rules, 11, 13, |player| player.play(WIN)))]), expected);

        // The player's own day was over, though it was still that date further west.
        record["kind"] = json!("caught-up");
        assert_eq!(results(&[score(&record)]), expected);
        assert_eq!(
            results(&[score(&record), timely.clone()]),
            results(std::slice::from_ref(&timely))
        );
    }
}

#[test]
fn a_deal_finished_before_its_day_is_no_result() {
    assert_eq!(results(&[daily(11, 8, WIN), daily(12, 10, WIN)]), (vec![], 0));
}

#[test]
fn a_week_may_start_on_any_day() {
    let first = "2026-12-01".parse().unwrap();
    let starts = [1, 6, 7].map(|weekday| {
        let month = Calendar::of(&[], first, first).starting_on(weekday);
        (month.weekdays[0].clone(), month.weekdays[month.blanks].clone())
    });
    assert_eq!(starts, ["Mo", "Sa", "Su"].map(|day| (day.to_owned(), "Tu".to_owned())));
}

#[test]
fn the_countdown_gives_hours_and_minutes() {
    let texts = [192, 60, 59, 0].map(Calendar::countdown);
    let times = ["3 h 12 min", "1 h 0 min", "59 min", "1 min"];
    assert_eq!(texts, times.map(|time| format!("Next deal in {time}")));
}
