//! Cuts a line of moves into its words, and says what each could be.

use super::error::Place;
use super::spelling::{self, Part};
use super::vocabulary::Vocabulary;
use super::words::{self, Word};
use crate::Card;

const ARROWS: [char; 9] = ['>', '⇒', '⟶', '➔', '➜', '➡', '⇨', '▸', '›'];
const ONTO: &str = "on onto to over covers auf sur sobre en a";
const DEAL: &str = "deal d draw turn x geben repartir piocher";
const THEN: &str = "then and und dann puis et y";
const FILLERS: &str = "move moves play pile card cards by place places from mover target distance \
    step action zug coup jugada";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Card(Card),
    /// A distance, or a move's number in a list.
    Number(u64),
    /// -1 for the left and 1 for the right.
    Side(isize),
    Onto,
    Deal,
    Unknown,
}

/// What stands between two words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    /// Nothing, or a hyphen.
    Tie,
    Space,
    Comma,
    Line,
}

#[derive(Clone, Debug)]
pub(super) struct MoveWord {
    pub kind: Kind,
    pub text: String,
    pub gap: Gap,
    /// Whether a full stop, a bracket or a colon follows, as after a move's number.
    pub is_stopped: bool,
}

fn is_among(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|it| it == word)
}

pub(super) fn move_words(text: &str, vocabulary: Vocabulary) -> Vec<MoveWord> {
    let in_link = text.split_once("line=").and_then(|(_, rest)| rest.split('&').next());
    let text = in_link.unwrap_or(text).replace(ARROWS, "→");
    let mut found: Vec<MoveWord> = Vec::new();
    for line in text.split(['\n', '\r']).map(words::before_comment) {
        let mut line_words = of_line(line, vocabulary);
        // A label, as in "Best line:", comes before any move.
        let label = line_words.iter().position(|it| it.is_stopped && it.kind == Kind::Unknown);
        let is_prose = |it: &MoveWord| !matches!(it.kind, Kind::Card(_));
        if let Some(end) = label.filter(|_| found.is_empty() && line.contains(':'))
            && line_words[..end].iter().all(is_prose)
        {
            line_words.drain(..=end);
        }
        // So does a sheet's header, such as "from,to".
        if line_words.iter().any(|it| it.kind != Kind::Onto) {
            line_words[0].gap = Gap::Line;
            found.extend(line_words);
        }
    }
    found
}

fn of_line(line: &str, vocabulary: Vocabulary) -> Vec<MoveWord> {
    let all = vocabulary.apply(words::words(line, Place { line: 1, column: 1 }));
    let (mut found, mut rest, mut after_last) = (Vec::new(), &all[..], line);
    while let [word, later @ ..] = rest {
        let before = &after_last[..after_last.len() - word.tail.len()];
        let card = later.first().and_then(|next| Some((joined(word, next)?, next)));
        let last = card.map_or(word, |(_, next)| next);
        rest = &later[usize::from(card.is_some())..];
        let pieces = card.map_or_else(|| pieces(word), |(card, _)| vec![Kind::Card(card)]);
        // A word that adds nothing stays part of the gap.
        if pieces.is_empty() {
            continue;
        }
        let mut gap = gap_of(before);
        if before.contains('→') {
            found.push(MoveWord { kind: Kind::Onto, text: "→".into(), gap, is_stopped: false });
        }
        let (text, count) = (word.through(last), pieces.len());
        for (place, kind) in pieces.into_iter().enumerate() {
            let text = match kind {
                Kind::Card(card) if count > 1 => card.to_string(),
                Kind::Number(number) if count > 1 => number.to_string(),
                _ => text.to_owned(),
            };
            let is_stopped = place + 1 == count && last.is_before(".):") && !before.contains('(');
            found.push(MoveWord { kind, text, gap, is_stopped });
            gap = Gap::Tie;
        }
        after_last = last.after();
    }
    found
}

/// The card that a rank and a suit make, if nothing parts them but a space or an "of".
fn joined(word: &Word, next: &Word) -> Option<Card> {
    let between = &word.after()[..word.after().len() - next.tail.len()];
    let is_close = between.chars().all(|it| it.is_alphabetic() || " -".contains(it));
    let is_numbering = next.number().is_some() && word.lower() == "d";
    match word.part?.join(next.part?)? {
        Part::Card(card, _) if is_close && !is_numbering => Some(card),
        _ => None,
    }
}

fn gap_of(text: &str) -> Gap {
    let lower = text.to_lowercase();
    let is_parting = text.contains([',', ';', '|', '.'])
        || lower.split_whitespace().any(|word| is_among(THEN, word));
    match text.trim_matches(['-', '–', '—', '−']) {
        _ if is_parting => Gap::Comma,
        "" => Gap::Tie,
        _ => Gap::Space,
    }
}

/// A word may be several run together, as `7s3` is, or `xx6H6S` in a link.
fn pieces(word: &Word) -> Vec<Kind> {
    let lower = word.lower();
    let whole = match (word.part, &*lower) {
        (Some(Part::Card(card, _)), _) => Kind::Card(card),
        _ if let Some(number) = word.number() => Kind::Number(number),
        (_, "slide" | "slides" | "one") => Kind::Number(1),
        (_, "two") => Kind::Number(2),
        (_, "leap" | "leaps" | "jump" | "jumps" | "three") => Kind::Number(3),
        (_, "left" | "back") => Kind::Side(-1),
        (_, "right") => Kind::Side(1),
        _ if is_among(ONTO, &lower) => Kind::Onto,
        _ if is_among(DEAL, &lower) => Kind::Deal,
        _ if is_among(FILLERS, &lower) => return Vec::new(),
        _ => return run_together(&lower).unwrap_or_else(|| vec![Kind::Unknown]),
    };
    vec![whole]
}

fn run_together(mut word: &str) -> Option<Vec<Kind>> {
    let mut kinds = Vec::new();
    while let Some(first) = word.chars().next() {
        let (kind, rest) = match spelling::leading_card(word) {
            Some((Part::Card(card, _), rest)) => (Kind::Card(card), rest),
            _ if first == 'x' => (Kind::Deal, &word[1..]),
            _ if kinds.is_empty() => return None,
            _ => (Kind::Number(first.to_digit(10)?.into()), &word[1..]),
        };
        kinds.push(kind);
        word = rest;
    }
    Some(kinds)
}
