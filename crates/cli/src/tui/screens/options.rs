//! The settings, each saved as it is changed.

use accordion_session::Settings;
use ratatui::text::Line;

use crate::tui::canvas::Canvas;
use crate::tui::effect::Effect;
use crate::tui::form::{self, Field, OFF_ON};
use crate::tui::intent::Intent;
use crate::tui::theme::Looks;

#[derive(Default)]
pub struct Options {
    focus: usize,
}

type Change = fn(Looks, bool) -> Effect;

fn rows(settings: Settings, looks: Looks) -> (Vec<Field>, Vec<Change>) {
    let rows: [(Field, Change); 7] = [
        (
            Field::new("Auto deal", OFF_ON, settings.auto_deal, "Deal on until a move appears."),
            |_, on| Effect::configure(move |settings| settings.auto_deal = on),
        ),
        (
            Field::new(
                "Auto move",
                OFF_ON,
                settings.auto_move,
                "Play a move when it is the only thing to do.",
            ),
            |_, on| Effect::configure(move |settings| settings.auto_move = on),
        ),
        (
            Field::new(
                "Winnable?",
                OFF_ON,
                settings.show_verdict,
                "Show whether the game can still be won. This looks at the stock, and marks games as assisted.",
            ),
            |_, on| Effect::configure(move |settings| settings.show_verdict = on),
        ),
        (
            Field::new(
                "Suits",
                &["Two colours", "Four colours"],
                looks.four_colours,
                "With four colours, diamonds are blue and clubs are green.",
            ),
            |looks, on| Effect::Restyle(Looks { four_colours: on, ..looks }),
        ),
        (
            Field::new(
                "Table",
                &["Felt", "Terminal"],
                looks.no_felt,
                "Felt needs 256 colours. Terminal keeps your own background, light or dark.",
            ),
            |looks, on| Effect::Restyle(Looks { no_felt: on, ..looks }),
        ),
        (
            Field::new(
                "Characters",
                &["Unicode", "ASCII"],
                looks.ascii,
                "ASCII is for fonts without ♣ ♦ ♥ ♠ and box lines.",
            ),
            |looks, on| Effect::Restyle(Looks { ascii: on, ..looks }),
        ),
        (
            Field::new(
                "Animation",
                OFF_ON,
                !looks.still,
                "Cards fly to their places. A key never waits for them.",
            ),
            |looks, on| Effect::Restyle(Looks { still: !on, ..looks }),
        ),
    ];
    rows.into_iter().unzip()
}

impl Options {
    pub fn draw(&self, canvas: &mut Canvas, settings: Settings, looks: Looks) {
        let buttons = [Intent::Back, Intent::Down, Intent::Right];
        let body = canvas.frame("Options", Line::default(), &buttons, 1);
        form::draw(canvas, body, &rows(settings, looks).0, self.focus);
    }

    pub fn update(&mut self, intent: Intent, settings: Settings, looks: Looks) -> Vec<Effect> {
        let (fields, changes) = rows(settings, looks);
        let option = form::update(&fields, &mut self.focus, intent);
        option.map(|option| changes[self.focus](looks, option == 1)).into_iter().collect()
    }
}
