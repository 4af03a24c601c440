//! The settings, each saved as it is changed.

use accordion_session::{Settings, Switch, text};
use ratatui::text::Line;

use crate::tui::canvas::Canvas;
use crate::tui::effect::{Effect, Notice};
use crate::tui::form::{self, Field, Focus};
use crate::tui::intent::Intent;
use crate::tui::theme::Looks;

/// A choice of appearance. Its words are the ids of messages.
struct Look {
    label: &'static str,
    options: [&'static str; 2],
    about: &'static str,
    is_second: fn(Looks) -> bool,
    set: fn(&mut Looks, bool),
}

const LOOKS: [Look; 4] = [
    Look {
        label: "options-suits",
        options: ["options-two-colours", "options-four-colours"],
        about: "options-suits-about",
        is_second: |looks| looks.four_colours,
        set: |looks, is_second| looks.four_colours = is_second,
    },
    Look {
        label: "options-table",
        options: ["options-felt", "options-terminal"],
        about: "options-table-about",
        is_second: |looks| looks.no_felt,
        set: |looks, is_second| looks.no_felt = is_second,
    },
    Look {
        label: "options-characters",
        options: ["options-unicode", "options-ascii"],
        about: "options-characters-about",
        is_second: |looks| looks.ascii,
        set: |looks, is_second| looks.ascii = is_second,
    },
    Look {
        label: "options-animation",
        options: ["form-off", "form-on"],
        about: "options-animation-about",
        is_second: |looks| !looks.still,
        set: |looks, is_second| looks.still = !is_second,
    },
];

#[derive(Default)]
pub struct Options {
    focus: Focus,
}

fn fields(settings: Settings, looks: Looks) -> Vec<Field> {
    let switch =
        |switch: &Switch| Field::switch(switch.name(), switch.is_on(settings), switch.about());
    let look = |look: &Look| {
        let options = look.options.map(|id| text!(id));
        Field::pair(text!(look.label), options, (look.is_second)(looks), text!(look.about))
    };
    Switch::ALL.iter().map(switch).chain(LOOKS.iter().map(look)).collect()
}

impl Options {
    pub fn draw(&self, canvas: &mut Canvas, settings: Settings, looks: Looks, notice: &Notice) {
        let buttons = [Intent::Back, Intent::Down, Intent::Right];
        let body = canvas.frame(&text!("options-title"), Line::default(), &buttons, 1);
        form::draw(canvas, body, &fields(settings, looks), self.focus, notice);
    }

    pub fn update(&mut self, intent: Intent, settings: Settings, mut looks: Looks) -> Vec<Effect> {
        let Some(option) = self.focus.update(&fields(settings, looks), intent) else {
            return Vec::new();
        };
        let (row, is_second) = (self.focus.row, option == 1);
        vec![match Switch::ALL.get(row) {
            Some(switch) => Effect::configure(move |settings| switch.set(settings, is_second)),
            None => {
                (LOOKS[row - Switch::ALL.len()].set)(&mut looks, is_second);
                Effect::Restyle(looks)
            }
        }]
    }
}
