//! Why an action is advised, in words that are true of the position.

use super::fair::Rated;

pub(super) const MUST_DEAL: &str = "is all you can do, as no pile can move";
pub(super) const DEAL_ON: &str = "never loses anything, as every move will still be there";

/// The reason for the first of `rated`.
pub(super) fn fair(rated: &[Rated]) -> String {
    match rated {
        [best, ..] if best.chain.len() > 1 => format!("starts a chain of {}", best.chain.len()),
        [_] => "is the only move".to_owned(),
        _ => "leaves the fewest piles on average".to_owned(),
    }
}

/// The reason for a move whose line ends with `piles`.
pub(super) fn planned(piles: usize) -> String {
    if piles == 1 { "keeps a win in reach".to_owned() } else { format!("leads to {piles} piles") }
}
