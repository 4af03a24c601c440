//! Reasons as data, and the English that they display as.

use std::fmt;

use accordion_core::{Action, Card, Rank, Suit};

/// Why an action is advised. It displays as a clause that has the action as its subject, and the
/// comment on each kind gives an example.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each example shows what the fields are")]
pub enum Reason {
    /// "is all you can do, as no pile can move"
    MustDeal,
    /// "never loses anything, as every move will still be there"
    DealOn,
    /// "wins the game"
    Wins,
    /// "ends the game with three piles". It may be one pile, under the wrong card.
    Ends { piles: usize },
    /// "is the only move", and what it does
    OnlyMove { merit: Option<Merit> },
    /// "is the only move that still wins"
    OnlyWin,
    /// "is the only move that still gets down to three piles"
    OnlyWayDown { piles: usize },
    /// "keeps a win in reach", and what it does
    KeepsWin { merit: Option<Merit> },
    /// "keeps a finish of three piles in reach", and what it does
    KeepsFinish { piles: usize, merit: Option<Merit> },
    /// "starts a chain of two, and 6♥ onto K♥ can lead to the same row"
    SameRow { links: usize, twin: Action },
    /// "starts a chain of two that", and what the chain does
    ChainThat { links: usize, merit: Merit },
    /// Just what the move does.
    Merit(Merit),
    /// "is about as good as 6♥ onto K♥"
    AboutAsGood { rival: Action },
    /// "ends with about 0.4 fewer piles than 6♥ onto K♥, on average"
    FewerPiles { gain: f64, rival: Action },
    /// "is the only move that spares your sweepers, the 8s"
    SparesSweepers { rank: Rank },
    /// "is the rightmost move that spares your sweepers, the 8s"; or if none of them moves, and so
    /// each `stays`, "that leaves your sweepers, the 8s, where they are"
    Rightmost { rank: Rank, stays: bool },
    /// "starts to fold the last six piles into one, with 6♥ onto K♥ next"
    WorksOut { piles: usize, next: Action },
    /// "still wins, while the habits' move, 6♥ onto K♥, would lose"; or unless that is `proven`,
    /// "leads to no win that the coach can find without covering your sweepers, the 8s"
    LeavesHabits { instead_of: Action, rank: Rank, proven: bool },
    /// "still wins, while the habits' move, 6♥ onto K♥, would leave 9♣ stuck behind your sweepers,
    /// the 8s"
    AvertsStuck { instead_of: Action, rank: Rank, card: Card },
    /// "covers one of your sweepers, the 8s, as the coach finds no win that spares them"; or unless
    /// it `wins`, "to leave the fewest piles that the coach can find"
    CoversSweeper { rank: Rank, wins: bool },
}

/// Something that a move, or the chain that it starts, does for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each example shows what the fields are")]
pub enum Merit {
    /// "starts a chain of four"
    Chain { links: usize },
    /// "sets up 6♥ onto K♥", which is the plan's next move
    SetsUp { next: Action },
    /// "opens up 6♥ onto K♥", which the plan makes later
    OpensUp { later: Action },
    /// "clears a card from behind your sweepers, the 8s"
    ClearsBehind { rank: Rank },
    /// "leaves a move behind your sweepers, the 8s: 6♥ onto K♥"
    ReadiesBehind { rank: Rank, next: Action },
    /// "leaves a move for 23 of the 45 cards to come", or "for every card to come" if `count` is
    /// `stock`; then ", against 15 after 6♥ onto 6♠", where the rival's count may be 0
    MovesForCards { count: usize, stock: usize, against: Option<(usize, Action)> },
    /// "leaves a move for the last card" of the stock. Never under rules that name a last card.
    MoveForFinalCard,
    /// "keeps two 8s near the end"
    RankNearEnd { count: usize, rank: Rank },
    /// "keeps three hearts near the end, with five more to come"
    SuitNearEnd { count: usize, suit: Suit, to_come: usize },
    /// "leaves 6♥ one place short of reaching 6♠"
    NearMatch { mover: Card, target: Card },
    /// "keeps 8♥ rather than Q♥, with more 8s than queens to come"
    LivelierCard { kept: Card, lost: Card },
    /// "keeps Q♥ on top, as a win needs"
    SparesLastCard { card: Card },
    /// "gives a better chance of a win than 6♥ onto K♥"
    BetterChance { rival: Action },
    /// "clears the way for 6♥ onto K♥ later on": the plan's first move that needs this one
    ClearsWay { later: Action },
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let and = |merit: Option<Merit>| {
            fmt::from_fn(move |f| merit.map_or(Ok(()), |merit| write!(f, ", and {merit}")))
        };
        match *self {
            Self::MustDeal => f.write_str("is all you can do, as no pile can move"),
            Self::DealOn => f.write_str("never loses anything, as every move will still be there"),
            Self::Wins => f.write_str("wins the game"),
            Self::Ends { piles } => write!(f, "ends the game with {}", piles_in_words(piles)),
            Self::OnlyMove { merit } => write!(f, "is the only move{}", and(merit)),
            Self::OnlyWin => f.write_str("is the only move that still wins"),
            Self::OnlyWayDown { piles } => {
                write!(f, "is the only move that still gets down to {}", piles_in_words(piles))
            }
            Self::KeepsWin { merit } => write!(f, "keeps a win in reach{}", and(merit)),
            Self::KeepsFinish { piles, merit } => {
                write!(f, "keeps a finish of {} in reach{}", piles_in_words(piles), and(merit))
            }
            Self::SameRow { links, twin } => {
                write!(f, "{}, and {twin:#} can lead to the same row", Merit::Chain { links })
            }
            Self::ChainThat { links, merit } => {
                write!(f, "{} that {merit}", Merit::Chain { links })
            }
            Self::Merit(merit) => merit.fmt(f),
            Self::AboutAsGood { rival } => write!(f, "is about as good as {rival:#}"),
            Self::FewerPiles { gain, rival } => {
                write!(f, "ends with about {gain:.1} fewer piles than {rival:#}, on average")
            }
            Self::SparesSweepers { rank } => {
                write!(f, "is the only move that spares {}", sweepers(rank))
            }
            Self::Rightmost { rank, stays: false } => {
                write!(f, "is the rightmost move that spares {}", sweepers(rank))
            }
            Self::Rightmost { rank, stays: true } => {
                write!(f, "is the rightmost move that leaves {}, where they are", sweepers(rank))
            }
            Self::WorksOut { piles, next } => {
                let piles = piles_in_words(piles);
                write!(f, "starts to fold the last {piles} into one, with {next:#} next")
            }
            Self::LeavesHabits { instead_of, rank, proven } => {
                write!(f, "still wins, while the habits' move, {instead_of:#}, ")?;
                match proven {
                    true => f.write_str("would lose"),
                    false => write!(
                        f,
                        "leads to no win that the coach can find without covering {}",
                        sweepers(rank)
                    ),
                }
            }
            Self::AvertsStuck { instead_of, rank, card } => write!(
                f,
                "still wins, while the habits' move, {instead_of:#}, would leave {card:#} stuck behind {}",
                sweepers(rank)
            ),
            Self::CoversSweeper { rank, wins } => {
                let why = match wins {
                    true => "as the coach finds no win that spares them",
                    false => "to leave the fewest piles that the coach can find",
                };
                write!(f, "covers one of {}, {why}", sweepers(rank))
            }
        }
    }
}

