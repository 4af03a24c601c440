//! The coach's reasons, as whole sentences.

use accordion_core::Action;
use accordion_solver::coach::{Cause, Merit, Reason, Stop};

use super::slips::subject;
use super::{Prose, all_of, suit_name, tenths};
use crate::say;

/// Why to take `action`: "6♥ onto 6♠ starts a chain of four."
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
        Reason::Rightmost { rank, stays } => {
            say!("coach-rightmost", action = action, rank = rank, stays = stays)
        }
        Reason::WorksOut { piles, next } => {
            say!("coach-works-out", action = action, number = piles, next = next)
        }
        Reason::LeavesHabits { instead_of, rank, proven } => say!(
            "coach-leaves-habits",
            action = action,
            rank = rank,
            rival = instead_of,
            proven = proven
        ),
        Reason::AvertsStuck { instead_of, rank, card } => {
            say!(
                "coach-averts-stuck",
                action = action,
                rank = rank,
                rival = instead_of,
                card = card
            )
        }
        Reason::CoversSweeper { rank, wins } => {
            say!("coach-covers-sweeper", action = action, rank = rank, wins = wins)
        }
        other => say!("coach-merit", action = action, merit = other.to_string()),
    }
}

fn merit(merit: Merit) -> Prose {
    match merit {
        Merit::Chain { links } => say!("merit-chain", number = links),
        Merit::SetsUp { next } => say!("merit-sets-up", next = next),
        Merit::OpensUp { later } => say!("merit-opens-up", later = later),
        Merit::ClearsWay { later } => say!("merit-clears-way", later = later),
        Merit::ClearsBehind { rank } => say!("merit-clears-behind", rank = rank),
        Merit::ReadiesBehind { rank, next } => {
            say!("merit-readies-behind", rank = rank, next = next)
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
            let (more, fewer) =
                (say!("ranks", rank = kept.rank()), say!("ranks", rank = lost.rank()));
            say!("merit-livelier-card", kept = kept, lost = lost, more = more, fewer = fewer)
        }
        Merit::SparesLastCard { card } => say!("merit-spares-last-card", card = card),
        Merit::BetterChance { rival } => say!("merit-better-chance", rival = rival),
        other => other.to_string().into(),
    }
}

/// Why the guard stopped a move: "9♣ could then never move or be covered."
pub(crate) fn stop(stop: &Stop) -> Prose {
    let cards = all_of(stop.cards.iter().copied());
    match stop.cause {
        Cause::CoversLastCard => say!("cause-covers-last-card", card = cards),
        Cause::CutOff if stop.cards.len() == 1 => say!("cause-no-match", card = cards),
        Cause::CutOff => say!("cause-cut-off", group = cards),
        Cause::NoMove => say!("cause-no-move"),
        Cause::CoversSweeper => say!("cause-covers-sweeper", card = cards),
        Cause::Stuck => say!("cause-stuck", card = cards),
        Cause::StuckBehind => say!("cause-stuck-behind", card = cards),
        Cause::NeverCovered => say!("cause-never-covered", group = cards),
        Cause::LosesMove => say!("cause-loses-move", card = cards),
        Cause::OtherMove => say!("cause-other-move", card = cards),
        Cause::TooSoon => say!("cause-too-soon", card = cards),
        Cause::EndsAs => say!("cause-ends-as", group = cards),
        Cause::Leaves(piles) => say!("cause-leaves", number = piles),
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
                Merit::ClearsBehind { rank },
                Merit::ReadiesBehind { rank, next: rival },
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
                Reason::ChainThat { links: count, merit: merits[count % merits.len()] },
                Reason::AboutAsGood { rival },
                Reason::FewerPiles { gain: count as f64 / 7.0, rival },
                Reason::SparesSweepers { rank },
                Reason::Rightmost { rank, stays: count % 2 == 0 },
                Reason::AvertsStuck { instead_of: rival, rank, card },
                Reason::CoversSweeper { rank, wins: count % 2 == 0 },
                Reason::WorksOut { piles: count, next: rival },
                Reason::LeavesHabits { instead_of: rival, rank, proven: count % 2 == 0 },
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
