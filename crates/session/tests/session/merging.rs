//! However copies of a game travel between windows and devices, they end as the same history.

use crate::support::{CARDS, History, LOSS, Player, WIN};
use accordion_core::{Random, Rules};
use accordion_session::{Command, ExportReader, Record, RecordError};

/// Saves from windows that fork one game, some on clocks that stand still or differ, and the
/// forks that version 0.1 would have made of them.
fn copies(random: &mut Random) -> Vec<Record> {
    let first = Player::with_cards(Rules::OPEN, random.below(4) == 0, "6S 9S KS 9C 6C 2S");
    let mut saves = vec![first.saved];
    for _ in 0..5 {
        let from = saves[random.below(saves.len() as u32) as usize].clone();
        let marked = from.to_string().replace("\"replayed\":false", "\"replayed\":true");
        let mut window = Player::resuming(Some(if random.below(9) == 0 {
            marked.parse().unwrap()
        } else {
            from
        }));
        window.now += u64::from(random.below(3)) * 2_000;
        for _ in 0..random.below(9) {
            let moves: Vec<_> = window.view.board.piles.iter().flat_map(|it| &it.targets).collect();
            let chosen = moves.get(random.below(moves.len() as u32 + 1) as usize);
            let command = chosen.map_or(Command::Undo, |target| Command::Play(target.action));
            window.now -= u64::from(random.below(2)) * 1_000;
            window.send_only(command);
        }
        saves.push(window.saved);
    }
    let forks: Vec<_> = saves.iter().filter_map(|save| save.fork_of(&saves[1])).collect();
    [saves, forks].concat()
}

#[test]
fn merging_into_a_history_is_commutative_associative_and_idempotent() {
    let (mut random, mut with_forks) = (Random::new(9), 0);
    for _ in 0..400 {
        let mut copies = copies(&mut random);
        let all = History::of(&copies);
        with_forks += usize::from(all.games.len() > 1);

        random.shuffle(&mut copies);
        assert_eq!(History::of(&copies), all);
        assert_eq!(History::of(all.games.values().chain(&copies).chain(all.games.values())), all);
        let (here, there) = copies.split_at(random.below(copies.len() as u32) as usize);
        let (here, there) = (History::of(here), History::of(there));
        assert_eq!(History::of(here.games.values().chain(there.games.values())), all);
    }
    assert!(with_forks > 100, "{with_forks}");
}

#[test]
fn merging_two_copies_is_commutative_associative_and_idempotent() {
    let mut random = Random::new(10);
    for _ in 0..400 {
        let copies = copies(&mut random);
        let [a, b, c] = [1, 2, 3].map(|index| copies[index].clone());
        assert_eq!(a.clone().merge(a.clone()), a);
        assert_eq!(a.clone().merge(b.clone()), b.clone().merge(a.clone()));
        assert_eq!(a.clone().merge(b.clone()).merge(c.clone()), a.merge(b.merge(c)));
    }
}

fn won_and_lost() -> [Record; 2] {
    let mut first = Player::with_cards(Rules::OPEN, false, CARDS);
    let mut second = Player::resuming(Some(first.saved.clone()));
    first.play(WIN);
    second.now = first.now;
    second.play(LOSS);
    [first.saved, second.saved]
}

#[test]
fn three_copies_of_two_finishes_merge_to_two_games() {
    let [won, lost] = won_and_lost();
    let forks = [won.fork_of(&lost).unwrap(), lost.fork_of(&won).unwrap()];
    for holder in [&won, &lost] {
        let rows = forks.iter().chain([holder]).map(|game| (game.id().to_owned(), game.clone()));
        let mut history = History::default();
        history.games.extend(rows);
        history.add(&forks[0]);
        assert_eq!(Vec::from_iter(history.games.into_values()), [won.clone(), forks[1].clone()]);
    }
}

#[test]
fn a_copy_catches_up_under_the_id_that_it_is_stored_by() {
    let [won, lost] = won_and_lost();
    let history = History::of([&lost, &won]);
    assert_eq!(won.clone().caught_up(&history.copies(&won)), won);
    assert_eq!(lost.clone().caught_up(&history.copies(&lost)), lost.fork_of(&won).unwrap());
}

