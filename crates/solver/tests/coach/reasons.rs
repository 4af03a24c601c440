//! Reads each reason as a player would, and checks it against the position.

use std::collections::HashSet;

use accordion_core::{Action, Card, Move, Position, Rank, Row, Rules, Variant};
use accordion_solver::coach::{Hint, Reason, hint_with, review};
use accordion_solver::habits;
use accordion_solver::search::{Budget, Solver, Verdict};

use crate::plain::{
    Fewest, NEVER, Score, after, house_rules, later_moves, random_game, score, settled, start,
};

/// Every wording, with `_` for what varies. A longer one comes before any that it contains.
const WORDINGS: [&str; 40] = [
    "is the only move that spares your sweepers, the _",
    "clears a card from behind your sweepers, the _",
    "leaves a move behind your sweepers, the _: _",
    "is the rightmost move that spares your sweepers, the _",
    "is the rightmost move that leaves your sweepers, the _, where they are",
    "covers one of your sweepers, the _, as the coach finds no win that spares them",
    "covers one of your sweepers, the _, to leave the fewest piles that the coach can find",
    "starts to fold the last _ piles into one, with _ next",
    "still wins, while the habits' move, _, would leave _ stuck behind your sweepers, the _",
    "still wins, while the habits' move, _, _",
    "is all you can do, as no pile can move",
    "never loses anything, as every move will still be there",
    "is the only move that still wins",
    "is the only move that still gets down to _ piles",
    "is the only move, and _",
    "is the only move",
    "wins the game",
    "ends the game with _ piles",
    "ends the game with one pile",
    "keeps _ on top, as a win needs",
    "gives a better chance of a win than _",
    "keeps a win in reach, and _",
    "keeps a win in reach",
    "keeps a finish of _ piles in reach, and _",
    "keeps a finish of _ piles in reach",
    "sets up _",
    "opens up _",
    "clears the way for _ later on",
    "starts a chain of _, and _ can lead to the same row",
    "starts a chain of _ that _",
    "starts a chain of _",
    "is about as good as _",
    "ends with about _ fewer piles than _, on average",
    "leaves a move for _, against _ after _",
    "leaves a move for _",
    "keeps _ _ near the end, with _ more to come",
    "keeps _ _ near the end",
    "leaves _ one place short of reaching _",
    "keeps _ rather than _, with more _ than _ to come",
    "_ of the _ cards to come",
];

/// The parts of `text` that fill the blanks of `wording`.
fn blanks<'a>(wording: &str, text: &'a str) -> Option<Vec<&'a str>> {
    let mut pieces = wording.split('_');
    let mut rest = text.strip_prefix(pieces.next()?)?;
    let mut filled = Vec::new();
    for piece in pieces {
        let blank;
        (blank, rest) = if piece.is_empty() { (rest, "") } else { rest.split_once(piece)? };
        filled.push(blank);
    }
    rest.is_empty().then_some(filled)
}

fn number(word: &str) -> usize {
    let words = ["none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    words.iter().position(|&known| known == word).unwrap_or_else(|| word.parse().expect(word))
}

fn card(text: &str) -> Card {
    text.parse().expect(text)
}

fn action(text: &str) -> Action {
    text.replace(" onto ", ">").parse().expect(text)
}

/// How many of `cards` are what `plural` names: `8s`, `queens` or `hearts`.
fn count(cards: &[Card], plural: &str) -> usize {
    let names = |card: &Card| [card.rank().label(), card.rank().name(), card.suit().name()];
    let is_named = |name: &&str| name.trim_end_matches('s') == plural.trim_end_matches('s');
    cards.iter().filter(|card| names(card).iter().any(is_named)).count()
}

fn last(row: &[Card], piles: usize) -> &[Card] {
    &row[row.len().saturating_sub(piles)..]
}

#[derive(Default)]
struct Reader {
    seen: HashSet<&'static str>,
    fewest: Fewest,
}

/// A piece of advice, and where it was given. A review gives no `hint`.
struct Advice<'a> {
    before: &'a Position,
    sweepers: Option<Rank>,
    action: Action,
    hint: Option<&'a Hint>,
}

