//! The coach's reasons, as whole sentences.

use accordion_core::Action;
use accordion_solver::coach::{Merit, Reason};

use super::{Prose, suit_name, tenths};
use crate::plan::ranks;
use crate::replay::subject;
use crate::say;

/// Why to take `action`: "6♥ onto 6♠ gathers your four 6s toward the end."
pub(crate) fn reason(action: Action, reason: &Reason) -> Prose {
    let action = subject(action);
    match *reason {
        Reason::MustDeal => say!("coach-must-deal", action = action),
        Reason::DealOn => say!("coach-deal-on", action = action),
        Reason::Wins => say!("coach-wins", action = action),
        Reason::Ends { piles } => say!("coach-ends", action = action, number = piles),
        Reason::OnlyMove { merit: None } => say!("coach-only-move", action = action),
        Reason::OnlyMove { merit: Some(it) } => {
            say!("coach-only-move-and", action = action, merit = merit(it))
        }
        Reason::OnlyWin => say!("coach-only-win", action = action),
        Reason::OnlyWayDown { piles } => {
            say!("coach-only-way-down", action = action, number = piles)
        }
        Reason::KeepsWin { merit: None } => say!("coach-keeps-win", action = action),
        Reason::KeepsWin { merit: Some(it) } => {
            say!("coach-keeps-win-and", action = action, merit = merit(it))
        }
        Reason::KeepsFinish { piles, merit: None } => {
            say!("coach-keeps-finish", action = action, number = piles)
        }
        Reason::KeepsFinish { piles, merit: Some(it) } => {
            say!("coach-keeps-finish-and", action = action, number = piles, merit = merit(it))
        }
        Reason::SameRow { links, twin } => {
            say!("coach-same-row", action = action, number = links, twin = twin)
        }
        Reason::ChainThat { links, merit: it } => {
            say!("coach-chain-that", action = action, number = links, merit = merit(it))
        }
        Reason::Merit(it) => say!("coach-merit", action = action, merit = merit(it)),
        Reason::AboutAsGood { rival } => {
            say!("coach-about-as-good", action = action, rival = rival)
        }
        Reason::FewerPiles { gain, rival } => {
            say!("coach-fewer-piles", action = action, gain = tenths(gain), rival = rival)
        }
        Reason::SparesSweepers { rank } => {
            say!("coach-spares-sweepers", action = action, rank = rank)
        }
        Reason::ClearsBehind { rank } => {
            say!("coach-clears-behind", action = action, rank = rank)
        }
        Reason::KeepsReady { rank, piles } => {
            say!("coach-keeps-ready", action = action, number = piles, rank = rank)
        }
        Reason::ReadiesMove { rank, opened } => {
            say!("coach-readies-move", action = action, rank = rank, next = opened)
        }
        Reason::LooksAhead { rank, next } => {
            say!("coach-looks-ahead", action = action, rank = rank, next = next)
        }
        Reason::WorksOut { piles, next } => {
            say!("coach-works-out", action = action, number = piles, next = next)
        }
        Reason::LeavesMethod { instead_of, rank, proven } => say!(
            "coach-leaves-method",
            action = action,
            rank = rank,
            rival = instead_of,
            proven = proven
        ),
        other => say!("coach-merit", action = action, merit = other.to_string()),
    }
}

