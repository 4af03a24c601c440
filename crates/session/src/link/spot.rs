//! The fields with which a link opens on the analysis board.

use std::fmt;

use accordion_core::{Action, Rules, quoted};

use super::spelling::{read_cards, read_line, spell_cards, spell_line};
use super::{LinkError, broken};
use crate::{Setup, say};

/// A place on the board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Spot {
    /// Real cards, which stand in place of a deal.
    pub setup: Option<Setup>,
    /// The line on show, if that is not the game's own.
    pub side: Option<Vec<Action>>,
    /// How many of its actions have been played.
    pub at: Option<usize>,
    /// The other side lines, where no record can hold them.
    pub others: Vec<Vec<Action>>,
    /// The id of the player's own game, so that a reload finds its side lines.
    pub game: Option<String>,
}

impl Spot {
    /// `field` gives the value of one of the link's fields.
    pub(super) fn read<'a>(
        rules: Rules,
        more: bool,
        field: &dyn Fn(&'static str) -> Result<Option<&'a str>, LinkError>,
    ) -> Result<Option<Box<Self>>, LinkError> {
        let cards = |name| read_cards(field(name)?.unwrap_or_default());
        let (row, turned, buried) = (cards("row")?, cards("turned")?, cards("buried")?);
        let step = |text: &str| {
            text.parse().map_err(|_| broken(say!("link-bad-step", found = quoted(text))))
        };
        let others = field("also")?.into_iter().flat_map(|lines| lines.split('_'));
        let spot = Self {
            setup: field("row")?.map(|_| Setup { rules, row, turned, buried, more }),
            side: field("side")?.map(read_line).transpose()?,
            at: field("at")?.map(step).transpose()?,
            others: others.map(read_line).collect::<Result<_, _>>()?,
            game: field("game")?.map(str::to_owned),
        };
        Ok((spot != Self::default()).then(|| Box::new(spot)))
    }
}

/// All but the row, which is written where a deal would be.
impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let of_setup = |write: fn(&Setup) -> String| self.setup.as_ref().map(write);
        let others: Vec<_> = self.others.iter().map(|line| spell_line(line)).collect();
        let fields = [
            ("turned", of_setup(|it| spell_cards(&it.turned))),
            ("buried", of_setup(|it| spell_cards(&it.buried))),
            ("more", of_setup(|it| "1".repeat(it.more.into()))),
            ("side", self.side.as_deref().map(spell_line)),
            ("at", self.at.map(|at| at.to_string())),
            ("also", Some(others.join("_"))),
            ("game", self.game.clone()),
        ];
        fields.iter().try_for_each(|(name, value)| match value.as_deref() {
            None | Some("") => Ok(()),
            Some(value) => write!(f, "&{name}={value}"),
        })
    }
}
