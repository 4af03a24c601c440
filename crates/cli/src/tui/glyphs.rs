//! Symbols on screen, and their ASCII stand-ins.

use accordion_session::view::MarkKind;
use deunicode::deunicode_char;

/// Marks the card that must end on top.
pub const LAST_CARD: &str = "⚑";

pub fn of_mark(kind: MarkKind) -> &'static str {
    match kind {
        MarkKind::Sweeper => "●",
        MarkKind::Behind => "»",
        MarkKind::Marked => "★",
        MarkKind::Warning => "✗",
        MarkKind::Hint => "↑",
        MarkKind::Target => "↓",
        MarkKind::Wins => "✓",
        MarkKind::Outcome => "=",
    }
}

/// One character for one, so that nothing shifts.
pub fn in_ascii(symbol: char) -> char {
    stand_in(symbol).or_else(|| deunicode_char(symbol)?.chars().next()).unwrap_or('?')
}

/// Running text may spell a letter with two, as `ss` for `ß`.
pub fn text_in_ascii(text: &str) -> String {
    let spell = |symbol| match stand_in(symbol) {
        Some(stand_in) => stand_in.to_string(),
        None => deunicode_char(symbol).unwrap_or("?").to_owned(),
    };
    text.chars().map(spell).collect()
}

/// The game's own symbols keep their meaning, which a general table would lose.
pub fn stand_in(symbol: char) -> Option<char> {
    Some(match symbol {
        _ if symbol.is_ascii() => symbol,
        '♣' => 'C',
        '♦' => 'D',
        '♥' => 'H',
        '♠' => 'S',
        '╭' | '╮' => '.',
        '╰' | '╯' => '\'',
        '─' | '·' | '•' | '⬜' => '-',
        '│' => '|',
        '┏' | '┓' | '┗' | '┛' | '┃' | '━' | '▅' | '▆' | '▇' | '█' | '🟩' => {
            '#'
        }
        '╔' | '╗' | '╚' | '╝' => '+',
        '═' | '▃' | '▄' => '=',
        '║' => ':',
        '◂' | '←' | '≤' => '<',
        '→' | '▸' | '»' => '>',
        '▲' | '↑' => '^',
        '↓' => 'v',
        '▁' | '▂' => '_',
        '░' => '/',
        '★' | '✓' => '*',
        '●' => '@',
        '✗' | '🟥' => 'X',
        '⚑' => '!',
        '×' => 'x',
        '…' => '.',
        _ => return None,
    })
}
