//! Card names and court letters in other languages.

use super::error::Fault;
use super::slots::Slot;
use super::spelling::{self, Part, Style};
use super::words::Word;
use crate::{Rank, Suit, quoted};

/// One language's words, in lower case and without accents. Spaces part those that mean the same.
#[derive(Debug, PartialEq, Eq)]
struct Names {
    code: &'static str,
    /// From the ace to the king.
    ranks: [&'static str; 13],
    /// In the order of [`Suit::ALL`].
    suits: [&'static str; 4],
    fillers: &'static str,
    is_suit_first: bool,
}

#[rustfmt::skip]
const LANGUAGES: &[Names] = &[
    Names {
        code: "de",
        ranks: ["ass as", "zwei", "drei", "vier", "funf fuenf", "sechs", "sieben", "acht", "neun",
            "zehn", "bube b", "dame d", "konig koenig"],
        suits: ["kreuz treff", "karo", "herz", "pik"],
        fillers: "und dann der die das",
        is_suit_first: true,
    },
    Names {
        code: "es",
        ranks: ["as", "dos", "tres", "cuatro", "cinco", "seis", "siete", "ocho", "nueve", "diez",
            "jota sota", "reina dama d", "rey r"],
        suits: ["treboles trebol", "diamantes diamante", "corazones corazon", "picas pica"],
        fillers: "de y el la",
        is_suit_first: false,
    },
    Names {
        code: "fr",
        ranks: ["as", "deux", "trois", "quatre", "cinq", "six", "sept", "huit", "neuf", "dix",
            "valet v", "dame reine d", "roi r"],
        suits: ["trefle trefles", "carreau carreaux", "coeur coeurs", "pique piques"],
        fillers: "de et puis le la l",
        is_suit_first: false,
    },
];

/// The card names and court letters of one language, which a reader takes beside English ones.
///
/// They never change what English words or the usual notation mean: `KD` is still the king of
/// diamonds. The default adds nothing.
///
/// ```
/// use accordion_core::read::{self, Vocabulary};
///
/// let deal = read::text("Herz Dame, ♠B, KD", Vocabulary::of("de"))?;
/// assert_eq!(deal.deck.to_string(), "QH JS KD");
/// # Ok::<(), read::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Vocabulary(Option<&'static Names>);

impl Vocabulary {
    /// That of `de`, `es` or `fr`. Any other code gives the default.
    pub fn of(code: &str) -> Self {
        Self(LANGUAGES.iter().find(|names| names.code == code))
    }

    /// Gives this language's words their meaning.
    pub(super) fn apply<'a>(self, words: Vec<Word<'a>>) -> Vec<Word<'a>> {
        match self.0 {
            Some(names) => names.translate(&words),
            None => words,
        }
    }

    /// If `words` hold cards in a language other than this one, a slot that says so.
    pub(super) fn refusal(self, words: &[Word]) -> Option<Slot> {
        if words.iter().all(Word::is_card) {
            return None;
        }
        let others = LANGUAGES.iter().filter(|&names| Some(names) != self.0);
        let (names, translated) = others
            .map(|names| (names, names.translate(words)))
            .min_by_key(|(_, words)| words.iter().filter(|word| word.part.is_none()).count())?;
        let is_new = |new: &Word| {
            let old = words.binary_search_by_key(&new.place.column, |old| old.place.column);
            !old.is_ok_and(|index| words[index].part == new.part)
        };
        let mut rest = &translated[..];
        while let [first, after @ ..] = rest {
            let is_pair = after.first().and_then(|next| first.part?.join(next.part?)).is_some();
            let (card, later) = rest.split_at(1 + usize::from(is_pair));
            if (is_pair || first.is_card()) && card.iter().any(is_new) {
                let text = quoted(first.through(&card[card.len() - 1]));
                return Some(Slot::bad(first.place, Fault::OtherLanguage(text, names.code)));
            }
            rest = later;
        }
        None
    }

    /// Has the first of `slots` that is no card blame the language of `words`, if that is why.
    pub(super) fn explain(self, words: &[Word], slots: &mut [Slot]) {
        if let Some(slot) = slots.iter_mut().find(|slot| slot.card.is_err())
            && let Some(refusal) = self.refusal(words)
        {
            slot.card = refusal.card;
        }
    }
}

