//! The analysis board: its lines, what they cost, and how they are passed on.

use accordion_core::{Action, DealNumber, Position, Random, Rules};
use accordion_session::view::{MarkKind, Study};
use accordion_session::{Command, DealChoice, Link, Pasted, Record, Worker};
use accordion_solver::search::{Budget, Solver, Verdict};

use crate::support::{Learner, Player};

const CARDS: &str = "6S 9H KC 9C 6H";
const WIN: &str = "9C>KC 6H>6S 9H>6H 9C>9H";
const LOSS: &str = "6H>9H 6H>6S 9C>KC";

pub fn playing(line: &str) -> Learner {
    let mut learner = Learner::new();
    let deal = DealChoice::Cards(CARDS.parse().unwrap());
    learner.send(Command::NewGame { rules: Rules::OPEN, honest: false, deal });
    play(&mut learner, line);
    learner
}

pub fn play(learner: &mut Learner, line: &str) {
    line.split_whitespace().for_each(|action| drop(learner.play(action.parse().unwrap())));
}

pub fn study(learner: &Learner) -> &Study {
    learner.player.view.study.as_ref().unwrap()
}

fn lines(learner: &Learner) -> Vec<&str> {
    study(learner).lines.iter().map(|line| &*line.name).collect()
}

fn prospects(learner: &Learner) -> Vec<String> {
    study(learner).prospects.iter().map(|it| format!("{} {}", it.action, it.text)).collect()
}

pub fn open(learner: &mut Learner, link: &str) -> String {
    learner.send(Command::OpenLink(link.parse().unwrap()))
}

/// A later session of the same player, opened at the board's address.
pub fn reloaded(learner: &Learner) -> Learner {
    let mut back = learner.returning();
    back.player = Player::resuming(Some(learner.player.current.clone()));
    open(&mut back, &study(learner).bookmark.to_string());
    back
}

#[test]
fn a_review_leads_with_one_moment_and_numbers_it_one_way() {
    let mut learner = playing(LOSS);
    learner.send(Command::Study(None));
    let board = study(&learner);
    assert_eq!(board.headline.to_string(), "Move 1 mattered most: 6♥ onto 9♥ cost the win.");
    let mistakes: Vec<_> = board.moves.iter().map(|it| it.is_mistake).collect();
    assert_eq!((board.step, mistakes), (0, vec![true, false, false]));
}

#[test]
fn side_lines_change_no_result_and_outlast_a_reload() {
    for is_current in [true, false] {
        let mut learner = playing(LOSS);
        let game = learner.player.current.clone();
        if !is_current {
            learner.send(Command::NextGame);
        }
        learner.send(Command::Study(Some(game.clone())));
        play(&mut learner, WIN);
        assert_eq!(study(&learner).prose.to_string(), "The end: 1 pile.");
        learner.send(Command::StudyLine(0));
        assert_eq!(prospects(&learner), ["9C>KC wins", "6H>9H 2 piles"]);
        assert!(study(&learner).moves[0].is_fork);
        assert_eq!(learner.history.games[game.id()].summary(), game.summary());

        let mut back = reloaded(&learner);
        assert_eq!(lines(&back), ["Your game: 2 piles", "From move 1, 9♣ onto K♣: wins"]);
        back.send(Command::StudyLine(1));
        back.send(Command::StudyForget);
        back.history.add(&learner.history.games[game.id()]);
        assert_eq!(lines(&reloaded(&back)), ["Your game: 2 piles"], "an old copy brings none back");
    }
}

#[test]
fn cards_that_are_no_game_keep_their_lines_and_count_in_no_statistics() {
    let mut learner = Learner::new();
    let link = "cards=6S9HKC9C6H&rules=open&at=0";
    open(&mut learner, link);
    play(&mut learner, LOSS);
    assert!(learner.history.games.values().all(Record::is_practice));
    let mut later = learner.returning();
    open(&mut later, link);
    assert_eq!(lines(&later), ["From move 1, 6♥ onto 9♥: 2 piles"]);
    later.send(Command::StudyPlay);
    assert!(later.player.view.replayed && later.player.view.study.is_none());
}

