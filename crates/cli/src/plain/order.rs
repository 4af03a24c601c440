//! What can be typed in plain mode.

use accordion_core::{Action, Card, quoted};
use accordion_session::words::{self, Prose};
use accordion_session::{Command, DealChoice, DealFilter, Switch, View, say};

use super::new_game;
use super::notation::read;

const SWITCHES: [(&str, Switch); 3] = [
    ("auto-deal", Switch::AUTO_DEAL),
    ("auto-move", Switch::AUTO_MOVE),
    ("verdict", Switch::SHOW_VERDICT),
];

const FILTERS: [(&str, DealFilter); 5] = [
    ("any", DealFilter::Any),
    ("winnable", DealFilter::Winnable),
    ("easy", DealFilter::Easy),
    ("medium", DealFilter::Medium),
    ("hard", DealFilter::Hard),
];

pub enum Order {
    Send(Command),
    Switch(Switch, bool),
    DrawFrom(DealFilter),
    /// Go to a numbered mistake of the review, then send a command.
    AtMistake(usize, Command),
    Auto,
    BestLine,
    Games,
    Help,
    Quit,
    Review,
    Row,
    Share,
    Stats,
    Tips,
    Verdict,
    Words,
}

pub fn parse(line: &str, view: &View) -> Result<Order, Prose> {
    let lower = line.to_ascii_lowercase();
    let words: Vec<&str> = lower.split_whitespace().collect();
    let send = |command| Ok(Order::Send(command));
    match words[..] {
        ["deal" | "d"] => send(Command::Play(Action::Deal)),
        ["move" | "m"] => send(Command::Play(only_move(view)?)),
        ["undo" | "u"] => send(Command::Undo),
        ["redo" | "r"] => send(Command::Redo),
        ["restart"] => send(Command::Restart),
        ["hint" | "h"] => send(Command::Hint),
        ["step"] => send(Command::CoachStep),
        ["back"] => send(Command::BackToWinnable),
        ["mark"] => send(Command::Mark(None)),
        ["mark", rank] => send(Command::Mark(Some(read(rank)?))),
        ["new", ref choices @ ..] => send(new_game::parse(choices, view)?),
        ["cards", ref cards @ ..] => {
            let deck = cards.join(" ").parse().map_err(|error| words::read_error(&error))?;
            let deal = DealChoice::Cards(deck);
            send(Command::NewGame { rules: view.rules, honest: view.honest, deal })
        }
        ["retry", number] => Ok(Order::AtMistake(mistake_number(number)?, Command::StudyRetry)),
        ["answer", number] => Ok(Order::AtMistake(mistake_number(number)?, Command::StudyReveal)),
        ["set", ref setting @ ..] => set(setting).ok_or_else(|| say!("plain-unknown-setting")),
        ["auto"] => Ok(Order::Auto),
        ["best"] => Ok(Order::BestLine),
        ["games"] => Ok(Order::Games),
        ["help" | "?"] => Ok(Order::Help),
        ["quit" | "q" | "exit"] => Ok(Order::Quit),
        ["review"] => Ok(Order::Review),
        ["row" | "look" | "moves"] => Ok(Order::Row),
        ["share"] => Ok(Order::Share),
        ["stats"] => Ok(Order::Stats),
        ["tips"] => Ok(Order::Tips),
        ["verdict"] => Ok(Order::Verdict),
        ["words"] => Ok(Order::Words),
        _ if line.contains('>') => send(Command::Play(read(line)?)),
        [mover] if let Ok(card) = mover.parse() => send(Command::MovePile { card, key: None }),
        [mover, covered] | [mover, "on" | "onto", covered] if mover.parse::<Card>().is_ok() => {
            send(Command::Play(read(&format!("{mover}>{covered}"))?))
        }
        _ => Err(say!("plain-unknown-command", line = quoted(line).to_string())),
    }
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

fn set(words: &[&str]) -> Option<Order> {
    match *words {
        ["deals", word] => FILTERS.iter().find(|it| it.0 == word).map(|it| Order::DrawFrom(it.1)),
        [word, state @ ("on" | "off")] => {
            SWITCHES.iter().find(|it| it.0 == word).map(|it| Order::Switch(it.1, state == "on"))
        }
        _ => None,
    }
}
