//! The table, the rules and the list of games, as lines.

use accordion_core::{Action, Rules};
use accordion_session::view::{Board, MarkKind, Pile, Preview};
use accordion_session::words::{Prose, series};
use accordion_session::{Choice, Guide, RulesForm, View, say};

use crate::turn;

const SHORT_ROW: usize = 13;
const GROUP: usize = 5;

/// The row, and whatever in it the player is watching.
pub fn row(view: &View) -> Vec<Prose> {
    let skill = view.outcome.as_ref().map(|outcome| Prose::from(&outcome.skill_text));
    let tally = view.unseen.as_ref().map(|unseen| unseen.prose.clone());
    let notes = view.plan.clone().into_iter().chain(marks(&view.board)).chain(tally);
    let row = board(&view.board, view.practice.as_ref().and_then(|task| task.line_length));
    row.into_iter().chain(notes).chain([view.tried.clone()]).chain(skill).collect()
}

/// The piles, the stock and the last card.
pub fn board(board: &Board, line_length: Option<usize>) -> Vec<Prose> {
    let Board { piles, stock, last_card, .. } = board;
    let mut row = say!("plain-row", piles = piles.len(), tops = tops(piles, line_length));
    if *stock > 0 {
        row = row.then(say!("plain-stock", cards = *stock));
    }
    let last_card =
        last_card.as_ref().map(|last| match (1usize..).zip(piles).find(|(_, pile)| pile.is_last) {
            Some((place, _)) => say!("plain-last-card-place", card = last.card, place = place),
            None => say!("clause-as-sentence", clause = &last.prose),
        });
    [row].into_iter().chain(last_card).collect()
}

/// The top cards. A long row gives the place of every fifth, so that nobody need count from 1.
fn tops(piles: &[Pile], line_length: Option<usize>) -> Prose {
    let size =
        line_length.unwrap_or(if piles.len() > SHORT_ROW { GROUP } else { SHORT_ROW }).max(1);
    let groups = piles.chunks(size).map(|group| series(group.iter().map(|pile| pile.card)));
    let join = |head, (place, tail): (usize, Prose)| match (place, line_length) {
        (1, _) => tail,
        (_, Some(_)) => say!("plain-line-break", head = head, tail = tail),
        (_, None) => say!("plain-group", head = head, place = place, tail = tail),
    };
    (1..).step_by(size).zip(groups).fold(Prose::default(), join)
}

/// The marked piles, by meaning. The row shows what lies behind the sweepers, and a hint's own
/// words name its move.
fn marks(board: &Board) -> Vec<Prose> {
    let mut groups: Vec<(&str, Vec<Prose>)> = Vec::new();
    for (place, pile) in (1usize..).zip(&board.piles) {
        for mark in board.marks_on(pile.card) {
            let is_plain =
                matches!(mark.kind, MarkKind::Behind | MarkKind::Hint | MarkKind::Target);
            let said = say!("plain-place", card = pile.card, place = place);
            match groups.iter_mut().find(|(words, _)| *words == mark.words) {
                _ if matches!(mark.kind, MarkKind::Wins | MarkKind::Outcome) => {}
                _ if is_plain && mark.label.is_empty() => {}
                Some((_, places)) => places.push(said),
                None => groups.push((&mark.words, vec![said])),
            }
        }
    }
    let line = |(words, places): (&str, _)| {
        let mut letters = words.chars();
        let meaning: String =
            letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
        say!("plain-marks", meaning = meaning, places = series(places))
    };
    groups.into_iter().map(line).collect()
}

/// What can be typed next, apart from a task's offers.
pub fn prospects(view: &View) -> Prose {
    match &view.outcome {
        Some(outcome) => {
            let offer = |command, label| say!("plain-offer", command = command, label = label);
            let back = outcome.go_back.as_ref().map(|label| offer("back", label));
            let next = view.guard.as_ref().map(|_| offer("next", &outcome.next));
            let main = back.or(next).map(|it| say!("plain-offers", offers = it, playing = false));
            main.unwrap_or_default().then(say!("plain-what-next", won = outcome.won))
        }
        None if turn::takes_moves(view) => actions(view),
        None => Prose::default(),
    }
}

/// The row that a move leaves, and the moves that it opens.
pub fn preview(action: Action, preview: &Preview) -> Prose {
    let piles = &preview.board.piles;
    let row = say!("plain-row", piles = piles.len(), tops = series(piles.iter().map(|it| it.card)));
    say!("plain-preview", action = action, row = row).then(&preview.prose)
}

fn actions(view: &View) -> Prose {
    if view.settings.hide_arrows {
        return say!("plain-spot", stock = view.board.stock);
    }
    let mut targets: Vec<_> = view.board.piles.iter().flat_map(|pile| &pile.targets).collect();
    targets.sort_by_key(|target| target.is_discouraged);
    let actions =
        targets.iter().map(|target| target.action).chain(view.can_deal.then_some(Action::Deal));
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