impl fmt::Display for Merit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Chain { links } => write!(f, "starts a chain of {}", number(links)),
            Self::SetsUp { next } => write!(f, "sets up {next:#}"),
            Self::OpensUp { later } => write!(f, "opens up {later:#}"),
            Self::ClearsWay { later } => write!(f, "clears the way for {later:#} later on"),
            Self::ClearsBehind { rank } => {
                write!(f, "clears a card from behind {}", sweepers(rank))
            }
            Self::ReadiesBehind { rank, next } => {
                write!(f, "leaves a move behind {}: {next:#}", sweepers(rank))
            }
            Self::MovesForCards { count, stock, against } => {
                match count == stock {
                    true => f.write_str("leaves a move for every card to come")?,
                    false => write!(f, "leaves a move for {count} of the {stock} cards to come")?,
                }
                match against {
                    None => Ok(()),
                    Some((0, rival)) => write!(f, ", against none after {rival:#}"),
                    Some((count, rival)) => write!(f, ", against {count} after {rival:#}"),
                }
            }
            Self::MoveForFinalCard => f.write_str("leaves a move for the last card"),
            Self::RankNearEnd { count, rank } => {
                write!(f, "keeps {} {} near the end", number(count), plural(rank))
            }
            Self::SuitNearEnd { count, suit, to_come } => {
                let (count, suit, more) = (number(count), suit.name(), number(to_come));
                write!(f, "keeps {count} {suit} near the end, with {more} more to come")
            }
            Self::NearMatch { mover, target } => {
                write!(f, "leaves {mover:#} one place short of reaching {target:#}")
            }
            Self::LivelierCard { kept, lost } => {
                let (more, fewer) = (plural(kept.rank()), plural(lost.rank()));
                write!(
                    f,
                    "keeps {kept:#} rather than {lost:#}, with more {more} than {fewer} to come"
                )
            }
            Self::SparesLastCard { card } => write!(f, "keeps {card:#} on top, as a win needs"),
            Self::BetterChance { rival } => {
                write!(f, "gives a better chance of a win than {rival:#}")
            }
        }
    }
}

/// A small number in words, and a larger one in figures.
fn number(count: usize) -> String {
    let words = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    words.get(count).map_or_else(|| count.to_string(), |&word| word.to_owned())
}

fn piles_in_words(piles: usize) -> String {
    format!("{} pile{}", number(piles), if piles == 1 { "" } else { "s" })
}

fn sweepers(rank: Rank) -> String {
    format!("your sweepers, the {}", plural(rank))
}

/// Cards of a rank, as in `8s` or `queens`.
fn plural(rank: Rank) -> String {
    let is_number = rank.label().starts_with(|letter: char| letter.is_ascii_digit());
    format!("{}s", if is_number { rank.label() } else { rank.name() })
}