impl Advice<'_> {
    fn after(&self) -> Position {
        after(self.before, &[self.action])
    }

    fn others(&self) -> impl Iterator<Item = Action> {
        self.before.actions().filter(|&other| other != self.action)
    }

    /// Whether `plural` names the sweepers, and the action covers none of them.
    fn spares(&self, plural: &str) -> bool {
        self.has_sweepers(plural)
            && count(self.after().row(), plural) == count(self.before.row(), plural)
    }

    fn has_sweepers(&self, plural: &str) -> bool {
        Card::ALL.iter().all(|&card| (count(&[card], plural) == 1) == self.is_sweeper(card))
    }

    fn is_sweeper(&self, card: Card) -> bool {
        Some(card.rank()) == self.sweepers
    }

    fn behind(&self, row: &Row) -> Vec<Card> {
        let from_the_first = row.iter().copied().skip_while(|&card| !self.is_sweeper(card));
        from_the_first.filter(|&card| !self.is_sweeper(card)).collect()
    }

    /// Whether the action is the last of the moves that spare the sweepers and are `wanted`.
    fn is_rightmost(&self, wanted: impl Fn(&Move) -> bool) -> bool {
        let sparing = self.before.moves().filter(|step| !self.is_sweeper(step.covered));
        let last = sparing.filter(wanted).last();
        matches!(self.action, Action::Move(step) if last.is_some_and(|it| it.mover == step.mover))
    }

    fn chains(&self, first: Action, links: &str) -> HashSet<Row> {
        let mut rows = settled(after(self.before, &[first]).row(), self.before.rules());
        rows.retain(|row| row.len() + number(links) == self.before.piles());
        rows
    }

    fn ways_on(&self, row: &Row) -> usize {
        let has_move = |&&card: &&Card| {
            let row = Row::new(&[&row[..], &[card]].concat()).expect("the card is new");
            row.moves(self.before.rules()).next().is_some()
        };
        self.before.stock().iter().filter(has_move).count()
    }

    fn gap_to(&self, other: &str) -> Option<f64> {
        let choices = &self.hint?.choices;
        let other = choices.iter().find(|choice| choice.action == action(other))?;
        Some(other.expected_piles - choices[0].expected_piles)
    }
}

/// The chance of a win for the best classic player who cannot see the order of `unseen`.
fn chance(row: &Row, unseen: &[Card], rules: Rules) -> f64 {
    let worth = |row: Row| {
        let dealt = |&card: &Card| {
            let rest: Vec<_> = unseen.iter().copied().filter(|&other| other != card).collect();
            chance(&row.dealt(card).expect("the card is new"), &rest, rules) / unseen.len() as f64
        };
        if unseen.is_empty() { rules.is_win(&row).into() } else { unseen.iter().map(dealt).sum() }
    };
    settled(row, rules).into_iter().map(worth).fold(0.0, f64::max)
}

/// Whether `links` moves can follow on from `first`, each made possible by the one before.
fn follows_on(before: &Position, first: Action, links: usize) -> bool {
    let next = after(before, &[first]);
    let mut new = next.actions().filter(|&new| before.actions().all(|old| old != new));
    links == 1 || new.any(|second| follows_on(&next, second, links - 1))
}

