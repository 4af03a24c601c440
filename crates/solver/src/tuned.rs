//! The one gate before the tuned kernels and networks.
//!
//! They have their own move generators, which know only leftward moves of one or three places,
//! or of two as well, and take any one pile for a win. Under other rules they would prove
//! falsehoods, so those rules go to the code that works from `core`'s moves.

use accordion_core::Rules;

/// Evidence that a set of rules is one that the tuned code was built for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tuned {
    free_move: bool,
}

impl Tuned {
    #[inline]
    pub fn of(rules: Rules) -> Option<Self> {
        rules.is_standard().then_some(Self { free_move: rules.free_move() })
    }

    /// Whether a pile may also move two places.
    #[inline]
    pub fn free_move(self) -> bool {
        self.free_move
    }
}
