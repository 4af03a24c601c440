//! The reasons that `core` gives as data, in a player's words.

use accordion_core::{
    DeckError, Expected, IllegalAction, NotationError, Rules, RulesError, quoted,
};

use super::{Prose, either, rules};
use crate::say;

/// Why an action is refused, as a sentence.
pub fn illegal(reason: IllegalAction) -> Prose {
    illegal_as(reason, true)
}

/// Why an action is refused, as a clause.
pub(crate) fn illegal_clause(reason: IllegalAction) -> Prose {
    illegal_as(reason, false)
}

fn illegal_as(reason: IllegalAction, is_sentence: bool) -> Prose {
    use IllegalAction::*;
    let clause = match reason {
        StockEmpty => return say!("illegal-stock-empty", alone = is_sentence),
        MoveLeft => return say!("illegal-move-left", alone = is_sentence),
        NotOnTop(card) => say!("illegal-not-on-top", card = card),
        OntoItself(card) => say!("illegal-onto-itself", card = card),
        Rightward(step) => say!("illegal-rightward", mover = step.mover, covered = step.covered),
        OutOfReach(step, places, rules) => say!(
            "illegal-out-of-reach",
            covered = step.covered,
            number = places,
            reach = rules::reach(rules)
        ),
        NoMatch(step) => say!("illegal-no-match", mover = step.mover, covered = step.covered),
        NotNearest(step, card) => say!("illegal-not-nearest", mover = step.mover, card = card),
        other => other.to_string().into(),
    };
    if is_sentence { say!("clause-as-sentence", clause = clause) } else { clause }
}

/// Why some choices or text make no rules, as a sentence.
pub fn rules_error(error: &RulesError) -> Prose {
    say!("rules-refused", cause = rules_clause(error))
}

pub(crate) fn rules_clause(error: &RulesError) -> Prose {
    match error {
        RulesError::NoReach => say!("rules-no-reach"),
        &RulesError::ReachOutOfRange(places) => {
            say!("rules-reach-out-of-range", longest = Rules::LONGEST_REACH, places = places)
        }
        RulesError::TwoReaches => say!("rules-two-reaches"),
        RulesError::NearestAndTwoWay => say!("rules-nearest-and-two-way"),
        &RulesError::LastCardMissing(card) => say!("rules-last-card-missing", card = card),
        RulesError::UnknownName(found) => {
            let variants = accordion_core::Variant::ALL.iter().map(ToString::to_string);
            let names = variants.chain(Rules::presets().map(|(name, _)| name.to_owned()));
            say!("rules-unknown", found = quoted(found), names = either(names))
        }
        RulesError::UnknownHouseRule(found) => say!("house-rule-unknown", found = quoted(found)),
        other => other.to_string().into(),
    }
}

pub(crate) fn deck_error(error: DeckError) -> Prose {
    match error {
        DeckError::Empty => say!("deck-empty"),
        DeckError::Repeated(card) => say!("deck-repeats", card = card.to_string()),
        other => other.to_string().into(),
    }
}

/// What some text fails to spell, as a clause that starts with the text.
pub fn notation_error(error: &NotationError) -> Prose {
    let id = match error.expected() {
        Expected::Card => "not-a-card",
        Expected::Rank => "not-a-rank",
        Expected::Action => "not-an-action",
        Expected::DealNumber => "not-a-deal-number",
        Expected::PysolNumber => "not-a-pysol-number",
        Expected::MicrosoftNumber => "not-a-microsoft-number",
        _ => return error.to_string().into(),
    };
    say!(id, found = error.found())
}
