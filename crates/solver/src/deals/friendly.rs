//! Classic deals that treat a newcomer well.

use accordion_core::DealNumber;

/// The numbers that pass the trials of `measure_coach friendly 30000`, which prints them.
const FRIENDLY: [u16; 29] = [
    1789, 4077, 4632, 5109, 5556, 10106, 10169, 10449, 10574, 11565, 12494, 12633, 13034, 16549,
    17314, 18762, 19077, 20517, 20532, 22055, 23819, 23836, 24004, 24438, 25794, 26550, 27283,
    27387, 28545,
];

/// A deal for one of a newcomer's first games under the standard classic rules: nearly any play
/// leaves few piles, and there are several real choices to make.
///
/// It does no search. The deals come round again as `index` grows, and may change from one
/// release to the next.
pub fn friendly(index: u32) -> DealNumber {
    DealNumber::new(FRIENDLY[index as usize % FRIENDLY.len()].into())
}
