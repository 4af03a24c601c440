//! What is typed on the analysis board, in the full-screen game and in plain mode alike.

use accordion_core::Card;
use accordion_session::view::Study;
use accordion_session::words::{self, Prose};
use accordion_session::{Command, Pasted, Setup};

/// The commands that some text comes to, and anything to be said about it.
pub fn on_board(text: &str, study: &Study) -> Result<(Vec<Command>, Prose), Prose> {
    if let Some(commands) = study.setup.clone().and_then(|it| of_real_cards(text, it, study)) {
        return Ok((commands?, Prose::default()));
    }
    let Pasted { link, doubt, .. } = Pasted::read(text, &study.link)?;
    Ok((vec![Command::OpenLink(link)], doubt.map(|doubt| doubt.prose).unwrap_or_default()))
}

/// Whether text was meant as moves, however badly they are written.
pub fn names_a_move(text: &str) -> bool {
    let mut words = text.split(|it: char| it.is_whitespace() || it.is_ascii_punctuation());
    // A link's form runs cards together, and a distance may follow one.
    let is_card = |word: &str| {
        let start: String = word.trim_start_matches('x').chars().take(2).collect();
        start.parse::<Card>().is_ok() && start.contains(|it: char| !it.is_ascii_lowercase())
            || cards(word).is_ok_and(|cards| !cards.is_empty())
    };
    text.contains(['>', '→'])
        || words.any(|word| word.eq_ignore_ascii_case("deal") || is_card(word))
}

pub fn cards(text: &str) -> Result<Vec<Card>, Prose> {
    if text.trim().is_empty() {
        return Ok(Vec::new());
    }
    words::read_deal(text).map(|deal| deal.deck.cards().to_vec())
}

fn of_real_cards(text: &str, setup: Setup, study: &Study) -> Option<Result<Vec<Command>, Prose>> {
    let (word, rest) = text.trim().split_once(' ').unwrap_or((text.trim(), ""));
    let changed = match &*word.to_lowercase() {
        word @ ("end" | "more") => Ok(Setup { more: word == "more", ..setup }),
        "buried" => cards(rest).map(|buried| Setup { buried, ..setup }),
        _ if let Some((old, new)) = text.split_once('=')
            && let (Ok([old]), Ok([new])) = (cards(old).as_deref(), cards(new).as_deref()) =>
        {
            Ok(if setup.has(*old) { setup.corrected(*old, *new) } else { return None })
        }
        _ => {
            let are_new = |cards: &Vec<Card>| cards.iter().all(|&card| !setup.has(card));
            let turned = cards(text).ok().filter(|it| study.needs_card && are_new(it))?;
            return Some(Ok(turned.into_iter().map(Command::Turn).collect()));
        }
    };
    Some(changed.map(|setup| vec![Command::SetUp(setup)]))
}
