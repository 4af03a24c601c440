//! What can be typed in plain mode.

use accordion_core::{Action, Card, Variant, quoted};
use accordion_session::view::{Course, PracticeState};
use accordion_session::words::{self, Language, Prose};
use accordion_session::{
    Command, Date, DayChoice, DealChoice, DealFilter, LinkError, Pasted, PracticeStep, Setup,
    Start, Switch, View, say,
};

use super::{course, daily, new_game};
use crate::notation::read;
use crate::typed;

pub const STEPS: [(&str, PracticeStep); 5] = [
    ("next", PracticeStep::Next),
    ("retry", PracticeStep::Retry),
    ("back", PracticeStep::TakeBack),
    ("show", PracticeStep::Show),
    ("leave", PracticeStep::Leave),
];

pub enum Input {
    Send(Command),
    Switch(Switch, bool),
    DrawFrom(DealFilter),
    /// None follows the locale.
    Speak(Option<Language>),
    /// Go to a numbered mistake of the review, then send a command.
    AtMistake(usize, Command),
    BoardAtMistake(usize),
    /// Read out a part of the course.
    Course(fn(&Course) -> Vec<Prose>),
    /// Start the loop through the review's mistakes.
    Try,
    Auto,
    BestLine,
    /// The results of the month that has this date, or of this month.
    Calendar(Option<Date>),
    Daily(daily::DayPart, DayChoice),
    Games,
    Help,
    Link,
    Picture,
    /// A link to the position and its moves.
    PositionLink,
    Preview(String),
    /// Moves, or else nothing that is known.
    Moves(String),
    /// Go to the analysis board, which the command opens.
    Board(Command),
    QuickPlay(bool),
    Terms,
    /// A puzzle of the player's level.
    Puzzle,
    Quit,
    Review,
    Row,
    Share,
    Stats,
    Tips,
    Verdict,
    Words,
}

pub fn parse(line: &str, view: &View) -> Result<Input, Prose> {
    let lower = line.to_ascii_lowercase();
    let words: Vec<&str> = lower.split_whitespace().collect();
    let send = |command| Ok(Input::Send(command));
    let (rules, honest) = (view.current.rules, view.current.honest);
    match words[..] {
        // A `next` typed ahead must not pass over a puzzle that is not solved.
        ["next"]
            if view.practice.as_ref().is_some_and(|task| task.state != PracticeState::Done) =>
        {
            Err(say!("plain-not-done"))
        }
        ["next"] if view.practice.is_none() && view.outcome.is_some() => send(Command::NextGame),
        // The next deal keeps this one's grade and its guard.
        ["new"] if view.practice.is_none() && view.size == Card::ALL.len() => {
            send(Command::NextGame)
        }
        ["yes" | "y"] => send(Command::Confirm),
        ["no" | "n"] if view.question.is_some() => send(Command::Cancel),
        ["guard"] => send(Command::Guide(view.guard.is_none())),
        ["guard", state @ ("on" | "off")] => send(Command::Guide(state == "on")),
        ["back"] if view.outcome.as_ref().is_some_and(|it| it.go_back.is_some()) => {
            send(Command::BackToSlip)
        }
        ["skip"] => send(Command::Practise(PracticeStep::Next)),
        ["back"] if view.practice.is_none() => send(Command::BackToWinnable),
        [word] if let Some(step) = STEPS.iter().find(|it| it.0 == word) => {
            send(Command::Practise(step.1))
        }
        _ if let Some(typed) = learning(&words) => typed,
        ["plan"] if !view.can_plan => Err(say!("terminal-no-plan")),
        ["plan"] => toggle("plan", view),
        ["plan", "on" | "off"] => set(&words),
        ["try"] => Ok(Input::Try),
        ["try", number] => Ok(Input::AtMistake(mistake_number(number)?, Command::StudyTry)),
        ["open", link] => {
            let link = line.split_whitespace().last().unwrap_or(link);
            send(Command::OpenLink(link.parse().map_err(|error: LinkError| error.prose())?))
        }
        ["calendar"] => Ok(Input::Calendar(None)),
        ["calendar", month] => {
            let first = format!("{month}-01").parse().or_else(|_| month.parse());
            Ok(Input::Calendar(Some(
                first.map_err(|_| say!("plain-not-a-month", word = quoted(month).to_string()))?,
            )))
        }
        ["daily", ref rest @ ..] => daily::parse(rest).map(|(part, day)| Input::Daily(part, day)),
        ["preview" | "p"] => Ok(Input::Preview(only_move(view)?.to_string())),
        ["preview" | "p", ref step @ ..] => Ok(Input::Preview(step.join(" "))),
        ["quick"] => Ok(Input::QuickPlay(!view.quick_play)),
        ["quick", state @ ("on" | "off")] => Ok(Input::QuickPlay(state == "on")),
        ["tally"] => toggle("tally", view),
        ["picture"] => Ok(Input::Picture),
        ["terms"] => Ok(Input::Terms),
        ["link" | "challenge"] => Ok(Input::Link),
        ["deal" | "d"] => send(Command::Play(Action::Deal)),
        ["move" | "m"] => send(Command::Play(only_move(view)?)),
        ["undo" | "u"] => send(Command::Undo),
        ["redo" | "r"] => send(Command::Redo),
        ["last"] => send(Command::PreviousGame),
        ["restart"] => send(Command::Restart),
        ["hint" | "h"] => send(Command::Hint),
        ["step"] => send(Command::CoachStep),
        ["mark"] => send(Command::Mark(None)),
        ["mark", rank] => send(Command::Mark(Some(read(rank)?))),
        ["new", ref choices @ ..] => send(new_game::parse(choices, view)?),
        ["cards", ref cards @ ..] => {
            let deal = DealChoice::Cards(words::read_deal(&cards.join(" "))?.deck);
            send(Command::NewGame { rules, honest, deal })
        }
        ["retry", number] => Ok(Input::BoardAtMistake(mistake_number(number)?)),
        ["answer", number] => Ok(Input::AtMistake(mistake_number(number)?, Command::StudyReveal)),
        ["set", "language", "auto"] => Ok(Input::Speak(None)),
        ["set", "language", ref code @ ..] => {
            let codes = words::either(Language::all().map(Language::code).chain(["auto"]));
            let language = Language::from_code(&code.concat());
            language
                .map(|it| Input::Speak(Some(it)))
                .ok_or_else(|| say!("plain-unknown-language", codes = codes))
        }
        ["set", ref setting @ ..] => set(setting),
        ["auto"] => Ok(Input::Auto),
        ["best"] => Ok(Input::BestLine),
        ["games"] => Ok(Input::Games),
        ["help" | "?"] => Ok(Input::Help),
        ["quit" | "q" | "exit"] => Ok(Input::Quit),
        ["review"] => Ok(Input::Review),
        ["row" | "look" | "moves"] => Ok(Input::Row),
        ["share"] => Ok(Input::Share),
        ["stats"] => Ok(Input::Stats),
        ["tips"] => Ok(Input::Tips),
        ["verdict"] => Ok(Input::Verdict),
        ["words"] => Ok(Input::Words),
        ["board"] => Ok(Input::Board(Command::Study(None))),
        ["real", ..] => {
            let row = typed::cards(&line.trim()[words[0].len()..])?;
            let more = row.is_empty() || rules.variant() != Variant::Open;
            Ok(Input::Board(Command::SetUp(Setup { rules, row, more, ..Setup::default() })))
        }
        ["link", "here"] => Ok(Input::PositionLink),
        [mover] if let Ok(card) = mover.parse() => send(Command::MovePile { card, key: None }),
        _ if let Some(game) = Pasted::game(line) => send(Command::OpenLink(game?.link)),
        _ => Ok(Input::Moves(line.to_owned())),
    }
}

