//! What the text forms of cards, actions, rules and deal numbers have in common.

/// Text that does not spell what was expected.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{found} is not {expected}")]
pub struct NotationError {
    found: String,
    expected: &'static str,
}

impl NotationError {
    pub(crate) fn new(found: &str, expected: &'static str) -> Self {
        Self { found: quoted(found), expected }
    }
}

/// Quotes outside text for a message: cut short, and with control characters spelled out so
/// that they cannot drive a terminal.
///
/// ```
/// assert_eq!(accordion_core::quoted("\x1b[2J"), r#""\u{1b}[2J""#);
/// ```
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut shown = String::from('"');
    for (index, letter) in text.chars().enumerate() {
        let is_invisible = matches!(letter, '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}');
        if index == LONGEST {
            shown.push_str("...");
            break;
        } else if letter.is_control() || is_invisible {
            shown.extend(letter.escape_default());
        } else {
            shown.push(letter);
        }
    }
    shown.push('"');
    shown
}

/// Stores a type as its notation, so that `FromStr` is the one way in.
macro_rules! serde_as_text {
    ($type:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}
pub(crate) use serde_as_text;