impl Reader {
    fn read<'a>(&mut self, text: &'a str) -> (&'static str, Vec<&'a str>) {
        let found = WORDINGS.iter().find_map(|&wording| Some((wording, blanks(wording, text)?)));
        let found = found.unwrap_or_else(|| panic!("no check for {text:?}"));
        self.seen.insert(found.0);
        found
    }

    /// Whether the advice leads to a loss with `piles`, or with `None` to a win.
    fn can_reach(&mut self, advice: &Advice, piles: Option<usize>) -> bool {
        let (lost, left) = self.end(advice);
        piles == lost.then_some(left)
    }

    fn end(&mut self, advice: &Advice) -> Score {
        match advice.hint {
            Some(hint) => score(&after(advice.before, &hint.plan)),
            None => self.fewest.score(&advice.after()),
        }
    }

    fn alone_reaches(&mut self, advice: &Advice, piles: Option<usize>) -> bool {
        let end = self.end(advice);
        self.can_reach(advice, piles)
            && advice.others().all(|other| self.fewest.score(&after(advice.before, &[other])) > end)
    }

    fn is_true(&mut self, advice: &Advice, text: &str) -> bool {
        let (before, next) = (advice.before, advice.after());
        let is_only = advice.others().all(|other| other == Action::Deal);
        let (wording, said) = self.read(text);
        let favourite = || habits::choose(before, advice.sweepers).expect("a move is left");
        match wording {
            "is the only move that spares your sweepers, the _" => {
                let covers = |other| matches!(other, Action::Move(step) if count(&[step.covered], said[0]) == 1);
                advice.spares(said[0]) && advice.others().all(covers)
            }
            "clears a card from behind your sweepers, the _" => {
                advice.spares(said[0])
                    && advice.behind(next.row()).len() < advice.behind(before.row()).len()
            }
            "leaves a move behind your sweepers, the _: _" => {
                let Action::Move(ready) = action(said[1]) else { return false };
                advice.spares(said[0])
                    && next.after(&[ready.into()]).is_ok()
                    && advice.behind(next.row()).contains(&ready.mover)
            }
            "is the rightmost move that spares your sweepers, the _" => {
                advice.spares(said[0]) && advice.is_rightmost(|_| true)
            }
            "is the rightmost move that leaves your sweepers, the _, where they are" => {
                advice.spares(said[0]) && advice.is_rightmost(|step| !advice.is_sweeper(step.mover))
            }
            "covers one of your sweepers, the _, as the coach finds no win that spares them" => {
                advice.has_sweepers(said[0])
                    && !advice.spares(said[0])
                    && self.can_reach(advice, None)
            }
            "covers one of your sweepers, the _, to leave the fewest piles that the coach can find" => {
                advice.has_sweepers(said[0])
                    && !advice.spares(said[0])
                    && self.end(advice) == self.fewest.score(before)
            }
            "starts to fold the last _ piles into one, with _ next" => {
                before.piles() == number(said[0])
                    && !self.fewest.score(&after(&next, &[action(said[1])])).0
            }
            "still wins, while the habits' move, _, would leave _ stuck behind your sweepers, the _" =>
            {
                let (passed, stuck) = (after(before, &[action(said[0])]), card(said[1]));
                let later = later_moves(&passed, advice.sweepers);
                self.can_reach(advice, None)
                    && advice.spares(said[2])
                    && action(said[0]) == favourite().step.into()
                    && advice.behind(passed.row()).contains(&stuck)
                    && later.iter().all(|step| step.mover != stuck && step.covered != stuck)
            }
            "still wins, while the habits' move, _, _" => {
                let passed = after(before, &[action(said[0])]);
                let verdict = || Solver::new().solve(&passed, Budget::DEFAULT, NEVER).verdict;
                self.can_reach(advice, None)
                    && action(said[0]) == favourite().step.into()
                    && (said[1] != "would lose" || verdict() == Verdict::Unwinnable)
            }
            "is all you can do, as no pile can move" => before.moves().next().is_none(),
            "never loses anything, as every move will still be there" => {
                advice.action == Action::Deal
                    && before.moves().all(|old| next.moves().any(|new| new == old))
            }
            "is the only move that still wins" => self.alone_reaches(advice, None),
            "is the only move that still gets down to _ piles" => {
                self.alone_reaches(advice, Some(number(said[0])))
            }
            "is the only move, and _" => is_only && self.is_true(advice, said[0]),
            "is the only move" => is_only,
            "wins the game" => next.is_won(),
            "ends the game with one pile" => next.is_over() && score(&next) == (true, 1),
            "gives a better chance of a win than _" => {
                let wins =
                    |action| chance(after(before, &[action]).row(), before.stock(), before.rules());
                wins(advice.action) > wins(action(said[0]))
            }
            "ends the game with _ piles" => {
                next.is_over() && score(&next) == (true, number(said[0]))
            }
            "keeps a win in reach, and _" => {
                self.can_reach(advice, None) && self.is_true(advice, said[0])
            }
            "keeps a win in reach" => self.can_reach(advice, None),
            "keeps a finish of _ piles in reach, and _" | "keeps a finish of _ piles in reach" => {
                self.can_reach(advice, Some(number(said[0])))
                    && said.get(1).is_none_or(|more| self.is_true(advice, more))
            }
            "clears the way for _ later on" => {
                let plan = &advice.hint.expect("only a hint says so").plan;
                let later = plan.iter().position(|&it| it == action(said[0])).expect(text);
                before.after(&plan[1..later]).is_ok_and(|it| it.after(&[plan[later]]).is_err())
            }
            "sets up _" | "opens up _" => {
                let later = [action(said[0])];
                before.after(&later).is_err() && next.after(&later).is_ok()
            }
            "starts a chain of _, and _ can lead to the same row" => {
                let rows = advice.chains(advice.action, said[0]);
                action(said[1]) != advice.action
                    && !rows.is_disjoint(&advice.chains(action(said[1]), said[0]))
            }
            "starts a chain of _ that _" => advice
                .chains(advice.action, said[0])
                .iter()
                .any(|row| self.is_true_of(advice, row, said[1])),
            "starts a chain of _" if before.stock().is_empty() => {
                follows_on(before, advice.action, number(said[0]))
            }
            "starts a chain of _" => !advice.chains(advice.action, said[0]).is_empty(),
            "is about as good as _" => {
                // Under house rules the figures come from a sample, and are rougher.
                let slight = if before.rules().is_standard() { 0.1 } else { 0.5 };
                advice.gap_to(said[0]).is_some_and(|gap| gap < slight)
            }
            "ends with about _ fewer piles than _, on average" => {
                advice.gap_to(said[1]).is_none_or(|gap| format!("{gap:.1}") == said[0])
            }
            _ => next.moves().next().is_none() && self.is_true_of(advice, next.row(), text),
        }
    }

    /// Checks a claim about the settled row that a move leads to.
    fn is_true_of(&mut self, advice: &Advice, row: &Row, text: &str) -> bool {
        let stock = advice.before.stock();
        let (wording, said) = self.read(text);
        match wording {
            "leaves a move for _, against _ after _" => {
                let rival = after(advice.before, &[action(said[2])]);
                advice.ways_on(rival.row()) == number(said[1])
                    && self.is_true_of(advice, row, &format!("leaves a move for {}", said[0]))
            }
            "leaves a move for _" => match said[0] {
                "the last card" => (advice.ways_on(row), stock.len()) == (1, 1),
                "every card to come" => advice.ways_on(row) == stock.len(),
                share => self.is_true_of(advice, row, share),
            },
            "_ of the _ cards to come" => {
                (advice.ways_on(row), stock.len()) == (number(said[0]), number(said[1]))
            }
            "keeps _ _ near the end, with _ more to come" | "keeps _ _ near the end" => {
                count(last(row, 5), said[1]) == number(said[0])
                    && said.get(2).is_none_or(|more| count(stock, said[1]) == number(more))
            }
            "keeps _ on top, as a win needs" => {
                advice.before.rules().last_card() == Some(card(said[0]))
                    && row.contains(&card(said[0]))
            }
            "leaves _ one place short of reaching _" => {
                let (mover, target) = (card(said[0]), card(said[1]));
                let gap = row
                    .place_of(mover)
                    .zip(row.place_of(target))
                    .and_then(|(from, to)| from.checked_sub(to + 1));
                mover.matches(target)
                    && gap.is_some_and(|gap| advice.before.rules().reaches().contains(&gap))
            }
            "keeps _ rather than _, with more _ than _ to come" => {
                let (kept, lost) = (card(said[0]), card(said[1]));
                row.contains(&kept)
                    && !row.contains(&lost)
                    && advice.before.row().contains(&lost)
                    && (count(&[kept], said[2]), count(&[lost], said[3])) == (1, 1)
                    && count(stock, said[2]) > count(stock, said[3])
            }
            _ => false,
        }
    }

    fn check(
        &mut self,
        (before, sweepers): (&Position, Option<Rank>),
        action: Action,
        hint: Option<&Hint>,
        reason: &str,
    ) {
        // Only a wrong last card makes one pile a result of its own.
        let reason =
            &reason.replace("to one pile", "to one piles").replace("of one pile", "of one piles");
        let is_true = self.is_true(&Advice { before, sweepers, action, hint }, reason);
        assert!(is_true, "{}, {:#}: {action:#} {reason}", before.rules(), before.row());
    }
}