#[test]
fn a_copy_that_played_on_past_anothers_finish_keeps_its_own_win() {
    for honest in [false, true] {
        let mut first = Player::with_cards(Rules::OPEN, honest, CARDS);
        let mut second = Player::resuming(Some(first.saved.clone()));
        first.play(LOSS);
        second.now = first.now;
        let (opening, rest) = WIN.split_at(5);
        second.play(opening);
        let mut history = History::of([&second.saved, &first.saved]);
        let copies = history.copies(&second.saved);
        let mut reopened = Player::resuming(Some(second.saved.caught_up(&copies)));
        reopened.now = second.now;
        history.send(&mut reopened, Command::Refresh);
        history.play(&mut reopened, rest);
        let results: Vec<_> = history.games.values().map(|game| game.describe(false)).collect();
        let results: Vec<_> = results.iter().map(|game| (game.piles, game.marks.len())).collect();
        assert_eq!(results, [(Some(2), 0), (Some(1), 1)]);
    }
}

#[test]
fn ids_of_any_length_keep_their_games_apart() {
    for id in ["g".to_owned(), "g".repeat(47), "g".repeat(64)] {
        let rename =
            |game: &Record, id: &str| game.to_string().replace(game.id(), id).parse().unwrap();
        let [won, lost]: [Record; 2] = won_and_lost().map(|game| rename(&game, &id));
        let neighbour = rename(&won, &format!("{:.62}-1", id));
        let history = History::of([&lost, &won]);
        let all = History::of(history.games.values().rev().chain([&lost, &won]));
        assert_eq!((all.games.len(), &all), (2, &history));
        assert_eq!(History::of([&won, &neighbour]).games.len(), 2);
    }
}

fn read(text: &str, piece: usize) -> Result<Vec<Record>, (usize, RecordError)> {
    let (mut reader, mut records) = (ExportReader::default(), Vec::new());
    for piece in text.chars().collect::<Vec<_>>().chunks(piece) {
        reader.push(&String::from_iter(piece));
        while let Some(record) = reader.next_record().map_err(|error| (reader.line(), error))? {
            records.push(record);
        }
    }
    reader.finish().map(|()| records).map_err(|error| (reader.line(), error))
}

#[test]
fn an_export_reads_the_same_in_any_layout_and_any_pieces() {
    let games = won_and_lost();
    let values =
        games.each_ref().map(|game| game.to_string().parse::<serde_json::Value>().unwrap());
    let [a, b] = &values;
    let lines = format!("{a}\n{b}\n");
    let utf_16: String = lines.chars().flat_map(|letter| [letter, '\0']).collect();
    let array = serde_json::json!(values);
    let layouts =
        [format!("{a:#}\r\n{b:#}"), format!("{array}"), format!("\u{feff}{array:#}"), lines];
    for (text, piece) in layouts.iter().flat_map(|text| [(text, 1), (text, 7), (text, 9_999)]) {
        assert_eq!(read(text, piece).unwrap(), games, "{text}");
    }

    let cut = &a.to_string()[..90];
    let faults = [
        (format!("[{a},\n{b}"), 2, "it is cut short"),
        (format!("{a}\n\n{cut}"), 3, "it is cut short"),
        (format!("{cut}\r\n{b}"), 1, "it is cut short"),
        (format!("{{\n{b}"), 1, "cut short, or is not valid JSON on line 2"),
        (format!("{a}\n{}", "\0".repeat(99)), 2, "not valid JSON at column 1"),
        (utf_16, 1, "save it as UTF-8"),
        (format!("{a}\nnotes"), 2, "not valid JSON at column 2"),
        (format!("{a}\n[7]"), 2, "not a JSON object"),
    ];
    for (text, line, cause) in faults {
        let (at, error) = read(&text, 50).unwrap_err();
        assert!(at == line && error.to_string().ends_with(cause), "line {at}: {error}");
    }
}
