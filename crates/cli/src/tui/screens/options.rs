//! The settings, each saved as it is changed.

use accordion_session::words::Language;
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

pub struct Options {
    focus: Focus,
    /// None follows the locale.
    language: Option<Language>,
}

fn languages() -> impl Iterator<Item = Option<Language>> {
    [None].into_iter().chain(Language::all().map(Some))
}

fn fields(settings: Settings, looks: Looks, language: Option<Language>) -> Vec<Field> {
    let switch =
        |switch: &Switch| Field::switch(switch.name(), switch.is_on(settings), switch.about());
    let look = |look: &Look| {
        let options = look.options.map(|id| text!(id));
        Field::pair(text!(look.label), options, (look.is_second)(looks), text!(look.about))
    };
    let name =
        |it: Option<Language>| it.map_or_else(|| text!("options-locale"), |it| it.name().into());
    let names = languages().map(|it| (name(it), it == language));
    let language = Field::new(text!("options-language"), names, text!("options-language-about"));
    Switch::ALL.iter().map(switch).chain(LOOKS.iter().map(look)).chain([language]).collect()
}

impl Options {
    pub fn new(language: Option<Language>) -> Self {
        Self { focus: Focus::default(), language }
    }

    pub fn draw(&self, canvas: &mut Canvas, settings: Settings, looks: Looks, notice: &Notice) {
        let buttons = [Intent::Back, Intent::Down, Intent::Right];
        let body = canvas.frame(&text!("options-title"), Line::default(), &buttons, 1);
        form::draw(canvas, body, &fields(settings, looks, self.language), self.focus, notice);
    }

    pub fn update(&mut self, intent: Intent, settings: Settings, mut looks: Looks) -> Vec<Effect> {
        let Some(option) = self.focus.update(&fields(settings, looks, self.language), intent)
        else {
            return Vec::new();
        };
        let (row, is_second) = (self.focus.row, option == 1);
        vec![match Switch::ALL.get(row) {
            Some(switch) => Effect::configure(move |settings| switch.set(settings, is_second)),
            None if let Some(look) = LOOKS.get(row - Switch::ALL.len()) => {
                (look.set)(&mut looks, is_second);
                Effect::Restyle(looks)
            }
            None => {
                self.language = languages().nth(option).flatten();
                Effect::Speak(self.language)
            }
        }]
    }
}
