//! Rules as one small number. Stores keep these numbers, so none may ever change its meaning.

use super::{LastCardRule, Rules, Targets, Variant};
use crate::Card;

// The digits of a code, lowest first. Each is listed here so that a new choice cannot shift them:
// it takes codes from 30,618 up.
const VARIANTS: [Variant; 3] = [Variant::Classic, Variant::Lenient, Variant::Open];
const REACHES: u16 = 63;
const TARGETS: [Targets; 3] = [Targets::Left, Targets::NearestLeft, Targets::EitherSide];

impl Rules {
    /// A number under 2¹⁵ for [`Rules::before_deal`], which is the same in every release.
    pub const fn code(self) -> u16 {
        let variant = match self.variant {
            Variant::Classic => 0,
            Variant::Lenient => 1,
            Variant::Open => 2,
        };
        let targets = match self.targets {
            Targets::Left => 0,
            Targets::NearestLeft => 1,
            Targets::EitherSide => 2,
        };
        let last_card = match self.last_card {
            LastCardRule::Any => 0,
            LastCardRule::ToDraw | LastCardRule::Drawn(_) => 1,
            LastCardRule::Named(card) => 2 + card.index() as u16,
        };
        variant + 3 * (self.reach as u16 - 1 + REACHES * (targets + 3 * last_card))
    }

    /// The rules that have this [`code`](Rules::code), if any do.
    pub fn from_code(code: u16) -> Option<Self> {
        let (rest, variant) = (code / 3, VARIANTS[usize::from(code % 3)]);
        let (rest, reach) = (rest / REACHES, (rest % REACHES) as u8 + 1);
        let (rest, targets) = (rest / 3, TARGETS[usize::from(rest % 3)]);
        let last_card = match rest {
            0 => LastCardRule::Any,
            1 => LastCardRule::ToDraw,
            _ => LastCardRule::Named(*Card::ALL.get(usize::from(rest - 2))?),
        };
        Some(Self { variant, reach, targets, last_card })
    }
}
