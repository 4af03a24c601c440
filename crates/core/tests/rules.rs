//! The rules against a naive second version, known counts, and a player's expectations.

use std::collections::HashSet;

use accordion_core::{Action, Card, DealNumber, Position, Random, Rating, Rules, Table, Variant};

/// The rules on strings and whole piles, sharing no code with the crate.
struct Naive {
    piles: Vec<Vec<String>>,
    stock: Vec<String>,
    rules: String,
    reach: Vec<usize>,
    two_way: bool,
    nearest: bool,
}

impl Naive {
    fn tops(&self) -> Vec<&str> {
        self.piles.iter().filter_map(|pile| pile.last()).map(String::as_str).collect()
    }

    fn actions(&self) -> Vec<String> {
        let tops = self.tops();
        let mut actions = Vec::new();
        for (from, mover) in tops.iter().enumerate() {
            for to in (0..from).rev().chain((from + 1..tops.len()).filter(|_| self.two_way)) {
                let (covered, in_reach) = (tops[to], self.reach.contains(&from.abs_diff(to)));
                if in_reach && (mover[..1] == covered[..1] || mover[1..] == covered[1..]) {
                    actions.push(format!("{mover}>{covered}"));
                    if self.nearest {
                        break;
                    }
                }
            }
        }
        if !self.stock.is_empty() && (actions.is_empty() || self.rules == "lenient") {
            actions.push("deal".into());
        }
        actions
    }

    fn play(&mut self, action: &str) {
        let Some((mover, covered)) = action.split_once('>') else {
            return self.piles.push(vec![self.stock.remove(0)]);
        };
        let place = |card| self.tops().iter().position(|&top| top == card).expect("a top card");
        let (from, to) = (place(mover), place(covered));
        let pile = std::mem::take(&mut self.piles[from]);
        self.piles[to].extend(pile);
        self.piles.remove(from);
    }
}

#[test]
fn random_games_agree_with_the_naive_rules() {
    let mut random = Random::new(1);
    let standard = Rules::all().flat_map(|rules| (0..60).map(move |n| (rules, n)));
    // The first 567 codes are all the ways of dealing and moving.
    let others = (0..567).map(|code| (Rules::from_code(code).unwrap(), code.into()));
    for (rules, number) in standard.chain(others) {
        let deck = DealNumber::new(number).deck().first(52 - number as usize % 52);
        let mut position = Position::new(rules, deck);
        let mut naive = Naive {
            piles: Vec::new(),
            stock: deck.cards().iter().map(Card::to_string).collect(),
            rules: rules.variant().to_string(),
            reach: rules.reaches().to_vec(),
            two_way: rules.two_way(),
            nearest: rules.nearest(),
        };
        while naive.rules == "open" && !naive.stock.is_empty() {
            naive.play("deal");
        }
        loop {
            let legal = naive.actions();
            assert_eq!(position.actions().map(|a| a.to_string()).collect::<Vec<_>>(), legal);
            assert_eq!(position.row().to_string(), naive.tops().join(" "));
            assert!(position.depths().eq(naive.piles.iter().map(Vec::len)));
            assert_eq!(position.row().count_moves(rules), position.moves().count());
            assert_eq!(position.is_over(), legal.is_empty());
            let near = &naive.tops()[naive.piles.len().saturating_sub(5)..];
            let tries = near.iter().flat_map(|a| near.iter().map(move |b| format!("{a}>{b}")));
            for text in tries.chain(["deal".into()]) {
                let accepted = position.after(&[text.parse().unwrap()]).is_ok();
                assert_eq!(accepted, legal.contains(&text), "{text} in {position:?}");
            }
            let Some(action) = legal.get(random.below(legal.len() as u32) as usize) else { break };
            naive.play(action);
            position.play(action.parse().unwrap()).unwrap();
        }
    }
}

/// By trying every action: the fewest piles, whether a line wins, and the number of positions.
fn explore(start: Position) -> (usize, bool, usize) {
    let (mut stack, mut seen) = (vec![start], HashSet::new());
    let (mut fewest, mut is_winnable) = (usize::MAX, false);
    while let Some(position) = stack.pop() {
        if position.is_over() {
            fewest = fewest.min(position.piles());
        }
        is_winnable |= position.is_won();
        for action in position.actions() {
            let next = position.after(&[action]).expect("a legal action");
            let tops: Vec<u8> = next.row().iter().map(|card| card.index()).collect();
            if seen.insert((tops, next.stock().len())) {
                stack.push(next);
            }
        }
    }
    (fewest, is_winnable, seen.len() + 1)
}

