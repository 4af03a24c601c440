//! Every colour on screen, for each kind of terminal.

use accordion_core::Suit;
use accordion_session::view::MarkKind;
use ratatui::style::{Color, Style};
use serde::{Deserialize, Serialize};

/// The player's stored choices of appearance.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Looks {
    pub four_colours: bool,
    /// Draw on the terminal's own background, in its own sixteen colours.
    pub no_felt: bool,
    pub ascii: bool,
    pub still: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colours {
    None,
    Sixteen,
    Many,
}

/// What the terminal can show.
#[derive(Clone, Copy, Debug)]
pub struct Abilities {
    pub colours: Colours,
    pub unicode: bool,
}

impl Abilities {
    pub fn detect(ascii: bool) -> Self {
        let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let term = variable("TERM").unwrap_or_default();
        let is_rich = ["256", "direct", "kitty", "ghostty", "alacritty"]
            .iter()
            .any(|sign| term.contains(sign));
        let colours = if variable("NO_COLOR").is_some() || term.starts_with("vt") {
            Colours::None
        } else if is_rich || variable("COLORTERM").is_some() || cfg!(windows) {
            Colours::Many
        } else {
            Colours::Sixteen
        };
        Self { colours, unicode: !ascii }
    }
}

/// Why a card stands out. Each has its own border or marker too, so colour is never needed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stress {
    #[default]
    Resting,
    Movable,
    Selected,
    Target,
}

#[derive(Clone, Copy, Debug)]
pub struct Theme {
    colours: Colours,
    four_colours: bool,
    pub ascii: bool,
}

const FELT: Color = Color::Indexed(23);
const RAIL: Color = Color::Indexed(234);
const GOLD: Color = Color::Indexed(221);

impl Theme {
    pub fn new(looks: Looks, abilities: Abilities) -> Self {
        let colours = match abilities.colours {
            Colours::Many if looks.no_felt => Colours::Sixteen,
            colours => colours,
        };
        Self { colours, four_colours: looks.four_colours, ascii: looks.ascii || !abilities.unicode }
    }

    /// The felt brings its own background. Without it we keep to the colours that can be read
    /// on both black and white.
    fn pick(self, felt: Style, sixteen: Style, none: Style) -> Style {
        match self.colours {
            Colours::Many => felt,
            Colours::Sixteen => sixteen,
            Colours::None => none,
        }
    }

    fn ink(self, felt: u8, sixteen: Color) -> Style {
        self.pick(Style::new().fg(Color::Indexed(felt)), Style::new().fg(sixteen), Style::new())
    }

    fn surface(self, colour: Color) -> Style {
        self.pick(Style::new().fg(Color::Indexed(255)).bg(colour), Style::new(), Style::new())
    }

    pub fn table(self) -> Style {
        self.surface(FELT)
    }

    /// The bars above and below the table.
    pub fn rail(self) -> Style {
        self.surface(RAIL)
    }

    pub fn quiet(self) -> Style {
        self.ink(152, Color::Reset)
    }

    pub fn accent(self) -> Style {
        self.ink(221, Color::Magenta).bold()
    }

    pub fn good(self) -> Style {
        self.ink(120, Color::Green).bold()
    }

    pub fn bad(self) -> Style {
        self.ink(217, Color::Red).bold()
    }

    /// The option or line that is chosen.
    pub fn chosen(self) -> Style {
        let reversed = Style::new().reversed();
        self.pick(Style::new().fg(RAIL).bg(GOLD), reversed, reversed)
    }

    pub fn back(self) -> Style {
        let felt = Style::new().fg(Color::Indexed(224)).bg(Color::Indexed(88));
        self.pick(felt, Style::new().fg(Color::LightBlue), Style::new())
    }

    /// A card's ground, and its border.
    pub fn face(self, stress: Stress) -> Style {
        let (ground, border, sixteen) = match stress {
            Stress::Resting => (254, 246, Style::new()),
            Stress::Movable => (231, 240, Style::new().bold()),
            Stress::Selected => (229, 130, Style::new().fg(Color::Magenta).bold()),
            Stress::Target => (194, 28, Style::new().fg(Color::Green).bold()),
        };
        let felt = Style::new().fg(Color::Indexed(border)).bg(Color::Indexed(ground));
        self.pick(
            felt,
            sixteen,
            if stress == Stress::Resting { Style::new() } else { Style::new().bold() },
        )
    }

    pub fn suit(self, suit: Suit) -> Style {
        match suit {
            Suit::Diamonds if self.four_colours => self.ink(26, Color::LightBlue),
            Suit::Clubs if self.four_colours => self.ink(28, Color::Green),
            Suit::Diamonds | Suit::Hearts => self.ink(160, Color::LightRed),
            Suit::Clubs | Suit::Spades => self.ink(16, Color::Reset),
        }
        .bold()
    }

    /// The name of a pile that is on the line above.
    pub fn repeat(self, suit: Suit) -> Style {
        let felt = match suit {
            Suit::Diamonds if self.four_colours => 117,
            Suit::Clubs if self.four_colours => 114,
            Suit::Diamonds | Suit::Hearts => 217,
            Suit::Clubs | Suit::Spades => 152,
        };
        self.pick(Style::new().fg(Color::Indexed(felt)), self.suit(suit).not_bold(), Style::new())
    }

    /// The flag on the card that must end on top.
    pub fn last_card(self) -> Style {
        let reversed = Style::new().reversed();
        self.pick(Style::new().fg(Color::Indexed(231)).bg(Color::Indexed(91)), reversed, reversed)
    }

    /// The sign of a mark on a pile.
    pub fn mark(self, kind: MarkKind) -> Style {
        let (ground, sixteen) = match kind {
            MarkKind::Sweeper => (26, Color::LightBlue),
            // There may be dozens, and they must not drown the sweepers.
            MarkKind::Behind => return self.ink(166, Color::Reset).bold(),
            MarkKind::Warning => (160, Color::Red),
            MarkKind::Marked => return self.marked(),
            MarkKind::Hint | MarkKind::Target | MarkKind::Wins => (28, Color::Green),
            MarkKind::Outcome => (240, Color::Gray),
        };
        let felt = Style::new().fg(Color::Indexed(231)).bg(Color::Indexed(ground));
        self.pick(felt, Style::new().fg(sixteen).reversed(), Style::new().reversed())
    }

    pub fn depth(self) -> Style {
        self.ink(239, Color::Reset)
    }

    /// Laid over the name of a card of the marked rank.
    pub fn marked(self) -> Style {
        let reversed = Style::new().reversed();
        self.pick(Style::new().bg(Color::Indexed(219)), reversed, reversed)
    }
}
