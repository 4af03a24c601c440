//! What a screen asks the app to do for it.

use accordion_session::words::{Language, Prose};
use accordion_session::{Command, Pasted, Settings};

use super::intent::Page;
use super::theme::Looks;

#[allow(clippy::large_enum_variant, reason = "a key makes one or two, and none is kept")]
pub enum Effect {
    Send(Command),
    Configure(Box<dyn Fn(&mut Settings)>),
    Restyle(Looks),
    /// None follows the locale.
    Speak(Option<Language>),
    Say(Notice),
    Open(Page),
    /// Return to the table.
    Close,
    SavePicture,
    Control(Control),
}

/// What only the event loop can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Control {
    Quit,
    Suspend,
    Redraw,
    Copy(String),
}

/// The last thing said to the player.
#[derive(Clone, Debug, Default)]
pub struct Notice {
    pub prose: Prose,
    pub is_refusal: bool,
}

impl Effect {
    pub fn configure(change: impl Fn(&mut Settings) + 'static) -> Self {
        Self::Configure(Box::new(change))
    }

    /// Opens a pasted game, and says what is wrong with its claim.
    pub fn open(Pasted { link, doubt, .. }: Pasted) -> Vec<Self> {
        let doubt = doubt.map(|doubt| Self::refuse(doubt.prose));
        [Self::Send(Command::OpenLink(link)), Self::Close].into_iter().chain(doubt).collect()
    }

    pub fn tell(prose: Prose) -> Self {
        Self::Say(Notice { prose, is_refusal: false })
    }

    pub fn refuse(prose: Prose) -> Self {
        Self::Say(Notice { prose, is_refusal: true })
    }
}
