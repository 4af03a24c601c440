//! Lines of moves as people write them. The position settles what a word leaves open.

use super::move_words::{Gap, Kind, MoveWord, move_words};
use super::{LONGEST, Vocabulary};
use crate::{Action, Card, IllegalAction, Move, Position, quoted};

/// What is wrong with a written move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveFault {
    /// The words spell no action.
    #[error("it is not a move (write deal, or a move as in 6H>6S)")]
    NotAMove,
    /// The rules refuse it.
    #[error("{0}")]
    Illegal(IllegalAction),
    /// A card stands alone, and cannot move.
    #[error("{0:#} has no move")]
    Stuck(Card),
    /// The card can go onto each of these, and the words do not say which.
    #[error("{:#} can go onto {}; say which", .0, either(.1))]
    Ambiguous(Card, Vec<Card>),
    /// The row ends before this distance from the card.
    #[error("there is no pile {1} from {0:#}")]
    NoPile(Card, u64),
    /// The text is over the limit.
    #[error("the text is over the limit of {LONGEST} characters")]
    TooLong,
}

fn either(cards: &[Card]) -> String {
    cards.iter().map(|card| format!("{card:#}")).collect::<Vec<_>>().join(" or ")
}

/// The first move of a line that cannot be read or played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("action {} ({text}) is {}: {fault}", .before.len() + 1, self.verdict())]
#[non_exhaustive]
pub struct LineError {
    /// The actions before it.
    pub before: Vec<Action>,
    /// Its words, safe to show.
    pub text: String,
    /// What is wrong with it.
    pub fault: MoveFault,
    /// Whether the text has no other move, so that its number tells nothing.
    pub is_alone: bool,
}

impl LineError {
    fn verdict(&self) -> &'static str {
        match self.fault {
            MoveFault::NotAMove | MoveFault::TooLong => "unreadable",
            MoveFault::Ambiguous(..) => "ambiguous",
            _ => "illegal",
        }
    }
}

/// Reads the actions that `text` plays from `position`.
///
/// A move is two cards, with or without `onto`, an arrow or a hyphen; a card and a distance; or a
/// card that has one move. Cards are spelled as in a deck, and the moves may be numbered.
///
/// ```
/// use accordion_core::{Position, Rules, read};
///
/// let start = Position::new(Rules::OPEN, "4D 8S QC 8C 4S".parse()?);
/// let line = read::line("1. 8♣ onto Q♣  2. 4s3  3. eight of spades", &start, Default::default())?;
/// assert_eq!(line, ["8C>QC".parse()?, "4S>4D".parse()?, "8S>4S".parse()?]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn line(
    text: &str,
    position: &Position,
    vocabulary: Vocabulary,
) -> Result<Vec<Action>, LineError> {
    if text.chars().nth(LONGEST as usize).is_some() {
        return Err(LineError {
            before: Vec::new(),
            text: quoted(text),
            fault: MoveFault::TooLong,
            is_alone: true,
        });
    }
    let words = move_words(text, vocabulary);
    // Two cards side by side are one move, even a bad one. Where only spaces part three or more,
    // each may be a move.
    let is_list = |words: &[MoveWord]| {
        let cards = words.iter().filter(|word| matches!(word.kind, Kind::Card(_)));
        cards.count() > 2 && words.iter().all(|word| word.kind != Kind::Onto)
    };
    Reader::read(&words, position, true).or_else(|as_pairs| {
        let has_list = words.chunk_by(|_, next| next.gap <= Gap::Space).any(is_list);
        has_list.then(|| Reader::read(&words, position, false)).and_then(Result::ok).ok_or(as_pairs)
    })
}

struct Reader<'a> {
    words: &'a [MoveWord],
    position: Position,
    /// Whether a space between two cards makes them one move.
    pairs_cards: bool,
    /// The number that the list gave the last move.
    number: Option<u64>,
    /// The pile that moved last, which an arrow may send on, as in `8C>QC>8S`.
    mover: Option<Card>,
}

impl<'a> Reader<'a> {
    fn read(
        words: &'a [MoveWord],
        &position: &Position,
        pairs_cards: bool,
    ) -> Result<Vec<Action>, LineError> {
        let mut reader = Self { words, position, pairs_cards, number: None, mover: None };
        let mut line = Vec::new();
        while !reader.words.is_empty() {
            if let [MoveWord { kind: Kind::Number(number), .. }, next, ..] = reader.words
                && matches!(next.kind, Kind::Card(_) | Kind::Deal | Kind::Unknown)
            {
                (reader.number, reader.mover) = (Some(*number), None);
                reader.words = &reader.words[1..];
            }
            let from = reader.words;
            let action = reader.action();
            let played = action.clone().and_then(|action| {
                reader.position.play(action).map(|()| action).map_err(MoveFault::Illegal)
            });
            match played {
                Ok(action) => line.push(action),
                Err(fault) => {
                    let used = from[..from.len() - reader.words.len()].iter();
                    let written = used.map(|word| &*word.text).collect::<Vec<_>>().join(" ");
                    let text = action.map_or_else(|_| quoted(&written), |it| it.to_string());
                    let is_alone = line.is_empty() && reader.words.is_empty();
                    return Err(LineError { before: line, text, fault, is_alone });
                }
            }
        }
        Ok(line)
    }

