//! Where a command's deals come from.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor};
use std::path::PathBuf;

use accordion_core::read::{self, Fault, ReadError, Reader, Split, Vocabulary};
use accordion_core::{Card, DealNumber, Deck, Rules};
use accordion_session::{Date, Doubt, Pasted, words};
use accordion_solver::{deals, search::Solver};

use crate::clock;
use crate::failure::{bad_input, warn};
use crate::game_file;
use crate::report::counted;

#[derive(clap::Args, Clone, Debug)]
pub struct SourceArgs {
    /// A deal number: 617, pysol:24 or pysol:ms24
    #[arg(long, value_name = "D", group = "source")]
    deal: Option<DealNumber>,
    /// The cards, first dealt first, as in "AS TD 3H"
    #[arg(long, value_name = "TEXT", group = "source", allow_hyphen_values = true)]
    cards: Option<String>,
    /// A file of deals, or - for standard input
    #[arg(group = "source")]
    pub file: Option<PathBuf>,
    /// Today's deal, the same for everyone
    #[arg(long, group = "source")]
    daily: bool,
    /// The daily deal of another day
    #[arg(long, value_name = "YYYY-MM-DD", conflicts_with_all = ["deal", "cards", "file"])]
    date: Option<Date>,
    /// Where each deal ends, if the input leaves that in doubt
    #[arg(long, value_name = "AT", conflicts_with_all = ["deal", "daily", "date"])]
    split: Option<SplitArg>,
}

#[derive(clap::ValueEnum, Clone, Copy, Debug)]
enum SplitArg {
    /// At the end of every line
    Lines,
    /// At blank lines and headings
    Blocks,
    /// After every 52 cards
    Decks,
}

#[derive(Clone, Copy, Debug)]
pub struct Deal {
    pub deck: Deck,
    pub number: Option<DealNumber>,
    /// The rules that the input's own form implies.
    pub rules: Option<Rules>,
}

impl From<DealNumber> for Deal {
    fn from(number: DealNumber) -> Self {
        Self { deck: number.deck(), number: Some(number), rules: None }
    }
}

/// Deals in input order. An error is one bad deal, and the rest still follow.
pub type Deals = Box<dyn Iterator<Item = anyhow::Result<Deal>> + Send>;

type Input = Box<dyn BufRead + Send>;

impl SourceArgs {
    pub fn is_given(&self) -> bool {
        self.deal.is_some() || self.cards.is_some() || self.file.is_some()
    }

    /// The day whose deal is asked for, if any.
    pub fn day(&self) -> anyhow::Result<Option<Date>> {
        self.date.map(Ok).or_else(|| self.daily.then(clock::today)).transpose()
    }

    fn number(&self) -> anyhow::Result<Option<DealNumber>> {
        let Some(day) = self.day()? else { return Ok(self.deal) };
        let (year, month, day) = clock::year_month_day(day)?;
        Ok(Some(deals::daily(&mut Solver::new(), year, month, day)))
    }

    pub fn deals(&self) -> anyhow::Result<Deals> {
        if let Some(number) = self.number()? {
            return Ok(Box::new(std::iter::once(Ok(number.into()))));
        }
        let (reader, mut reporter) = self.open()?;
        Ok(Box::new(reader.map(move |outcome| reporter.report(outcome))))
    }

    /// The source's only deal.
    pub fn one(&self) -> anyhow::Result<Deal> {
        if let Some(number) = self.number()? {
            return Ok(number.into());
        }
        let (reader, mut reporter) = self.open()?;
        reporter.report(reader.only())
    }

    /// The game in the file, if that is a game with moves and not only a deal.
    pub fn game(&self) -> anyhow::Result<Option<Pasted>> {
        let Some(path) = self.file.as_ref().filter(|path| path.is_file()) else { return Ok(None) };
        let has_moves = |it: &Pasted| it.link.game().is_some_and(|(_, line)| !line.is_empty());
        Ok(game_file::pasted(path)?.filter(has_moves))
    }