/// What the words ask for, if they are about the course.
fn learning(words: &[&str]) -> Option<Result<Input, Prose>> {
    let start = match *words {
        ["learn"] => return Some(Ok(Input::Course(course::overview))),
        ["lessons" | "lesson"] => return Some(Ok(Input::Course(course::lessons))),
        ["puzzles" | "levels"] => return Some(Ok(Input::Course(course::puzzles))),
        ["path"] => return Some(Ok(Input::Course(course::path))),
        ["habits" | "method"] => return Some(Ok(Input::Course(course::habits))),
        ["puzzle"] => return Some(Ok(Input::Puzzle)),
        ["continue"] => Ok(Start::Continue),
        ["lesson", name] => Ok(Start::Lesson(name.to_owned())),
        ["puzzle" | "level", level] => whole_number(level).map(Start::Level),
        ["puzzle", level, number] => {
            whole_number(level).and_then(|level| Ok(Start::Puzzle(level, whole_number(number)?)))
        }
        ["guided"] => Ok(Start::Guided),
        ["endgame"] => Ok(Start::Endgame),
        ["full", ref grade @ ..] => DealFilter::called(&grade.join(" "))
            .map(Start::FullDeal)
            .ok_or_else(|| say!("plain-unknown-grade")),
        _ => return None,
    };
    Some(start.map(|start| Input::Send(Command::Learn(start))))
}

fn whole_number<T: std::str::FromStr>(word: &str) -> Result<T, Prose> {
    word.parse().map_err(|_| say!("plain-not-a-puzzle", word = quoted(word).to_string()))
}

fn only_move(view: &View) -> Result<Action, Prose> {
    let targets = view.board.piles.iter().flat_map(|pile| &pile.targets);
    match targets.map(|target| target.action).collect::<Vec<_>>()[..] {
        [only] => Ok(only),
        [] => Err(say!("terminal-no-move")),
        ref moves => {
            Err(say!("plain-choice", actions = words::series(moves.iter().map(Action::to_string))))
        }
    }
}

fn mistake_number(text: &str) -> Result<usize, Prose> {
    text.parse().map_err(|_| say!("plain-not-a-mistake", word = quoted(text).to_string()))
}

fn toggle(word: &str, view: &View) -> Result<Input, Prose> {
    let is_on = Switch::called(word).is_some_and(|switch| switch.is_on(view.settings));
    set(&[word, if is_on { "off" } else { "on" }])
}

fn set(setting: &[&str]) -> Result<Input, Prose> {
    match *setting {
        ["deals", word] if let Some(filter) = DealFilter::called(word) => {
            Ok(Input::DrawFrom(filter))
        }
        [word, state @ ("on" | "off")] if let Some(switch) = Switch::called(word) => {
            Ok(Input::Switch(switch, state == "on"))
        }
        _ => {
            let switches = words::either(Switch::ALL.iter().map(|switch| switch.word()));
            let deals = words::either(DealFilter::ALL.iter().map(|filter| filter.id()));
            Err(say!("plain-settings", switches = switches, deals = deals))
        }
    }
}
