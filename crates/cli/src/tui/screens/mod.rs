//! One file a screen. Each draws from the state alone, and turns input into commands.

mod help;
mod new_game;
mod play;
mod play_input;
mod review;
mod settings;
mod statistics;

use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::app::{App, Wish};
use super::canvas::{Canvas, Hit};

/// The smallest window that shows all 52 piles and every form.
const SMALLEST: (u16, u16) = (40, 14);

pub enum Screen {
    Play,
    NewGame(new_game::State),
    Settings(usize),
    Help(help::State),
    Statistics(statistics::State),
}

fn is_too_small(area: Rect) -> bool {
    area.width < SMALLEST.0 || area.height < SMALLEST.1
}

pub fn draw(canvas: &mut Canvas, app: &App) {
    if is_too_small(app.area) {
        let (width, height) = SMALLEST;
        return canvas.wrapped(app.area, format!("Too small.\nNeed {width}x{height}\nq quits"));
    }
    match (&app.view.study, &app.screen) {
        (Some(study), _) => review::draw(canvas, app, study),
        (_, Screen::Play) => play::draw(canvas, app),
        (_, Screen::NewGame(state)) => new_game::draw(canvas, app, state),
        (_, &Screen::Settings(focus)) => settings::draw(canvas, app, focus),
        (_, Screen::Help(state)) => help::draw(canvas, state),
        (_, Screen::Statistics(state)) => statistics::draw(canvas, app, state),
    }
}

pub fn act(app: &mut App, hit: Hit) {
    if is_too_small(app.area) {
        // Nothing else may happen to a game that the player cannot see.
        if hit == Hit::Key(KeyCode::Char('q')) {
            app.wish = Some(Wish::Quit);
        }
        return;
    }
    if app.view.study.is_some() {
        return review::act(app, hit);
    }
    let is_typing = matches!(&app.screen, Screen::NewGame(state) if state.is_typing());
    let is_leaving =
        hit == Hit::Key(KeyCode::Esc) || hit == Hit::Key(KeyCode::Char('q')) && !is_typing;
    // The screen is taken out so that it and the app can both change; each returns the next.
    app.screen = match std::mem::replace(&mut app.screen, Screen::Play) {
        Screen::Play => play_input::act(app, hit),
        _ if is_leaving => Screen::Play,
        Screen::NewGame(state) => new_game::act(app, state, hit),
        Screen::Settings(focus) => settings::act(app, focus, hit),
        Screen::Help(state) => help::act(state, hit),
        Screen::Statistics(state) => statistics::act(app, state, hit),
    };
}

/// Pasted text is only ever a deal. Anywhere else it would be a burst of stray keys.
pub fn paste(app: &mut App, text: &str) {
    if let Screen::NewGame(state) = &mut app.screen {
        state.paste(text);
    }
}