fn merit(merit: Merit) -> Prose {
    match merit {
        Merit::Chain { links } => say!("merit-chain", number = links),
        Merit::SetsUp { next } => say!("merit-sets-up", next = next),
        Merit::OpensUp { later } => say!("merit-opens-up", later = later),
        Merit::ClearsWay { later } => say!("merit-clears-way", later = later),
        Merit::Sweeps { covered, rank } => {
            say!("merit-sweeps", covered = covered, rank = rank)
        }
        Merit::SweepersNearEnd { count, rank } => {
            say!("merit-sweepers-near-end", number = count, rank = rank)
        }
        Merit::BringsSweeper { card } => {
            say!("merit-brings-sweeper", card = card, rank = card.rank())
        }
        Merit::GathersSweepers { count, rank } => {
            say!("merit-gathers-sweepers", number = count, rank = rank)
        }
        Merit::MovesForCards { count, stock, against } => {
            let claim =
                say!("merit-moves-for-cards", all = count == stock, count = count, stock = stock);
            let Some((theirs, rival)) = against else { return claim };
            say!("merit-moves-against", claim = claim, theirs = theirs, rival = rival)
        }
        Merit::MoveForFinalCard => say!("merit-move-for-final-card"),
        Merit::RankNearEnd { count, rank } => {
            say!("merit-rank-near-end", number = count, rank = rank)
        }
        Merit::SuitNearEnd { count, suit, to_come } => {
            let more = say!("number", number = to_come);
            say!("merit-suit-near-end", number = count, suit = suit_name(suit), more = more)
        }
        Merit::NearMatch { mover, target } => {
            say!("merit-near-match", mover = mover, target = target)
        }
        Merit::LivelierCard { kept, lost } => {
            let (more, fewer) = (ranks(kept.rank()), ranks(lost.rank()));
            say!("merit-livelier-card", kept = kept, lost = lost, more = more, fewer = fewer)
        }
        Merit::SparesLastCard { card } => say!("merit-spares-last-card", card = card),
        Merit::BetterChance { rival } => say!("merit-better-chance", rival = rival),
        other => other.to_string().into(),
    }
}

#[cfg(test)]
mod tests {
    use accordion_core::Card;

    use super::*;
    use crate::words::Span;

    #[test]
    fn each_sentence_is_its_action_and_the_solvers_own_clause() {
        let rival: Action = "TH>KH".parse().unwrap();
        for (count, card) in (1..).zip(Card::ALL) {
            let (rank, suit, other) = (card.rank(), card.suit(), Card::ALL[count * 7 % 52]);
            let merits = [
                Merit::Chain { links: count },
                Merit::SetsUp { next: rival },
                Merit::OpensUp { later: rival },
                Merit::ClearsWay { later: rival },
                Merit::Sweeps { covered: other, rank },
                Merit::SweepersNearEnd { count, rank },
                Merit::BringsSweeper { card },
                Merit::GathersSweepers { count, rank },
                Merit::MovesForCards { count, stock: 9, against: None },
                Merit::MovesForCards { count, stock: 9, against: Some((count - 1, rival)) },
                Merit::MoveForFinalCard,
                Merit::RankNearEnd { count, rank },
                Merit::SuitNearEnd { count, suit, to_come: count + 1 },
                Merit::NearMatch { mover: card, target: other },
                Merit::LivelierCard { kept: card, lost: other },
                Merit::SparesLastCard { card },
                Merit::BetterChance { rival },
            ];
            let with_merit = merits.map(Some).into_iter().chain([None]).flat_map(|merit| {
                let piles = count;
                [
                    Reason::OnlyMove { merit },
                    Reason::KeepsWin { merit },
                    Reason::KeepsFinish { piles, merit },
                ]
            });
            let plain = [
                Reason::MustDeal,
                Reason::DealOn,
                Reason::Wins,
                Reason::Ends { piles: count },
                Reason::OnlyWin,
                Reason::OnlyWayDown { piles: count },
                Reason::SameRow { links: count, twin: rival },
                Reason::ChainThat { links: count, merit: merits[count % 16] },
                Reason::AboutAsGood { rival },
                Reason::FewerPiles { gain: count as f64 / 7.0, rival },
                Reason::SparesSweepers { rank },
                Reason::ClearsBehind { rank },
                Reason::KeepsReady { rank, piles: count },
                Reason::ReadiesMove { rank, opened: rival },
                Reason::LooksAhead { rank, next: rival },
                Reason::WorksOut { piles: count, next: rival },
                Reason::LeavesMethod { instead_of: rival, rank, proven: count % 2 == 0 },
            ];
            for why in with_merit.chain(plain).chain(merits.map(Reason::Merit)) {
                assert_eq!(reason(Action::Deal, &why).to_string(), format!("Dealing {why}."));
                let sentence = reason(rival, &why);
                assert_eq!(sentence.to_string(), format!("{rival:#} {why}."));
                let is_marked = |span: &Span| !matches!(span, Span::Text(text) if !text.is_ascii());
                assert!(
                    sentence.spans().iter().all(is_marked),
                    "a card is plain text in {sentence}"
                );
            }
        }
    }
}