#[test]
fn looking_is_help_in_a_game_that_is_not_over_or_not_begun() {
    let looks = [
        (vec![Command::StudyStep(0)], vec![]),
        (vec![Command::StudyStep(0), Command::Play("6H>9H".parse().unwrap())], vec!["with undo"]),
        (vec![Command::StudyAdvice(true)], vec!["with the coach"]),
    ];
    for (is_current, (commands, badges)) in looks.iter().flat_map(|it| [(true, it), (false, it)]) {
        let mut learner = playing("9C>KC");
        let game = learner.player.current.clone();
        if !is_current {
            learner.send(Command::NextGame);
        }
        learner.send(Command::Study(Some(game.clone())));
        assert!(study(&learner).help_note.is_some());
        commands.iter().for_each(|command| drop(learner.send(command.clone())));
        learner.send(Command::StudyPlay);
        let view = &learner.player.view;
        assert_eq!((&*view.game, view.steps), (game.id(), 1));
        assert_eq!(&view.badges, badges);
    }
    for is_advised in [false, true] {
        let mut learner = Learner::new();
        open(&mut learner, "deal=617&rules=open&at=0");
        learner.send(Command::StudyAdvice(is_advised));
        open(&mut learner, "deal=617&rules=open");
        assert_eq!(learner.player.view.replayed, is_advised);
    }
}

#[test]
fn advice_gives_every_move_its_true_worth() {
    let mut random = Random::new(5);
    for number in 0..6 {
        let mut position = Position::new(Rules::OPEN, DealNumber::new(number).deck().first(24));
        let mut learner = Learner::new();
        open(&mut learner, &format!("deal={number}/24&rules=open&at=0"));
        learner.send(Command::StudyAdvice(true));
        while !position.is_over() {
            let actions: Vec<_> = position.actions().collect();
            let worth = |action: &Action| {
                let after = position.after(&[*action]).unwrap();
                match Solver::new().solve(&after, Budget::DEFAULT, &|| false) {
                    found if found.verdict == Verdict::Winnable => format!("{action} wins"),
                    found => format!("{action} {} piles", found.piles),
                }
            };
            assert_eq!(prospects(&learner), actions.iter().map(worth).collect::<Vec<_>>());
            let action = actions[random.below(actions.len() as u32) as usize];
            position.play(action).unwrap();
            learner.play(action);
        }
    }
}

#[test]
fn a_search_that_finds_nothing_leaves_its_move_unknown() {
    let mut player = Player::resuming(None);
    player.send(Command::OpenLink("deal=617&rules=open&at=0".parse().unwrap()));
    let mut requests = player.send_only(Command::StudyAdvice(true)).requests;
    let texts = |player: &Player| {
        let prospects = &player.view.study.as_ref().unwrap().prospects;
        prospects.iter().map(|it| it.text.clone()).collect::<Vec<_>>()
    };
    assert!(texts(&player).iter().all(|text| text == "checking…"));
    while let Some(request) = requests.pop() {
        let answer = Worker::default().answer(&request, &|| true);
        requests.extend(player.send_only(Command::Answer(answer)).requests);
    }
    assert!(texts(&player).contains(&"unknown".to_owned()));
    assert!(texts(&player).iter().all(|text| ["unknown", "wins"].contains(&&**text)));
}

