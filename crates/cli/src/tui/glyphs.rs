//! Symbols on screen, and their ASCII stand-ins.

/// Marks the card that must end on top.
pub const LAST_CARD: &str = "⚑";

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
        '→' | '▸' => '>',
        '▲' | '↑' => '^',
        '↓' => 'v',
        '▁' | '▂' => '_',
        '░' => '/',
        '★' => '*',
        '⚑' => '!',
        '×' => 'x',
        '…' => '.',
        _ => '?',
    }
}
