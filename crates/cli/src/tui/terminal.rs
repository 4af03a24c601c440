//! Taking over the terminal, and giving it back whatever happens.

use std::io::{self, Write};

use ratatui::buffer::Buffer;
use ratatui::crossterm::clipboard::CopyToClipboard;
use ratatui::crossterm::{cursor, event, execute, terminal};
use ratatui::prelude::CrosstermBackend;

pub struct Terminal(ratatui::Terminal<CrosstermBackend<Frames>>);

impl Terminal {
    pub fn open() -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |fault| {
            leave();
            report(fault);
        }));
        let terminal = Self(ratatui::Terminal::new(CrosstermBackend::new(Frames::default()))?);
        enter()?;
        Ok(terminal)
    }

    pub fn draw(&mut self, draw: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        self.0.draw(|frame| draw(frame.buffer_mut())).map(drop)
    }

    pub fn suspend(&mut self) -> io::Result<()> {
        leave();
        #[cfg(unix)]
        signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP)?;
        self.redraw()
    }

    /// Takes the terminal again, since a shell may have had it, and forgets what was on it.
    pub fn redraw(&mut self) -> io::Result<()> {
        terminal::disable_raw_mode()?;
        enter()?;
        let size = self.0.size()?;
        self.0.resize(size.into())
    }

    pub fn copy(&mut self, text: &str) -> io::Result<()> {
        execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text))
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        leave();
    }
}

fn enter() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    execute!(
        io::stdout(),
        terminal::EnterAlternateScreen,
        event::EnableMouseCapture,
        cursor::Hide
    )?;
    // Older Windows consoles lack this, and pasting still works there as typing.
    let _ = execute!(io::stdout(), event::EnableBracketedPaste);
    Ok(())
}

/// Each step is tried even if the terminal has gone and the one before failed.
fn leave() {
    let _ = execute!(io::stdout(), event::DisableBracketedPaste);
    let _ = execute!(
        io::stdout(),
        event::DisableMouseCapture,
        terminal::LeaveAlternateScreen,
        cursor::Show
    );
    let _ = terminal::disable_raw_mode();
}

/// Writes a frame at a time, so that it never tears, and with the first sixteen colours in their
/// original codes: crossterm writes them in the 256-colour form, which plainer terminals lack.
#[derive(Default)]
struct Frames(Vec<u8>);

impl Write for Frames {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        let frame = std::mem::take(&mut self.0);
        let mut out = io::stdout().lock();
        out.write_all(with_basic_colours(&String::from_utf8_lossy(&frame)).as_bytes())?;
        out.flush()
    }
}

fn with_basic_colours(frame: &str) -> String {
    const PREFIX: &str = "\x1b[38;5;";
    let mut pieces = frame.split(PREFIX);
    let mut rewritten = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let rest = piece.trim_start_matches(|letter: char| letter.is_ascii_digit());
        rewritten += &match piece[..piece.len() - rest.len()].parse::<u8>() {
            Ok(colour @ 0..8) => format!("\x1b[{}{rest}", 30 + colour),
            Ok(colour @ 8..16) => format!("\x1b[{}{rest}", 82 + colour),
            _ => format!("{PREFIX}{piece}"),
        };
    }
    rewritten
}