#[test]
fn after_an_undo_the_moves_tried_show_how_they_ended() {
    let mut learner = playing(LOSS);
    assert!(learner.player.view.tried.is_empty());
    learner.player.undo(3);
    play(&mut learner, "9C>KC");
    learner.send(Command::Undo);
    let tried = "Tried here: 6♥ onto 9♥ (2 piles), 9♣ onto K♣ (left at 4 piles).";
    let back = Player::resuming(Some(learner.player.current.to_string().parse().unwrap()));
    for view in [&learner.player.view, &back.view] {
        assert_eq!(view.tried.to_string(), tried);
        let marks = view.board.marks.iter().filter(|mark| mark.kind == MarkKind::Outcome);
        assert_eq!(marks.map(|mark| &*mark.label).collect::<Vec<_>>(), ["=2"]);
    }
    assert!(!learner.player.current.to_string().contains(r#""verdict":true"#));
}

#[test]
fn side_lines_stop_at_their_limit_and_still_fit_in_a_record() {
    let (mut player, mut random) = (Player::resuming(None), Random::new(1));
    let start = Position::new(Rules::LENIENT, DealNumber::new(1).deck());
    player.send(Command::OpenLink("deal=1&rules=lenient&at=0".parse().unwrap()));
    let said = (0..=200).map(|_| {
        let (mut position, mut line) = (start, Vec::new());
        while let Some(count) = Some(position.actions().count()).filter(|&count| count > 0) {
            line.extend(position.actions().nth(random.below(count as u32) as usize));
            position.play(line[line.len() - 1]).unwrap();
        }
        player.send(Command::StudyStep(0));
        player.send(Command::PlayLine(line))
    });
    let refusal = "There is no room for another side line beside these 200. Forget one first.";
    assert_eq!(said.skip_while(String::is_empty).collect::<Vec<_>>(), [refusal]);
    assert_eq!(player.saved.to_string().parse(), Ok(player.saved.clone()));
}

#[test]
fn a_link_or_a_copied_list_carries_the_position_and_the_line() {
    let mut learner = playing("9C>KC 6H>6S");
    let mid_game = learner.player.view.position_link.clone().unwrap().to_string();
    assert_eq!(mid_game, "cards=6S9HKC9C6H&rules=open&line=9CKC6H6S&at=2");
    open(&mut learner, &mid_game);
    learner.send(Command::StudyStep(1));
    play(&mut learner, "9C>9H");
    let mut friend = Learner::new();
    open(&mut friend, &study(&learner).link.to_string());
    let seen =
        |it: &Learner| (study(it).board.piles.clone(), study(it).moves.clone(), study(it).step);
    assert_eq!(seen(&friend), seen(&learner));

    let list = study(&learner).link.listed();
    assert_eq!(list, "#cards=6S9HKC9C6H&rules=open&at=0\n1. 9♣ → K♣\n2. 9♣ → 9♥");
    let read = Pasted::game(&list.replace('\n', "\r\n")).unwrap().unwrap().link;
    assert_eq!(read.game().unwrap().1, study(&learner).link.game().unwrap().1);
}

#[test]
fn pasted_moves_are_played_from_here_or_from_the_start_or_not_at_all() {
    let here: Link = "cards=6S9HKC9C6H&rules=open&line=9CKC&at=1".parse().unwrap();
    let read = |text| {
        let line = |it: Pasted| it.link.game().unwrap().1.iter().map(Action::to_string).collect();
        Pasted::read(text, &here)
            .map(line)
            .map(|line: Vec<_>| line.join(" "))
            .map_err(|it| it.to_string())
    };
    assert_eq!(read("6h3 9h 9c").as_deref(), Ok(WIN));
    assert_eq!(read(LOSS).as_deref(), Ok(LOSS));
    let refusal = "Move 3, KC>6H: K♣ and 6♥ share neither suit nor rank. Nothing was played.";
    assert_eq!(read("1. 6H>9H 2. 6H>6S 3. KC>6H").unwrap_err(), refusal);
}

#[test]
fn a_claimed_win_is_checked() {
    let doubt = |cards: &str, moves: &str| {
        let text = format!(
            r#"{{"format": "accordion-solve/1", "deal": {{"cards": "{cards}"}}, "result": "win", "moves": "{moves}"}}"#
        );
        Pasted::game(&text).unwrap().unwrap().doubt.map(|it| (it.is_false, it.prose.to_string()))
    };
    let claim = |is_false, rest| Some((is_false, format!("The file claims a win, but {rest}")));
    assert_eq!([doubt(CARDS, WIN), doubt(CARDS, "")], [None, None]);
    assert_eq!(doubt(CARDS, "9C>KC"), claim(false, "its moves stop short, at 4 piles."));
    assert_eq!(
        doubt(CARDS, LOSS),
        claim(true, "it is not one: its moves leave 2 piles, with no win left.")
    );
    assert_eq!(doubt("AS 2D", ""), claim(true, "this deal cannot be won."));
}

#[test]
fn a_typed_line_cannot_be_used_to_look_into_the_stock_for_free() {
    let mut honest = Player::with_cards(Rules::CLASSIC, true, "6S 6H");
    for text in ["deal deal 6H>6S", "deal deal 7H>6S"] {
        let refusal = honest.session.read_line(text).unwrap_err().to_string();
        assert!(refusal.starts_with("In honest mode"), "{refusal}");
    }
    let mut player = Player::with_cards(Rules::CLASSIC, false, "6S 6H");
    assert!(player.session.read_line("deal deal 7H>6S").is_err());
    player.send(Command::Refresh);
    assert!(player.view.assisted && player.view.steps == 0);
}
