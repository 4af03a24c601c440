//! The day's three puzzles, its deal, the streak, and growth by week.

use accordion_core::Rules;
use accordion_session::{
    Command, Date, DayChoice, DayView, DealChoice, PracticeStep, Score, Start, Statistics,
};

use crate::support::{CARDS, LOSS, Learner, Player, WIN};

const HOUR: i64 = 3_600_000;
/// Midnight in UTC, as 1 March 2027 begins. New York's clocks go forward on the 14th.
const MARCH: i64 = 1_803_859_200_000;
const TOKYO: i64 = 9;
const NEW_YORK: i64 = -5;

fn march(day: i64) -> Date {
    format!("2027-03-{day:02}").parse().unwrap()
}

/// Sets the player's clock, which is `zone` hours ahead of UTC.
fn at(learner: &mut Learner, day: i64, hour: i64, zone: i64) {
    learner.player.now = (MARCH + ((day - 1) * 24 + hour - zone) * HOUR + 50 * 60_000) as u64;
    learner.send(Command::Today(march(day)));
}

fn scores(learner: &Learner) -> Vec<Score> {
    learner.history.load(&[]).scores
}

fn day(learner: &Learner, today: i64, shown: i64) -> DayView {
    DayView::of(
        &scores(learner),
        march(today),
        DayChoice { date: Some(march(shown)), ..Default::default() },
    )
}

fn streak(learner: &Learner, today: i64) -> u32 {
    Statistics::of(scores(learner), march(today)).daily_streak.current
}

fn solve(learner: &mut Learner, day: i64) {
    learner.start(Start::DailyPuzzle(march(day), 0));
    learner.solve();
    learner.step(PracticeStep::Leave);
}

fn deal(rules: Rules, honest: bool, day: i64) -> Command {
    Command::NewGame { rules, honest, deal: DealChoice::Daily(march(day)) }
}

#[test]
fn a_fortnight_with_a_missed_day_a_journey_and_a_second_device() {
    let (mut phone, mut desk) = (Learner::new(), Learner::new());
    let mut streaks = Vec::new();
    for today in 1..=15 {
        let zone = match today {
            ..=7 => TOKYO,
            8..=13 => NEW_YORK,
            _ => NEW_YORK + 1,
        };
        at(&mut phone, today, 7, zone);
        match today {
            // Begun at 23:50 and finished at 07:50, in each zone and as the clocks change.
            3 | 10 | 14 => {
                assert!(day(&phone, today, today - 1).note.unwrap().contains("still counts"));
                solve(&mut phone, today - 1);
            }
            // The missed day is caught up, after a warning.
            6 => {
                assert!(day(&phone, 6, 5).note.unwrap().contains("won't count"));
                assert!(phone.start(Start::DailyPuzzle(march(5), 0)).contains("won't count"));
                phone.solve();
            }
            _ => {}
        }
        assert!(day(&phone, today, today).is_due);
        match today {
            2 | 9 | 13 => {
                at(&mut phone, today, 23, zone);
                phone.start(Start::DailyPuzzle(march(today), 0));
                phone.step(PracticeStep::Leave);
            }
            5 => {}
            11 => {
                at(&mut desk, today, 12, zone);
                desk.send(deal(Rules::CLASSIC, false, today));
                desk.history.play_out(&mut desk.player, false);
                desk.history.games.values().for_each(|record| phone.history.add(record));
            }
            _ => solve(&mut phone, today),
        }
        streaks.push(streak(&phone, today));
        let shown = &day(&phone, today, today).calendar.days[today as usize - 1];
        let is_done = ![2, 5, 9, 13].contains(&today);
        assert_eq!(
            (shown.puzzles > 0 || shown.piles.is_some(), shown.caught_up),
            (is_done, false),
            "{today}"
        );
    }
    assert_eq!(streaks, [1, 1, 3, 4, 4, 1, 2, 3, 3, 5, 6, 7, 7, 9, 10]);
    let days = day(&phone, 15, 15).calendar.days;
    assert_eq!(Vec::from_iter(days.iter().filter(|it| it.caught_up).map(|it| it.number)), [5]);
}

