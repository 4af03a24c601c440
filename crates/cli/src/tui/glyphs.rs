//! Symbols on screen, and their ASCII stand-ins.

use accordion_session::view::Role;

/// Marks the card that must end on top.
pub const LAST_CARD: &str = "⚑";

/// Marks a pile's part in the plan.
pub fn of_role(role: Role) -> &'static str {
    match role {
        Role::Sweeper => "●",
        Role::Behind => "»",
        _ => "✗",
    }
}

/// One character for one, so that nothing shifts.
pub fn in_ascii(symbol: char) -> char {
    match symbol {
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
        '◂' | '←' => '<',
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
        _ => '?',
    }
}
