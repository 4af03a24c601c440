//! The game as lines of text, for screen readers and scripts.

mod course;
mod daily;
mod describe;
mod dialogue;
mod input;
mod new_game;

use std::io::{self, BufRead, BufReader, IsTerminal, Read, Write};

use accordion_session::{Command, say};

use crate::engine::Engine;
use crate::lines::{self, Line};
use crate::store::Saver;
use crate::{failure, language, tui};
use dialogue::Dialogue;
use input::Input;

const LONGEST_LINE: usize = 4_096;

pub fn run(
    input: impl Read + IsTerminal,
    opening: Vec<Command>,
    ascii: bool,
) -> anyhow::Result<()> {
    let is_script = !input.is_terminal();
    let mut input = BufReader::new(input);
    let is_resumed = opening.is_empty();
    let mut saver = Saver::open();
    if !is_script && io::stdout().is_terminal() {
        language::follow_player(&mut saver);
    }
    let (engine, update) = Engine::start(saver, opening, is_script);
    let mut dialogue = Dialogue::open(engine, update, is_resumed);

    loop {
        let reply = dialogue.take_reply();
        let reply = if ascii { tui::text_in_ascii(&reply) } else { reply };
        io::stdout().write_all(reply.as_bytes())?;
        let typed = match lines::read(&mut input, LONGEST_LINE)? {
            None => return Ok(()),
            Some(Line::Text(line)) if line.is_empty() => continue,
            Some(Line::Text(line)) if dialogue.answer_on_board(&line) => continue,
            Some(Line::Text(line)) => input::parse(&line, dialogue.view()),
            Some(Line::TooLong) if is_script => {
                return Err(failure::bad_input(say!("plain-longest-line", most = LONGEST_LINE)));
            }
            Some(Line::TooLong) => {
                input.skip_until(b'\n')?;
                Err(say!("plain-line-too-long"))
            }
        };
        match typed {
            Ok(Input::Quit) => return Ok(()),
            typed => dialogue.answer(typed),
        }
    }
}