#[test]
fn a_deal_counts_until_the_end_of_the_next_day_in_every_zone() {
    for zone in [-12, NEW_YORK, 0, TOKYO, 14] {
        for (finished, days) in [(3, 1), (4, 0)] {
            let mut learner = Learner::new();
            at(&mut learner, 2, 23, zone);
            learner.send(deal(Rules::CLASSIC, false, 2));
            learner.send(Command::CoachStep);
            at(&mut learner, finished, if days > 0 { 22 } else { 0 }, zone);
            learner.history.play_out(&mut learner.player, false);
            let longest = Statistics::of(scores(&learner), march(finished)).daily_streak.longest;
            assert_eq!(longest, days, "{zone}");
        }
    }
}

#[test]
fn a_clock_that_was_wrong_once_spoils_no_later_day() {
    let mut learner = Learner::new();
    at(&mut learner, 1, 12, 0);
    learner.send(deal(Rules::CLASSIC, false, 1));
    at(&mut learner, 30, 12, 0);
    learner.send(Command::CoachStep);
    solve(&mut learner, 30);
    at(&mut learner, 1, 13, 0);
    learner.history.play_out(&mut learner.player, false);
    at(&mut learner, 2, 12, 0);
    assert!(day(&learner, 2, 2).is_due);
    solve(&mut learner, 2);
    assert_eq!(streak(&learner, 2), 2);
}

#[test]
fn the_three_follow_each_other_and_a_friend_sees_both_results() {
    let (mut learner, mut friend) = (Learner::new(), Learner::new().returning());
    at(&mut learner, 1, 12, 0);
    learner.start(Start::DailyPuzzle(march(1), 0));
    let mut sizes = Vec::new();
    for place in 0..3 {
        sizes.push(learner.player.view.size);
        if place == 1 {
            learner.send(Command::Hint);
            learner.spoil();
            learner.step(PracticeStep::Retry);
        }
        learner.solve();
        let update = learner.player.send_only(Command::Practise(PracticeStep::Next));
        assert_eq!(update.day, (place == 2).then(|| march(1)));
        learner.history.follow(&mut learner.player, update);
    }
    assert!(sizes[0] == 10 && sizes.is_sorted_by(|a, b| a < b), "{sizes:?}");
    let (text, link) = day(&learner, 1, 1).share.unwrap();
    assert_eq!(
        text,
        "Accordion · Daily 2027-03-01\n🟩 Easy: clean.\n🟥🟨🟩 Middling: 1 slip, 1 hint.\n🟩 Hard: clean.\nDaily streak: 1 day."
    );
    assert_eq!(link.to_string(), "day=2027-03-01&results=0.0_1.1_0.0");

    at(&mut friend, 1, 13, 0);
    solve(&mut friend, 1);
    friend.send(Command::OpenLink(link.to_string().parse().unwrap()));
    let sides = day(&friend.returning(), 1, 1)
        .puzzles
        .into_iter()
        .map(|it| format!("{}/{}", it.result, it.friend.unwrap()));
    assert_eq!(
        Vec::from_iter(sides),
        ["clean/clean", "not solved yet/1 slip, 1 hint", "not solved yet/clean"]
    );
    for results in ["0.0_x", "0.0_x_y", "0.300_x_x"] {
        assert!(
            format!("day=2027-03-01&results={results}").parse::<accordion_session::Link>().is_err()
        );
    }
}

