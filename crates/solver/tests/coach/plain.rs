//! Slow, obvious answers, and games to ask about.

use std::collections::{HashMap, HashSet};

use accordion_core::{Action, Card, DealNumber, Move, Position, Random, Rank, Row, Rules, Variant};

pub const NEVER: &dyn Fn() -> bool = &|| false;

pub fn start(rules: Rules, number: u64, size: usize) -> Position {
    Position::new(rules, DealNumber::new(number).deck().first(size))
}

pub fn after(position: &Position, line: &[Action]) -> Position {
    position.after(line).expect("the line is legal")
}

/// A game of random actions: its line, and the position before each action and at the end.
pub fn random_game(start: Position, seed: u64) -> (Vec<Action>, Vec<Position>) {
    let mut random = Random::new(seed);
    let (mut line, mut positions) = (Vec::new(), vec![start]);
    loop {
        let position = positions[line.len()];
        let actions: Vec<_> = position.actions().collect();
        let Some(&action) = actions.get(random.below(actions.len() as u32) as usize) else {
            return (line, positions);
        };
        line.push(action);
        positions.push(after(&position, &[action]));
    }
}

/// Whether the game is lost, and its piles. The least is the best.
pub type Score = (bool, usize);

pub fn score(end: &Position) -> Score {
    (!end.is_won(), end.piles())
}

/// Remembers the best score for positions of one deal under one set of rules.
#[derive(Default)]
pub struct Fewest(HashMap<(Row, usize), Score>);

impl Fewest {
    pub fn of(&mut self, position: &Position) -> usize {
        self.score(position).1
    }

    pub fn score(&mut self, position: &Position) -> Score {
        let key = (*position.row(), position.stock().len());
        if let Some(&score) = self.0.get(&key) {
            return score;
        }
        let ends = position.actions().map(|action| self.score(&after(position, &[action])));
        let best = ends.min().unwrap_or(score(position));
        self.0.insert(key, best);
        best
    }
}

/// The presets, and each house rule under each way of dealing.
pub fn house_rules() -> impl Iterator<Item = Rules> {
    let rules = Variant::ALL.iter().flat_map(|variant| {
        ["reach 2/3", "reach 1/4", "two-way", "nearest", "drawn last card"]
            .map(|rule| format!("{variant}, {rule}").parse::<Rules>().expect("a house rule"))
    });
    let presets = Rules::presets().map(|(_, rules)| rules);
    presets.chain(rules.filter(|rules| rules.preset_name().is_none()))
}

/// Every row with no move that `row` can be played down to.
pub fn settled(row: &Row, rules: Rules) -> HashSet<Row> {
    let (mut seen, mut waiting) = (HashSet::from([*row]), vec![*row]);
    while let Some(row) = waiting.pop() {
        for step in row.moves(rules) {
            let mut next = row;
            next.play(rules, step).expect("the move is legal");
            if seen.insert(next) {
                waiting.push(next);
            }
        }
    }
    seen.retain(|row| row.moves(rules).next().is_none());
    seen
}

/// The mean piles left by the best classic player who cannot see the order of `unseen`.
pub fn expected(row: &Row, unseen: &[Card], rules: Rules) -> f64 {
    let worth = |row: Row| {
        if unseen.is_empty() {
            return row.len() as f64;
        }
        let dealt = |&card: &Card| {
            let rest: Vec<_> = unseen.iter().copied().filter(|&other| other != card).collect();
            let row = Row::new(&[&row[..], &[card]].concat()).expect("the card is new");
            expected(&row, &rest, rules)
        };
        unseen.iter().map(dealt).sum::<f64>() / unseen.len() as f64
    };
    settled(row, rules).into_iter().map(worth).fold(f64::INFINITY, f64::min)
}

/// Every move of every line from `position` that covers no card of the `spared` rank.
pub fn later_moves(position: &Position, spared: Option<Rank>) -> Vec<Move> {
    let (mut seen, mut waiting, mut moves) = (HashSet::new(), vec![*position], Vec::new());
    while let Some(position) = waiting.pop() {
        for step in position.moves().filter(|step| Some(step.covered.rank()) != spared) {
            moves.push(step);
            waiting
                .extend(Some(after(&position, &[step.into()])).filter(|it| seen.insert(*it.row())));
        }
    }
    moves
}
