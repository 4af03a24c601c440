//! Each reduction against the search without it, and each kernel against the rules.

use accordion_core::{DealNumber, Deck, Position, Random, Row, Rules};

use super::budget::{Budget, Meter};
use super::flood::Flood;
use super::groups::Cards;
use super::kernel::{Kernel, Portable};
use super::line::{self, Best, Step};
use super::memo::Memo;
use super::planes::{LONG, MEDIUM, Planes, SHORT};
use super::prover::{Prover, Pruning};
use super::window::{CELLS, Window};
use super::{classic, judge};

const PLAIN: Pruning = Pruning { move_order: false, groups: false, walls_above: 52 };

fn cells(row: &Row) -> Vec<u8> {
    row.iter().rev().copied().map(line::code).collect()
}

/// Rows of each length in turn, about half of them after some random play.
fn rows(lengths: std::ops::RangeInclusive<usize>, count: u64) -> impl Iterator<Item = Position> {
    (0..count).zip(lengths.cycle()).map(|(seed, piles)| {
        let mut random = Random::new(seed);
        let rules = Rules::OPEN.with_free_move(random.below(4) == 0);
        let deck = DealNumber::new(seed)
            .deck()
            .first((piles + random.below(16).saturating_sub(6) as usize).min(52));
        let mut position = Position::new(rules, deck);
        while position.piles() > piles && !position.is_over() {
            let actions: Vec<_> = position.actions().collect();
            position.play(actions[random.below(actions.len() as u32) as usize]).unwrap();
        }
        position
    })
}

/// Whether a win exists, and the fewest piles, from a prover that is stopped again and again.
fn prove(position: &Position, pruning: Pruning, memory: u64) -> (bool, usize) {
    let cells = cells(position.row());
    let mut prover = Prover::new(position.rules().free_move(), pruning, memory);
    let (mut meter, mut best) =
        (Meter::new(Budget::nodes(u64::MAX), &|| false), Best::new(cells.len()));
    let mut finish = |prover: &mut Prover| {
        for doublings in 4.. {
            meter.start_turn(1 << doublings);
            if prover.run(&cells, &mut meter, &mut best) {
                break;
            }
        }
        assert!(
            best.replay(position).end.piles() <= best.piles,
            "an illegal line for {}",
            position.row()
        );
        best.piles
    };
    let is_won = finish(&mut prover) == 1;
    prover.seek_fewest();
    (is_won, finish(&mut prover))
}

#[test]
fn no_reduction_changes_an_answer() {
    let reductions = [
        Pruning { move_order: true, ..PLAIN },
        Pruning { groups: true, ..PLAIN },
        Pruning { move_order: true, walls_above: 0, ..PLAIN },
        Pruning { walls_above: 0, ..Pruning::ALL },
    ];
    let mut wins = 0;
    for position in rows(1..=16, 1600) {
        let expected = prove(&position, PLAIN, 1 << 28);
        assert_eq!(expected.0, expected.1 == 1);
        wins += usize::from(expected.0);
        for pruning in reductions {
            assert_eq!(
                prove(&position, pruning, 1 << 28),
                expected,
                "{pruning:?} on {}",
                position.row()
            );
        }
    }
    assert!((100..1500).contains(&wins), "{wins} wins");
}

#[test]
fn walls_change_no_answer_in_long_rows() {
    let (mut random, mut compared) = (Random::new(1), 0);
    for number in 0..300 {
        // Swap cards until few moves are left, so that plain search can finish a long row.
        let mut cards =
            DealNumber::new(number).deck().first(22 + number as usize % 31).cards().to_vec();
        let moves = |cards: &[_]| Row::new(cards).unwrap().moves(Rules::OPEN).count();
        while moves(&cards) > 5 {
            let mut swapped = cards.clone();
            swapped.swap(
                random.below(cards.len() as u32) as usize,
                random.below(cards.len() as u32) as usize,
            );
            if moves(&swapped) <= moves(&cards) {
                cards = swapped;
            }
        }
        let position = Position::new(Rules::OPEN, Deck::new(&cards).unwrap());
        let (cells, mut best) = (cells(position.row()), Best::new(cards.len()));
        let mut plain = Prover::new(false, PLAIN, 1 << 28);
        plain.seek_fewest();
        if plain.run(&cells, &mut Meter::new(Budget::nodes(500_000), &|| false), &mut best) {
            assert_eq!(prove(&position, Pruning::ALL, 1 << 28).1, best.piles, "{}", position.row());
            compared += 1;
        }
    }
    assert!(compared > 200, "{compared} rows");
}