#[test]
fn the_first_try_is_the_days_result_and_keeps_a_friends_challenge() {
    let mut learner = Learner::new();
    at(&mut learner, 1, 12, 0);
    learner.send(deal(Rules::LENIENT, false, 1));
    learner.send(Command::CoachStep);
    let begun = learner.player.view.game.clone();
    learner.send(Command::NewGame {
        rules: Rules::CLASSIC,
        honest: true,
        deal: DealChoice::Random,
    });
    let shown = day(&learner, 1, 1).deal;
    assert_eq!(
        (shown.rules, &*shown.button, shown.choices.len()),
        (Rules::LENIENT, "Go on with it", 0)
    );
    learner.send(deal(shown.rules, true, 1));
    assert_eq!(learner.player.view.game, begun);
    learner.history.play_out(&mut learner.player, false);
    let outcome = learner.player.view.outcome.clone().unwrap();
    assert!(outcome.prose.to_string().contains("than the coach. "), "{}", outcome.prose);

    learner.send(deal(Rules::OPEN, false, 1));
    learner.history.play_out(&mut learner.player, true);
    assert_eq!(day(&learner, 1, 1).calendar.days[0].piles, Some(outcome.piles));
    learner.send(Command::OpenLink("daily=2027-03-01&rules=lenient&beat=52".parse().unwrap()));
    assert!(learner.player.view.outcome.clone().unwrap().challenge_text.starts_with("That beats"));
    assert_eq!(day(&learner, 2, 2).deal.rules, Rules::OPEN);
}

#[test]
fn growth_says_something_in_the_first_week_and_compares_in_the_second() {
    let mut learner = Learner::new();
    let shown = |learner: &Learner, today| {
        let series = Statistics::of(scores(learner), march(today)).growth.series;
        Vec::from_iter(series.into_iter().map(|it| format!("{}: {}", it.name, it.text)))
    };
    at(&mut learner, 1, 12, 0);
    learner.start(Start::Level(1));
    learner.solve();
    assert_eq!(shown(&learner, 1), ["Puzzle level: 1 this week", "Clean puzzles: 1 this week"]);
    at(&mut learner, 9, 12, 0);
    for _ in 0..2 {
        learner.step(PracticeStep::Next);
        learner.solve();
    }
    learner.send(Command::NewGame {
        rules: Rules::OPEN,
        honest: false,
        deal: DealChoice::Cards(CARDS.parse().unwrap()),
    });
    learner.send(Command::Guide(true));
    learner.history.play(&mut learner.player, &format!("6H>9H {WIN}"));
    let expected = [
        "Puzzle level: 2 this week, 1 before",
        "Clean puzzles: 2 this week, 1 before",
        "Stops per guided win: 1 this week",
        "Guided wins: 1 this week",
    ];
    assert_eq!(shown(&learner, 9), expected);
}

#[test]
fn a_bettered_game_counts_once_in_its_tab_and_shows_both_results_in_the_list() {
    let mut player = Player::with_cards(Rules::OPEN, false, CARDS);
    player.play(LOSS);
    player.undo(3);
    player.play(WIN);
    assert_eq!(player.saved.describe(false).result, "2 piles, then 1 pile");
    let all = Statistics::of([player.saved.summary().unwrap().score], march(1));
    assert_eq!(
        Vec::from_iter(all.tabs.iter().map(|tab| (&*tab.name, tab.games))),
        [("All games", 1), ("Open · 5 cards", 1)]
    );
    assert!(all.tabs[1].caption.ends_with("is in both tallies."));
}

#[test]
fn a_day_that_was_opened_early_counts_if_it_is_played_on_its_date() {
    let mut learner = Learner::new();
    at(&mut learner, 1, 20, NEW_YORK);
    let link = Command::OpenLink("puzzle=2027-03-02".parse().unwrap());
    assert!(learner.send(link).contains("won't count"));
    learner.step(PracticeStep::Leave);
    at(&mut learner, 2, 9, NEW_YORK);
    assert!(!learner.start(Start::DailyPuzzle(march(2), 0)).contains("won't count"));
    learner.solve();
    assert_eq!(streak(&learner, 2), 1);
}

#[test]
fn a_finished_day_opens_on_its_result_and_not_on_a_replay() {
    let mut learner = Learner::new();
    at(&mut learner, 1, 9, 0);
    learner.send(deal(Rules::CLASSIC, false, 1));
    learner.history.play_out(&mut learner.player, false);
    let first = learner.player.view.game.clone();
    learner.send(Command::Restart);
    learner.play(accordion_core::Action::Deal);
    learner.send(deal(Rules::CLASSIC, false, 1));
    assert_eq!(learner.player.view.game, first);
}