impl Names {
    fn translate<'a>(&self, mut words: &[Word<'a>]) -> Vec<Word<'a>> {
        let mut translated = Vec::with_capacity(words.len());
        // The rank or suit that still lacks its other half.
        let mut half: Option<Part> = None;
        while let [first, ..] = words {
            // `Acht` has been cut into the cards `AC` and `HT`.
            let touches = |pair: &&[Word]| pair[0].after().len() == pair[1].tail.len();
            let pieces = 1 + words.windows(2).take(2).take_while(touches).count();
            let whole = Word { text: first.through(&words[pieces - 1]), ..*first };
            let word = if first.part.is_none() {
                words = &words[1..];
                if self.is_filler(first) {
                    continue;
                }
                Word { part: self.meaning(first), ..*first }
            } else if let Some(rank) = self.disputed_rank(&whole, half, &words[pieces..]) {
                words = &words[pieces..];
                Word { part: Some(rank), ..whole }
            } else {
                words = &words[1..];
                *first
            };
            let is_done = word.is_card()
                || half.is_some_and(|it| word.part.is_some_and(|part| it.join(part).is_some()));
            let is_numbering = word.number().is_some() && word.is_before(".):");
            half = word.part.filter(|_| !is_done && !is_numbering);
            translated.push(word);
        }
        translated
    }

    /// The rank of a word such as `D` or `As`, where its usual meaning would leave a suit alone.
    fn disputed_rank(&self, word: &Word, half: Option<Part>, after: &[Word]) -> Option<Part> {
        let rank = self.part(&folded(word))?;
        let next = after.iter().find(|next| !self.is_filler(next));
        let precedes_suit = next.is_some_and(|next| match next.part {
            Some(_) => next.is_suit() && (word.is_suit() || self.is_filler(&after[0])),
            None => {
                let may_lead = word.is_suit() || !self.is_suit_first;
                may_lead && matches!(self.meaning(next), Some(Part::Suit(_)))
            }
        });
        half.map_or(precedes_suit, |half| matches!(half, Part::Suit(_))).then_some(rank)
    }

    fn is_filler(&self, word: &Word) -> bool {
        word.part.is_none() && has(self.fillers, &folded(word))
    }

    /// What a word means that means nothing in English: a rank, a suit, or both as in `Pikass`.
    fn meaning(&self, word: &Word) -> Option<Part> {
        let text = folded(word);
        // Two small letters, as in "vs", are more likely a word than a card.
        if text.len() > LONGEST_WORD || text.len() == 2 && word.text.contains(char::is_lowercase) {
            return None;
        }
        let meanings = |text: &str| {
            let usual = spelling::leading_part(text).filter(|(_, rest)| rest.is_empty());
            usual.map(|(part, _)| part).into_iter().chain(self.part(text))
        };
        self.part(&text).or_else(|| {
            text.char_indices().skip(1).find_map(|(at, _)| {
                let (one, other) = text.split_at(at);
                meanings(one).find_map(|one| meanings(other).find_map(|other| one.join(other)))
            })
        })
    }

    fn part(&self, text: &str) -> Option<Part> {
        let ranks = Rank::all().map(|rank| Part::Rank(rank, Style::Letters)).zip(self.ranks);
        let suits = Suit::ALL.map(Part::Suit).into_iter().zip(self.suits);
        ranks.chain(suits).find(|(_, names)| has(names, text)).map(|(part, _)| part)
    }
}

/// No rank and suit run together make a longer word.
const LONGEST_WORD: usize = 20;

fn has(names: &str, text: &str) -> bool {
    names.split(' ').any(|name| name == text)
}

/// A word as [`Names`] spells it. An accent may be part of its letter, or follow it.
fn folded(word: &Word) -> String {
    let unaccented = |letter| match letter {
        'à'..='å' => Some('a'),
        'è'..='ë' => Some('e'),
        'ì'..='ï' => Some('i'),
        'ò'..='ö' => Some('o'),
        'ù'..='ü' => Some('u'),
        '\u{300}'..='\u{36f}' => None,
        _ => Some(letter),
    };
    word.lower().replace('œ', "oe").replace('ß', "ss").chars().filter_map(unaccented).collect()
}
