//! The settings, each saved as it is changed.

use ratatui::crossterm::event::KeyCode;
use ratatui::text::Line;

use super::Screen;
use crate::tui::app::App;
use crate::tui::canvas::{Canvas, Hit};
use crate::tui::form::{self, Field, OFF_ON};

type Change = fn(&mut App, bool);

fn rows(app: &App) -> (Vec<Field>, Vec<Change>) {
    let (settings, looks) = (app.view.settings, app.looks);
    let rows: [(Field, Change); 7] = [
        (
            Field::new("Auto deal", OFF_ON, settings.auto_deal, "Deal on until a move appears."),
            |app, on| app.configure(|settings| settings.auto_deal = on),
        ),
        (
            Field::new(
                "Auto move",
                OFF_ON,
                settings.auto_move,
                "Play a move when it is the only thing to do.",
            ),
            |app, on| app.configure(|settings| settings.auto_move = on),
        ),
        (
            Field::new(
                "Winnable?",
                OFF_ON,
                settings.show_verdict,
                "Show whether the game can still be won. This looks at the stock, and marks games as assisted.",
            ),
            |app, on| app.configure(|settings| settings.show_verdict = on),
        ),
        (
            Field::new(
                "Suits",
                &["Two colours", "Four colours"],
                looks.four_colours,
                "With four colours, diamonds are blue and clubs are green.",
            ),
            |app, on| app.change_looks(|looks| looks.four_colours = on),
        ),
        (
            Field::new(
                "Table",
                &["Felt", "Terminal"],
                looks.no_felt,
                "Felt needs 256 colours. Terminal keeps your own background, light or dark.",
            ),
            |app, on| app.change_looks(|looks| looks.no_felt = on),
        ),
        (
            Field::new(
                "Characters",
                &["Unicode", "ASCII"],
                looks.ascii,
                "ASCII is for fonts without ♣ ♦ ♥ ♠ and box lines.",
            ),
            |app, on| app.change_looks(|looks| looks.ascii = on),
        ),
        (
            Field::new(
                "Animation",
                OFF_ON,
                !looks.still,
                "Cards fly to their places. A key never waits for them.",
            ),
            |app, on| app.change_looks(|looks| looks.still = !on),
        ),
    ];
    rows.into_iter().unzip()
}

pub fn draw(canvas: &mut Canvas, app: &App, focus: usize) {
    let keys = [(KeyCode::Esc, "back"), (KeyCode::Down, "row"), (KeyCode::Right, "change")];
    let body = canvas.frame("Options", Line::default(), &keys, 1);
    form::draw(canvas, body, &rows(app).0, focus);
}

pub fn act(app: &mut App, mut focus: usize, hit: Hit) -> Screen {
    let (fields, changes) = rows(app);
    let option = match hit {
        Hit::Key(KeyCode::Enter) => form::press(&fields, &mut focus, KeyCode::Right),
        Hit::Key(key) => form::press(&fields, &mut focus, key),
        Hit::Choice(row, option) => {
            focus = row;
            Some(option)
        }
        _ => None,
    };
    if let Some(option) = option {
        changes[focus](app, option == 1);
    }
    Screen::Settings(focus)
}