    fn open(&self) -> anyhow::Result<(Reader<Input>, Reporter)> {
        let mut origin = String::new();
        let input: Input = match (&self.cards, &self.file) {
            (Some(text), _) => Box::new(Cursor::new(text.clone())),
            (_, Some(path)) if path.as_os_str() == "-" => Box::new(BufReader::new(io::stdin())),
            (_, Some(path)) => {
                origin = format!("{}: ", path.display());
                let file = File::open(path).map_err(|error| {
                    bad_input(format_args!(
                        "{origin}{error}{}",
                        forgotten_flag(&path.to_string_lossy())
                    ))
                })?;
                Box::new(BufReader::new(file))
            }
            _ => {
                return Err(bad_input(
                    "name the cards with --deal, --daily, --cards, a file, or -",
                ));
            }
        };
        let reader = match self.split {
            None => Reader::new(input),
            Some(SplitArg::Lines) => Reader::with_split(input, Split::Lines),
            Some(SplitArg::Blocks) => Reader::with_split(input, Split::Blocks),
            Some(SplitArg::Decks) => Reader::with_split(input, Split::Decks),
        };
        Ok((reader.with_vocabulary(vocabulary()), Reporter { origin, short_decks: 0 }))
    }
}

/// Advice for a file name that looks like a deal.
fn forgotten_flag(name: &str) -> &'static str {
    if name.parse::<DealNumber>().is_ok() {
        "; for a deal number, use --deal"
    } else if name.parse::<Deck>().is_ok() {
        "; for cards, use --cards"
    } else {
        ""
    }
}

/// Words the reader's errors for the command line, and notes short decks.
struct Reporter {
    origin: String,
    short_decks: u64,
}

impl Reporter {
    const MOST_NOTES: u64 = 3;

    fn report(&mut self, outcome: Result<read::Deal, ReadError>) -> anyhow::Result<Deal> {
        let deal = outcome
            .map_err(|error| bad_input(format_args!("{}{}", self.origin, with_advice(&error))))?;
        if let Some(doubt) = Doubt::of(&deal) {
            warn(format_args!("{}line {}: {}", self.origin, deal.line, doubt.prose));
        }
        let count = deal.deck.cards().len();
        if count < Card::ALL.len() {
            self.short_decks += 1;
            if self.short_decks <= Self::MOST_NOTES {
                let skipped = deal.skipped.map(|text| format!(", after passing over {text}"));
                warn(format_args!(
                    "note: {}line {}: read a short deck of {}{}",
                    self.origin,
                    deal.line,
                    counted(count, "card"),
                    skipped.unwrap_or_default()
                ));
            }
        }
        Ok(Deal { deck: deal.deck, number: None, rules: deal.rules })
    }
}

impl Drop for Reporter {
    fn drop(&mut self) {
        if self.short_decks > Self::MOST_NOTES {
            warn(format_args!("note: {}read {} short decks in all", self.origin, self.short_decks));
        }
    }
}

/// The card names of the language that `--lang` chose.
pub fn vocabulary() -> Vocabulary {
    Vocabulary::of(words::chosen().code())
}

/// The cards in an option's text.
pub fn typed_cards(option: &str, text: &str) -> anyhow::Result<Vec<Card>> {
    let deal = read::text(text, vocabulary());
    let deal =
        deal.map_err(|error| bad_input(format_args!("{option}: {}", with_advice(&error))))?;
    Ok(deal.deck.cards().to_vec())
}

/// The error, and any flag that would settle it.
fn with_advice(error: &ReadError) -> String {
    if let Fault::OtherLanguage(_, code) = error.fault() {
        return format!("{error}; to read it, add --lang {code}");
    }
    error.suggested_splits().iter().fold(error.to_string(), |text, &split| text + advice(split))
}

fn advice(split: Split) -> &'static str {
    match split {
        Split::Lines => "; if each line is a deal, add --split lines",
        Split::Blocks => "; if blank lines part the deals, add --split blocks",
        _ => "; if the last deal is short, add --split decks",
    }
}
