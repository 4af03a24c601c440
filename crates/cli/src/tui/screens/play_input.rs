//! What keys and clicks do during a game.

use accordion_core::Action;
use accordion_session::Command;
use ratatui::crossterm::event::KeyCode::{self, Char};

use super::{Screen, help, new_game, play, statistics};
use crate::tui::app::{App, Wish};
use crate::tui::canvas::Hit;
use crate::tui::layout::Grid;
use crate::tui::selection::{Selection, attempt};

pub fn act(app: &mut App, hit: Hit) -> Screen {
    if app.autoplay.take().is_some() && hit != Hit::Key(Char('q')) {
        app.tell("Paused. Press a to go on, or . for one step.");
        return Screen::Play;
    }
    let is_marking = std::mem::take(&mut app.is_marking);
    let board = &app.view.board;
    let command = match hit {
        Hit::Pile(place) if is_marking => {
            board.piles.get(place).map(|pile| Command::Mark(Some(pile.rank)))
        }
        Hit::Key(key) if is_marking => {
            let name = key.as_char().map(|letter| if "01".contains(letter) { 'T' } else { letter });
            Some(Command::Mark(name.and_then(|name| name.to_string().parse().ok())))
        }
        Hit::Key(key) => return press(app, key),
        Hit::Pile(_) if app.view.outcome.is_some() => None,
        Hit::Pile(place) => app.selection.click(board, place).map(Command::Play),
        Hit::Drag(from, to) => attempt(board, from, to).map(Command::Play),
        Hit::RankOf(place) => {
            let rank = board.piles.get(place).map(|pile| pile.rank);
            Some(Command::Mark(rank.filter(|_| rank != app.view.marked)))
        }
        Hit::Item(_) | Hit::Choice(..) => None,
    };
    if let Some(command) = command {
        app.send(command);
    }
    Screen::Play
}

fn press(app: &mut App, key: KeyCode) -> Screen {
    let board = &app.view.board;
    match key {
        Char(' ' | 'd') => app.send(Command::Play(Action::Deal)),
        KeyCode::Enter => confirm(app),
        Char(digit @ '1'..='3') => move_by(app, digit as usize - '0' as usize),
        KeyCode::Left | KeyCode::BackTab => app.selection.step(board, false),
        KeyCode::Right | KeyCode::Tab => app.selection.step(board, true),
        KeyCode::Up | KeyCode::Down => {
            let columns = Grid::new(play::areas(app.area)[0], board).columns;
            app.selection.change_line(board, columns, key == KeyCode::Down);
        }
        KeyCode::Home => app.selection = Selection::near(board, 0),
        KeyCode::End => app.selection = Selection::near(board, board.piles.len()),
        KeyCode::Esc => app.selection = Selection::near(board, app.selection.pile.unwrap_or(0)),
        Char('u' | 'z') | KeyCode::Backspace => app.send(Command::Undo),
        Char('r' | 'y') => app.send(Command::Redo),
        Char('h') => app.send(Command::Hint),
        Char('.') => app.send(Command::CoachStep),
        Char('a') => app.autoplay = Some(app.now),
        Char('b') => app.send(Command::BackToWinnable),
        Char('w') => toggle_verdict(app),
        Char('m') => app.is_marking = true,
        Char('n') => replace_game(app, Command::NextGame),
        Char('R') => replace_game(app, Command::Restart),
        Char('v') => app.send(Command::Study(None)),
        Char('c') => copy_result(app),
        Char('g') => return Screen::NewGame(new_game::State::new(&app.view)),
        Char('s') => return statistics::open(app),
        Char('o') => return Screen::Settings(0),
        Char('?') | KeyCode::F(1) => return Screen::Help(help::State::default()),
        Char('q') => app.wish = Some(Wish::Quit),
        _ => {}
    }
    Screen::Play
}

fn confirm(app: &mut App) {
    if let Some(action) = app.selection.confirm(&app.view.board) {
        app.send(Command::Play(action));
    } else if app.selection.pile.is_none() && app.view.outcome.is_none() {
        app.refuse("No pile can move.");
    }
}

fn move_by(app: &mut App, places: usize) {
    let Some(from) = app.selection.pile else { return confirm(app) };
    match from.checked_sub(places).and_then(|to| attempt(&app.view.board, from, to)) {
        Some(action) => app.send(Command::Play(action)),
        None => app.refuse("There is no pile that far to the left."),
    }
}

fn replace_game(app: &mut App, command: Command) {
    let was_under_way = app.view.touched && app.view.outcome.is_none();
    app.send(command);
    if was_under_way && app.view.waiting.is_none() {
        app.tell("A new game. Press u to go back to the last one.");
    }
}

fn toggle_verdict(app: &mut App) {
    if !app.view.can_hint && app.view.outcome.is_none() {
        return app.refuse("Honest mode has no verdict until the game is over.");
    }
    let is_on = !app.view.settings.show_verdict;
    app.configure(|settings| settings.show_verdict = is_on);
    app.tell(if is_on {
        "The verdict is on, so games count as assisted."
    } else {
        "The verdict is off."
    });
}

fn copy_result(app: &mut App) {
    match &app.view.outcome {
        Some(outcome) => {
            app.wish = Some(Wish::Copy(outcome.share.clone()));
            app.tell("Copied, if your terminal allows it.");
        }
        None => app.refuse("There is a result to copy when the game is over."),
    }
}
