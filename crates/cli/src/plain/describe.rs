//! The table, the rules and the list of games, as lines.

use accordion_core::Rules;
use accordion_session::view::Board;
use accordion_session::words::{Prose, series};
use accordion_session::{Choice, Guide, RulesForm, View, say};

/// The row, and whatever in it the player is watching.
pub fn row(view: &View) -> Vec<Prose> {
    let Board { piles, stock, last_card, .. } = &view.board;
    let tops = series(piles.iter().map(|pile| pile.card));
    let mut row = say!("plain-row", piles = piles.len(), tops = tops);
    if *stock > 0 {
        row = row.then(say!("plain-stock", cards = *stock));
    }
    let numbered = || (1usize..).zip(piles);
    let marked = view.marked.map(|rank| {
        let marked = numbered().filter(|(_, pile)| pile.rank == rank);
        let places: Vec<_> = marked
            .map(|(place, pile)| say!("plain-place", card = pile.card, place = place))
            .collect();
        say!("plain-marked", count = places.len(), places = series(places))
    });
    let last_card =
        last_card.as_ref().map(|last| match numbered().find(|(_, pile)| pile.is_last) {
            Some((place, _)) => say!("plain-last-card-place", card = last.card, place = place),
            None => say!("clause-as-sentence", clause = &last.prose),
        });
    [row].into_iter().chain(last_card).chain(marked).collect()
}

/// What can be typed next.
pub fn prospects(view: &View) -> Prose {
    if let Some(outcome) = &view.outcome {
        return Prose::from(&outcome.par_text).then(say!("plain-what-next"));
    }
    let moves = view.board.piles.iter().flat_map(|pile| &pile.targets).map(|target| target.action);
    let actions = moves.chain(view.can_deal.then_some(accordion_core::Action::Deal));
    say!("plain-actions", actions = series(actions.map(|action| action.to_string())))
}

pub fn help(rules: Rules) -> Vec<Prose> {
    [Guide::for_rules(rules).prose, vec![say!("plain-commands")]].concat()
}

/// Each game, and then each house rule, in the words that `new` takes.
pub fn games() -> Vec<Prose> {
    let form = RulesForm::of(Rules::OPEN);
    let entry = |choice: &Choice| {
        say!("plain-entry", name = choice.rules.spelled_out().to_string(), about = &choice.about)
    };
    let game =
        |game: &Choice| say!("plain-entry", name = game.rules.to_string(), about = &game.about);
    let house_rules = form.house_rules.iter().filter(|rule| !rule.is_multiple);
    let choices = house_rules.flat_map(|rule| &rule.choices);
    let mut lines = vec![say!("plain-games")];
    lines.extend(form.variants.iter().chain(&form.relatives).map(game));
    lines.push(say!("plain-house-rules"));
    lines.extend(choices.filter(|choice| !RulesForm::of(choice.rules).is_plain).map(entry));
    lines
}
