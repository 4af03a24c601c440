//! The analysis board, in lines of text.

use accordion_session::view::Study;
use accordion_session::words::{self, Prose};
use accordion_session::{Command, say};

use super::Dialogue;
use crate::plain::describe;
use crate::plain::input::{self, Input};
use crate::typed;

impl Dialogue {
    /// Answers a line if it is for the board, and says whether it was.
    pub fn answer_on_board(&mut self, line: &str) -> bool {
        let Some(study) = self.view.study.clone().filter(|_| self.is_on_board) else {
            return false;
        };
        let lower = line.to_lowercase();
        let command = match lower.split_whitespace().collect::<Vec<_>>()[..] {
            ["hint" | "h" | "advice" | "verdict"] => Command::StudyAdvice(true),
            ["advice", state @ ("on" | "off")] => Command::StudyAdvice(state == "on"),
            ["go", number] if let Ok(number) = number.parse::<usize>() => {
                Command::StudyStep(number.saturating_sub(1))
            }
            ["line", number] if let Ok(number) = number.parse::<usize>() => {
                Command::StudyLine(number.wrapping_sub(1))
            }
            ["forget"] => Command::StudyForget,
            ["play"] => Command::StudyPlay,
            ["leave"] => Command::StudyClose,
            ["undo" | "u" | "back"] => Command::Undo,
            ["redo" | "r" | "next"] => Command::Redo,
            ["move" | "m"] if let [only] = &study.prospects[..] => Command::Play(only.action),
            ["row" | "look" | "moves" | "board"] => Command::StudyStep(study.step),
            [word] | [word @ "link", "here"] if let Some(lines) = listing(word, &study) => {
                self.say_all(lines);
                return true;
            }
            _ => match input::parse(line, &self.view) {
                Ok(Input::Moves(_) | Input::Send(Command::MovePile { .. } | Command::Play(_))) => {
                    self.take_typed(line, &study);
                    return true;
                }
                Ok(Input::Board(command) | Input::Send(command @ Command::Mark(_))) => command,
                _ => return false,
            },
        };
        if self.send(command) {
            self.describe_board();
        }
        true
    }

    fn take_typed(&mut self, line: &str, study: &Study) {
        match typed::on_board(line, study) {
            Ok((commands, remark)) => {
                let done = commands.into_iter().take_while(|it| self.send(it.clone())).count();
                self.say(remark);
                if done > 0 {
                    self.describe_board();
                }
            }
            Err(reason) if typed::names_a_move(line) => self.say(reason),
            Err(_) => self.say(say!("plain-sorry", reason = super::unknown_command(line))),
        }
    }

    pub(super) fn introduce_board(&mut self) {
        let Some(study) = self.view.study.clone() else { return };
        self.say(
            say!("plain-board", title = &study.title).then(study.help_note.unwrap_or_default()),
        );
        self.say(study.headline);
        self.describe_board();
    }

    fn describe_board(&mut self) {
        let Some(study) = self.view.study.clone() else { return self.describe() };
        self.say_all(describe::board(&study.board, None));
        let prospect = |it: &accordion_session::view::Prospect| match &*it.text {
            "" => it.action.to_string().into(),
            text => say!("tried-move", action = it.action.to_string(), end = text),
        };
        let actions = words::series(study.prospects.iter().map(prospect));
        self.say(say!("plain-at-action", action = study.step + 1, text = &study.prose));
        self.say_all((!actions.is_empty()).then(|| say!("plain-actions", actions = actions)));
    }
}

fn listing(word: &str, study: &Study) -> Option<Vec<Prose>> {
    let lines = (1usize..).zip(&study.lines);
    let lines = lines.map(|(number, it)| {
        say!("plain-line", number = number, name = &it.name, shown = it.is_shown)
    });
    Some(match word {
        "help" | "?" => vec![say!("plain-board-commands")],
        "lines" if study.lines.is_empty() => vec![say!("refused-no-line", lines = 0u8)],
        "lines" => lines.collect(),
        "list" => vec![study.link.listed().into()],
        "link" => vec![format!("#{}", study.link).into()],
        _ => return None,
    })
}