#[test]
fn every_reason_is_true_and_every_wording_is_used() {
    let (mut solver, mut reader) = (Solver::new(), Reader::default());
    let standard = Rules::all().map(|rules| match rules.variant() {
        Variant::Classic => (rules, 60, 52),
        _ => (rules, 40, 15),
    });
    let house = house_rules()
        .map(|rules| (rules, 20, if rules.variant() == Variant::Classic { 20 } else { 11 }));
    let wrong_card = "open, last card AC".parse().unwrap();
    let endings = ("classic, two-way, drawn last card".parse().unwrap(), 200, 8);
    for (rules, games, size) in standard.chain(house).chain([endings, (wrong_card, 10, 2)]) {
        for number in 0..games {
            let start = start(rules, number, size);
            let (line, positions) = random_game(start, number);
            reader.fewest = Fewest::default();
            let at = |index| (&positions[index], habits::sweepers(&start, &line[..index], None));
            for turn @ (position, sweepers) in (0..line.len()).map(at) {
                let hint = hint_with(&mut solver, position, sweepers, &[], NEVER).unwrap();
                reader.check(turn, hint.action, Some(&hint), &hint.reason);
                let stored = serde_json::to_string(&hint.why).unwrap();
                assert_eq!(
                    serde_json::from_str::<Reason>(&stored).unwrap().to_string(),
                    hint.reason
                );
                if let Some((step, reason)) =
                    hint.meanwhile.filter(|(_, why)| !why.starts_with("is about"))
                {
                    reader.check(turn, step.into(), None, &reason);
                }
            }
            for mistake in review(&mut solver, &start, &line, NEVER).unwrap().mistakes {
                reader.check(at(mistake.index), mistake.better, None, &mistake.reason);
            }
        }
    }
    let open = [Rules::OPEN, Rules::OPEN.with_free_move(true)];
    let full =
        open.into_iter().flat_map(|rules| (0..10).map(move |number| start(rules, number, 52)));
    let must_cover = "TD QC 5D JH 3S 6S 6H 3H 6D 6C 5C JS QH KS TH 3C".parse().unwrap();
    for mut position in full.chain([Position::new(Rules::OPEN, must_cover)]) {
        let mut plan = Vec::new();
        reader.fewest = Fewest::default();
        let offer = habits::offer(position.row());
        while let Some(hint) = hint_with(&mut solver, &position, offer, &plan, NEVER) {
            reader.check((&position, offer), hint.action, Some(&hint), &hint.reason);
            (position, plan) = (after(&position, &[hint.action]), hint.plan);
        }
    }
    let unused: Vec<_> =
        WORDINGS.iter().filter(|wording| !reader.seen.contains(*wording)).collect();
    assert!(unused.is_empty(), "{unused:?}");
}