#[test]
fn reachable_positions_match_the_known_counts() {
    for line in include_str!("data/fewest-piles.tsv").lines().skip(1) {
        let fields: Vec<_> = line.split('\t').collect();
        let rules = Rules::new(fields[0].parse().unwrap()).with_free_move(fields[1] == "yes");
        let (fewest, _, positions) = explore(Position::new(rules, fields[2].parse().unwrap()));
        assert_eq!([fewest, positions].map(|n| n.to_string()), fields[3..], "{line}");
    }
}

#[test]
fn house_rules_match_the_known_counts() {
    for line in include_str!("data/house-rules.tsv").lines().skip(1) {
        let fields: Vec<_> = line.split('\t').collect();
        let reach: Vec<_> = fields[1].split(',').map(|reach| reach.parse().unwrap()).collect();
        let rules = (Rules::new(fields[0].parse().unwrap()).with_reach(&reach))
            .and_then(|rules| rules.with_two_way(fields[2] == "yes"))
            .and_then(|rules| rules.with_nearest(fields[3] == "yes"))
            .unwrap()
            .with_last_card(fields[4].parse().ok());
        let (fewest, won, positions) = explore(Position::new(rules, fields[5].parse().unwrap()));
        let found = format!("{fewest} {} {positions}", if won { "yes" } else { "no" });
        assert_eq!(found, fields[6..].join(" "), "{line}");
    }
}

#[test]
fn refusals_give_the_reason_and_change_nothing() {
    let named = |text: &str| text.parse::<Rules>().unwrap();
    let cases = [
        (named("open, nearest"), "4C KD 9H 4H", "4H>4C", "4♥ must take its nearest match, 9♥"),
        (named("relaxed"), "4C KD 4H", "4C>4H", "4♥ is two places away; a pile moves one or three"),
        (named("open, reach 1"), "4C KD 4H", "4H>4C", "4♣ is two places away; a pile moves one"),
        (Rules::OPEN, "KS 7H", "7H>KS", "7♥ and K♠ share neither suit nor rank"),
        (Rules::OPEN, "4C KD 4H", "4H>4C", "4♣ is two places away; a pile moves one or three"),
        (Rules::OPEN, "4C 4H", "4C>4H", "4♥ is to the right of 4♣, and piles move left"),
        (Rules::OPEN, "4C 4H", "4H>4H", "4♥ cannot move onto itself"),
        (Rules::OPEN, "4C 4H 4D", "4H>4C 4D>4C", "4♣ is not on top of a pile"),
        (Rules::OPEN, "4C 4H", "deal", "there are no cards left to deal"),
        (Rules::CLASSIC, "4C 4H TD", "deal deal deal", "there is still a move to make"),
        (Rules::CLASSIC, "4C TC", "deal TC>4C", "10♣ is not on top of a pile"),
    ];
    for (rules, cards, line, reason) in cases {
        let mut line =
            line.split_whitespace().map(|it| it.parse().unwrap()).collect::<Vec<Action>>();
        let refused = line.pop().unwrap();
        let mut position = Position::new(rules, cards.parse().unwrap()).after(&line).unwrap();
        let before = position.table();
        assert_eq!(position.play(refused).unwrap_err().to_string(), reason);
        assert_eq!(position.table(), before);
    }
}

#[test]
fn old_names_are_the_same_rules() {
    assert_eq!("idle-year".parse(), Ok(Variant::Classic));
    assert_eq!("deal-it-all".parse(), Ok(Variant::Open));
}

#[test]
fn both_forms_of_every_card_read_back() {
    for card in Card::ALL {
        assert_eq!(card.to_string().to_lowercase().parse(), Ok(card));
        assert_eq!(format!("{card:#}").parse(), Ok(card));
    }
}

#[test]
fn ratings_follow_the_pile_count() {
    use Rating::{Excellent, Fair, Good, Long, VeryGood, Win};
    let ratings = [1, 2, 3, 4, 5, 6, 10, 11].map(Rating::of);
    assert_eq!(ratings, [Win, Excellent, Excellent, VeryGood, Good, Fair, Fair, Long]);
}

#[test]
fn a_real_table_has_the_rest_of_the_deck_unseen() {
    let table = Table::new(Rules::CLASSIC, &Card::ALL[..3], &Card::ALL[3..5]).unwrap();
    assert!(table.unseen().iter().eq(Card::ALL[5..].iter().copied()));
    assert!(Table::new(Rules::CLASSIC, &Card::ALL[..3], &Card::ALL[2..5]).is_err());
}
