//! What can be typed in plain mode.

use accordion_core::{Action, Card, Rules, quoted};
use accordion_session::{Command, DealChoice, DealFilter, Settings, View};

use crate::{clock, report};

pub fn help(rules: Rules) -> String {
    let reaches = accordion_session::words::either(
        rules.reaches().iter().map(|&number| accordion_session::say!("number", number = number)),
    );
    format!(
        "Move a pile onto one of the same suit or rank, {reaches} places to its left. Fewest piles wins.\n{COMMANDS}"
    )
}

const COMMANDS: &str = "\
deal, or d: deal a card.
6H>6S: move a pile. 6H alone will do if it has one move, and m if only one move is left.
row: list the piles and the moves.
undo, redo, restart.
new: another deal. Add any of classic, lenient, open, free-move, honest, daily, or a deal number.
cards AS TD 3H: play your own deck.
mark 8: say where the eights are after every action. mark alone stops.
hint: which pile to move; again for the move and its reason.
step: the coach takes one action. auto: the coach finishes the game.
verdict: can the game still be won? back: undo to the last winnable position.
review, after a game; then retry 1 or answer 1 for its first mistake, or best for the best line.
share: the result, to copy. stats: your results. tips: how to play well.
set auto-deal on, set auto-move on, set verdict on, or off. set deals any, winnable, easy, medium or hard.
words: say cards in words, or stop.
quit.";

pub enum Order {
    Send(Command),
    Set(Box<dyn Fn(&mut Settings)>),
    /// Go to a numbered mistake of the review, then send a command.
    AtMistake(usize, Command),
    Auto,
    BestLine,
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

pub fn parse(line: &str, view: &View) -> anyhow::Result<Order> {
    let lower = line.to_ascii_lowercase();
    let words: Vec<&str> = lower.split_whitespace().collect();
    let send = |command| Ok(Order::Send(command));
    match words[..] {
        ["deal" | "d"] => send(Command::Play(Action::Deal)),
        ["move" | "m"] => only_move(view, None),
        ["undo" | "u"] => send(Command::Undo),
        ["redo" | "r"] => send(Command::Redo),
        ["restart"] => send(Command::Restart),
        ["hint" | "h"] => send(Command::Hint),
        ["step"] => send(Command::CoachStep),
        ["back"] => send(Command::BackToWinnable),
        ["mark"] => send(Command::Mark(None)),
        ["mark", rank] => send(Command::Mark(Some(rank.parse()?))),
        ["new", ref choices @ ..] => send(new_game(choices, view)?),
        ["cards", ref cards @ ..] => {
            let deal = DealChoice::Cards(cards.join(" ").parse()?);
            send(Command::NewGame { rules: view.rules, honest: view.honest, deal })
        }
        ["retry", number] => Ok(Order::AtMistake(mistake_number(number)?, Command::StudyRetry)),
        ["answer", number] => Ok(Order::AtMistake(mistake_number(number)?, Command::StudyReveal)),
        ["set", ref setting @ ..] => set(setting),
        ["auto"] => Ok(Order::Auto),
        ["best"] => Ok(Order::BestLine),
        ["help" | "?"] => Ok(Order::Help),
        ["quit" | "q" | "exit"] => Ok(Order::Quit),
        ["review"] => Ok(Order::Review),
        ["row" | "look" | "moves"] => Ok(Order::Row),
        ["share"] => Ok(Order::Share),
        ["stats"] => Ok(Order::Stats),
        ["tips"] => Ok(Order::Tips),
        ["verdict"] => Ok(Order::Verdict),
        ["words"] => Ok(Order::Words),
        _ if line.contains('>') => send(Command::Play(line.parse()?)),
        [mover] if mover.parse::<Card>().is_ok() => only_move(view, Some(mover.parse()?)),
        [mover, covered] | [mover, "on" | "onto", covered] if mover.parse::<Card>().is_ok() => {
            send(Command::Play(format!("{mover}>{covered}").parse()?))
        }
        _ => anyhow::bail!("{} is not a command; help lists them", quoted(line)),
    }
}

fn only_move(view: &View, mover: Option<Card>) -> anyhow::Result<Order> {
    let piles = view.board.piles.iter().filter(|pile| mover.is_none_or(|card| card == pile.card));
    let moves: Vec<_> = piles.flat_map(|pile| &pile.targets).map(|target| target.action).collect();
    match (&moves[..], mover) {
        (&[only], _) => Ok(Order::Send(Command::Play(only))),
        ([], Some(card)) => anyhow::bail!("{card:#} has no move"),
        ([], None) => anyhow::bail!("no pile can move"),
        _ => {
            let moves: Vec<_> = moves.iter().map(Action::to_string).collect();
            anyhow::bail!("there is a choice: {}", moves.join(", "))
        }
    }
}

fn mistake_number(text: &str) -> anyhow::Result<usize> {
    text.parse().map_err(|_| anyhow::anyhow!("{} is not the number of a mistake", quoted(text)))
}

fn new_game(choices: &[&str], view: &View) -> anyhow::Result<Command> {
    // Naming a variant starts from its plain rules; otherwise the current ones carry over.
    let variant = choices.iter().find_map(|choice| choice.parse().ok());
    let (mut rules, mut honest) =
        variant.map_or((view.rules, view.honest), |v| (Rules::new(v), false));
    let mut deal = DealChoice::Random;
    for &choice in choices {
        match choice {
            "free-move" => rules = rules.with_free_move(true),
            "honest" => honest = true,
            "daily" => deal = DealChoice::Daily(clock::today()?),
            _ if choice.parse().ok() == variant && variant.is_some() => {}
            _ if choice.contains(|letter: char| letter.is_ascii_digit()) => {
                deal = DealChoice::Number(choice.parse()?);
            }
            _ => anyhow::bail!(
                "{} is not a choice for a new game (classic, lenient or open; free-move; honest; daily or a number)",
                quoted(choice)
            ),
        }
    }
    Ok(Command::NewGame { rules, honest, deal })
}

fn set(words: &[&str]) -> anyhow::Result<Order> {
    let is_on = words.get(1) == Some(&"on");
    let filter = DealFilter::ALL.iter().copied().find(|filter| {
        filter.label().to_ascii_lowercase().split(' ').next() == words.get(1).copied()
    });
    Ok(Order::Set(match (words, filter) {
        (["auto-deal", "on" | "off"], _) => Box::new(move |settings| settings.auto_deal = is_on),
        (["auto-move", "on" | "off"], _) => Box::new(move |settings| settings.auto_move = is_on),
        (["verdict", "on" | "off"], _) => Box::new(move |settings| settings.show_verdict = is_on),
        (["deals", _], Some(filter)) => Box::new(move |settings| settings.deals = filter),
        _ => anyhow::bail!(
            "set auto-deal, auto-move or verdict to on or off, or deals to any, winnable, easy, medium or hard"
        ),
    }))
}