/// In each of these, the same piles are left of a wall twice, with fewer behind it the second time.
#[test]
fn piles_behind_a_wall_are_part_of_the_key() {
    for row in [
        "7D 5D KD KH 9S 7H 9C JD QC 2S 4H 6H TD 7C 7S KC 8H 3S 4C",
        "9C 9H 5C 7S JS 6C QD AH 8D 3S 7C 4D AS KD JH 4H",
        "QH 7H JH 9H 4D QD TS AC 5S 6D 3S 4H 6C JD 6H 2S",
    ] {
        let position = Position::new(Rules::OPEN, row.parse().unwrap());
        let walls = Pruning { walls_above: 0, ..Pruning::ALL };
        assert_eq!(prove(&position, walls, 1 << 28), prove(&position, PLAIN, 1 << 28));
    }
}

#[test]
fn scant_memory_changes_no_answer() {
    for position in rows(10..=14, 200) {
        let expected = prove(&position, PLAIN, 1 << 28);
        for memory in [0, 100, 5000] {
            assert_eq!(
                prove(&position, Pruning { walls_above: 0, ..Pruning::ALL }, memory),
                expected
            );
        }
    }
}

#[test]
fn a_full_memo_forgets_rows_but_never_invents_one() {
    let key = |number| Planes::<SHORT>([number, number % 7]);
    let (mut roomy, mut full) = (Memo::new(1 << 24), Memo::new(1 << 13));
    for number in (1..20_000).step_by(2) {
        assert!(roomy.insert(key(number)) && full.insert(key(number)));
    }
    for number in 1..20_000 {
        assert_eq!(roomy.contains(key(number)), number % 2 == 1);
        assert!(number % 2 == 1 || !full.contains(key(number)));
    }
    let kept = (1..20_000).filter(|&number| full.contains(key(number))).count();
    assert!((100..=(1 << 13) / 16).contains(&kept), "{kept} rows");
}

#[test]
fn the_leftmost_card_joins_no_groups() {
    let least = |row: &str| {
        let deck: Deck = row.parse().unwrap();
        let codes: Vec<u8> = deck.cards().iter().copied().map(line::code).collect();
        Cards::new(&codes[1..]).least_piles(codes[0])
    };
    assert_eq!(
        ["AS", "2S AS AH", "AS 2S AH", "AS 2H 3D 4C", "KC AS AH 2H 2D KD"].map(least),
        [1, 1, 2, 4, 1]
    );
}

/// Each legal move as a step, with the codes of the row that it leaves.
fn children(position: &Position) -> Vec<(Step, Vec<u8>)> {
    let child = |step| {
        let mut row = *position.row();
        let (from, to) = row.play(position.rules(), step).unwrap();
        (Step::new((row.len() - from) as u32, (from - to) as u32), cells(&row))
    };
    let mut children: Vec<_> = position.moves().map(child).collect();
    children.reverse();
    children
}

#[test]
fn planes_of_every_size_follow_the_rules() {
    fn check<const WORDS: usize>(position: &Position) {
        let cells = cells(position.row());
        if cells.len() > Planes::<WORDS>::CAPACITY {
            return;
        }
        let row: Planes<WORDS> = Planes::<LONG>::new(&cells).resize(cells.len());
        assert_eq!((0..cells.len() as u8).map(|cell| row.code(cell)).collect::<Vec<_>>(), cells);
        assert_eq!(row.without(cells.len() as u8 / 2), Planes::new(&cells[cells.len() / 2..]));
        let moves = row.moves(cells.len(), position.rules().free_move());
        assert_eq!(moves.is_choice(), position.moves().count() > 1);
        let expected: Vec<_> =
            children(position).iter().map(|(step, cells)| (*step, Planes::new(cells))).collect();
        assert_eq!(moves.map(|step| (step, row.play(step))).collect::<Vec<_>>(), expected);
    }
    for position in rows(1..=52, 2000) {
        check::<SHORT>(&position);
        check::<MEDIUM>(&position);
        check::<LONG>(&position);
    }
}

/// The bits of a window's moves.
fn bits(moves: u64) -> impl Iterator<Item = u32> {
    (0..64).filter(move |bit| moves >> bit & 1 == 1)
}

fn check_kernel(kernel: impl Kernel) {
    let mut random = Random::new(1);
    for position in rows(1..=52, 2000) {
        let (cells, free_move) = (cells(position.row()), position.rules().free_move());
        let window = Window::new(&cells);
        assert_eq!(Window::from(Planes::<LONG>::new(&cells)), window);
        assert_eq!(Planes::<MEDIUM>::from(window), Planes::new(&cells[..cells.len().min(CELLS)]));
        assert_eq!(
            Window::new(&cells[1..]).make_way(kernel).with(Window::lone(cells[0], 0)),
            window
        );

        let incoming = Window::lone(cells.get(CELLS).copied().unwrap_or(0), CELLS - 1);
        let played = |bit| (Window::step(bit), window.play(kernel, bit).with(incoming));
        let mut expected = children(&position);
        expected.retain(|(step, _)| usize::from(step.target()) < CELLS);
        expected.sort_by_key(|(step, _)| (step.reach, step.cell));
        let expected = expected.iter().map(|(step, cells)| (*step, Window::new(cells)));
        assert!(bits(window.moves(kernel, cells.len(), free_move)).map(played).eq(expected));

        // Random weights overflow far more often than the real ones.
        let noise = std::array::from_fn(|_| std::array::from_fn(|_| random.next_u64() as u8));
        for weights in [judge::weights(cells.len()), &noise] {
            assert_eq!(kernel.judge(window, weights), plain_judge(window, weights));
        }
    }
}