    fn take(&mut self) -> Option<Kind> {
        Some(self.words.split_off_first()?.kind)
    }

    /// The next word, unless it is on another line.
    fn peek(&self) -> Option<&'a MoveWord> {
        self.words.first().filter(|word| word.gap < Gap::Line)
    }

    fn action(&mut self) -> Result<Action, MoveFault> {
        let mover = match (self.peek().map(|word| word.kind), self.mover.take()) {
            (Some(Kind::Onto), Some(mover)) => mover,
            _ => match self.take() {
                Some(Kind::Deal) => return Ok(Action::Deal),
                Some(Kind::Card(card)) => card,
                _ => return Err(MoveFault::NotAMove),
            },
        };
        self.mover = Some(mover);
        Ok(Move { mover, covered: self.target(mover)? }.into())
    }

    fn target(&mut self, mover: Card) -> Result<Card, MoveFault> {
        let moves = self.position.moves().filter(|step| step.mover == mover);
        let mut targets: Vec<_> = moves.map(|step| step.covered).collect();
        let is_sent = self.peek().is_some_and(|word| word.kind == Kind::Onto);
        if is_sent {
            self.take();
        }
        let next = if is_sent { self.words.first() } else { self.peek() };
        match next.map(|word| (word.kind, word.gap)) {
            Some((Kind::Card(card), gap))
                if is_sent || self.is_pair(gap, targets.contains(&card)) =>
            {
                self.take();
                return Ok(card);
            }
            // A mistyped target must not leave its mover to be read as a move by itself.
            Some((Kind::Unknown, Gap::Tie | Gap::Space)) => {
                self.take();
                return Err(MoveFault::NotAMove);
            }
            _ => {}
        }

        let (distance, side) = self.way();
        if is_sent && distance.is_none() && side.is_none() {
            self.take();
            return Err(MoveFault::NotAMove);
        }
        let row = self.position.row();
        let from = row.place_of(mover).ok_or(MoveFault::Illegal(IllegalAction::NotOnTop(mover)))?;
        let is_meant = |card: &Card| {
            let offset = row.place_of(*card).map_or(0, |to| to as isize - from as isize);
            distance.is_none_or(|it| it == offset.unsigned_abs() as u64)
                && side.is_none_or(|it| it == offset.signum())
        };
        targets.retain(is_meant);
        match (&targets[..], distance) {
            (&[only], _) => Ok(only),
            ([], None) => Err(MoveFault::Stuck(mover)),
            // The rules say what is wrong with the pile that is there.
            ([], Some(distance)) => {
                let may_go_right = side.is_some() || self.position.rules().two_way();
                let piles = if may_go_right { &row[..] } else { &row[..from] };
                piles.iter().copied().find(is_meant).ok_or(MoveFault::NoPile(mover, distance))
            }
            _ => Err(MoveFault::Ambiguous(mover, targets)),
        }
    }

    /// Whether the next card is the target of the one before. If it can be, it is: were the first
    /// card a move by itself, it would cover the second.
    fn is_pair(&self, gap: Gap, is_target: bool) -> bool {
        let has_own_target = self.words.get(1).is_some_and(|word| word.kind == Kind::Onto);
        match gap {
            Gap::Tie => true,
            _ if has_own_target => false,
            _ => is_target || gap == Gap::Space && self.pairs_cards,
        }
    }

    /// The distance and the side that follow a card, in either order.
    fn way(&mut self) -> (Option<u64>, Option<isize>) {
        let (mut distance, mut side) = (None, None);
        while let Some(word) = self.peek() {
            match word.kind {
                Kind::Number(number) if distance.is_none() && !self.is_numbering(word, number) => {
                    distance = Some(number);
                }
                Kind::Side(way) if side.is_none() => side = Some(way),
                _ => break,
            }
            self.take();
        }
        (distance, side)
    }

    /// Whether a number after a card is that of the next move in a list, and not a distance.
    fn is_numbering(&self, word: &MoveWord, number: u64) -> bool {
        let leads = self.words.get(1).is_some_and(|next| {
            matches!(next.kind, Kind::Card(_) | Kind::Deal)
                && next.gap < if word.is_stopped { Gap::Line } else { Gap::Comma }
        });
        leads
            && word.gap > Gap::Tie
            && self.number.is_some_and(|last| last.checked_add(1) == Some(number))
    }
}