fn plain_judge(window: Window, weights: &judge::Weights) -> i32 {
    let window: [u8; CELLS] = bytemuck::cast(window.0);
    let unit = |kind: usize, cell: usize| {
        let mut sum = 0_u8;
        for rotation in 1..CELLS {
            let (other, block) =
                (window[(cell + rotation) % CELLS], weights[2 * (rotation - 1) + kind]);
            sum = sum.wrapping_add(if other % 4 == window[cell] % 4 { block[cell] } else { 0 });
            sum = sum.wrapping_add(if other / 4 == window[cell] / 4 {
                block[CELLS + cell]
            } else {
                0
            });
        }
        (i32::from(sum as i8) + i32::from(weights[30][kind * CELLS + cell] as i8)).clamp(0, 127)
    };
    (0..CELLS).map(|cell| unit(0, cell) - unit(1, cell)).sum()
}

#[test]
fn every_kernel_follows_the_rules_and_judges_alike() {
    check_kernel(Portable);
    #[cfg(target_arch = "x86_64")]
    if let Some(kernel) = super::avx2::Avx2::detect() {
        check_kernel(kernel);
    }
}

#[test]
fn a_move_that_outlasts_another_names_the_same_cards() {
    let cards = |window: Window, bit| {
        let (codes, step) = (window.0.to_array(), Window::step(bit));
        [step.cell, step.target()].map(|cell| codes[usize::from(cell)])
    };
    let mut outlasting = 0;
    for position in rows(4..=16, 500) {
        let window = Window::new(&cells(position.row()));
        let moves = window.moves(Portable, position.piles(), true);
        for (played, other) in
            bits(moves).flat_map(|played| bits(moves).map(move |other| (played, other)))
        {
            for after in bits(Window::moves_after(1 << other, played)) {
                assert_eq!(cards(window.play(Portable, played), after), cards(window, other));
                outlasting += 1;
            }
        }
    }
    assert!(outlasting > 5000, "{outlasting} moves");
}

/// Every third game starts with a long row of few moves, which a window cannot hold.
fn classic_game(seed: u64) -> Position {
    let mut random = Random::new(seed);
    let mut cards = DealNumber::new(seed).deck().cards().to_vec();
    let quiet = if seed.is_multiple_of(3) { 12 + random.below(22) as usize } else { 0 };
    for place in 0..quiet {
        let is_quiet =
            |card| [1, 3].iter().all(|&reach| reach > place || !cards[place - reach].matches(card));
        let found = (place..52).find(|&other| is_quiet(cards[other])).unwrap_or(place);
        cards.swap(place, found);
    }
    let size = if quiet > 0 { quiet + 9 } else { 30 + random.below(23) as usize };
    let mut position = Position::new(Rules::CLASSIC, Deck::new(&cards[..size]).unwrap());
    for _ in 0..random.below(size as u32) {
        let actions: Vec<_> = position.actions().collect();
        position.play(actions[random.below(actions.len() as u32) as usize]).unwrap();
    }
    position
}

#[test]
fn a_flood_gives_up_or_agrees_with_the_depth_first_search() {
    let (mut flood, mut finished) = (Flood::default(), [0; 2]);
    for position in (0..3000).map(classic_game) {
        let cards = position.row().iter().chain(position.stock());
        let cells: Vec<_> = cards.rev().copied().map(line::code).collect();
        let (stock, row) = cells.split_at(position.stock().len());
        let meter = &mut Meter::new(Budget::nodes(u64::MAX), &|| false);
        let mut expected = Best::new(cells.len());
        assert!(classic::search(row, stock, false, 1 << 28, meter, &mut expected));
        for (memory, finished) in [1 << 28, 1 << 15].into_iter().zip(&mut finished) {
            let mut best = Best::new(cells.len());
            if flood.run(&cells, stock.len(), memory, meter, &mut best) {
                let piles = (best.piles, best.replay(&position).end.piles());
                assert_eq!(piles, (expected.piles, expected.piles), "{position:?}");
                *finished += 1;
            }
        }
    }
    assert!(
        (2500..3000).contains(&finished[0]) && (100..2500).contains(&finished[1]),
        "{finished:?}"
    );
}
