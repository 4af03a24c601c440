//! Filling in messages. Fluent's own runtime would add 47 KB to the page's download, and would
//! flatten cards to text, so only its parser is used.

use std::sync::OnceLock;

use accordion_core::Card;
use fluent_syntax::ast::{
    CallArguments, Entry, Expression, InlineExpression, Pattern, PatternElement, Variant,
    VariantKey,
};

use super::{Prose, Span, Value};

type Text = &'static str;
type Values<'a> = &'a [(&'a str, Value)];

pub(super) struct Catalogue {
    /// In the order of their ids.
    messages: Vec<(Text, Pattern<Text>)>,
    /// The counts that choose the form `one`.
    singular: Vec<u64>,
    /// Every update names every pile, so each name is put together only once.
    pub card_names: [OnceLock<String>; 52],
}

impl Catalogue {
    /// Of messages with one id, the first counts. One that does not parse is left out.
    pub fn parse(sources: &[Text]) -> Self {
        let card_names = [const { OnceLock::new() }; _];
        let mut catalogue = Self { messages: Vec::new(), singular: Vec::new(), card_names };
        for &source in sources {
            let parsed = fluent_syntax::parser::parse_runtime(source);
            for entry in parsed.unwrap_or_else(|(sound_part, _)| sound_part).body {
                // Inserting each in its place keeps a sorting routine out of the page's download.
                if let Entry::Message(message) = entry
                    && let Some(pattern) = message.value
                    && let Err(place) = catalogue.place(message.id.name)
                {
                    catalogue.messages.insert(place, (message.id.name, pattern));
                }
            }
        }
        if catalogue.pattern("language-singular").is_some() {
            let counts = catalogue.render("language-singular", &[]).to_string();
            catalogue.singular = counts.split(' ').filter_map(|it| it.parse().ok()).collect();
        }
        catalogue
    }

    fn place(&self, id: &str) -> Result<usize, usize> {
        self.messages.binary_search_by(|(known, _)| (*known).cmp(id))
    }

    pub fn pattern(&self, id: &str) -> Option<&Pattern<Text>> {
        self.place(id).ok().map(|place| &self.messages[place].1)
    }

    pub fn render(&self, id: &str, values: Values) -> Prose {
        let mut prose = Prose::default();
        self.write_message(id, values, &mut prose);
        prose
    }

    fn write_message(&self, id: &str, values: Values, out: &mut Prose) {
        match self.pattern(id) {
            Some(pattern) => self.write_pattern(pattern, values, out),
            None => write_missing(id, out),
        }
    }

    fn write_pattern(&self, pattern: &Pattern<Text>, values: Values, out: &mut Prose) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => out.push_text(value),
                PatternElement::Placeable { expression } => self.write(expression, values, out),
            }
        }
    }

    fn write(&self, expression: &Expression<Text>, values: Values, out: &mut Prose) {
        use InlineExpression::{
            FunctionReference, MessageReference, StringLiteral, VariableReference,
        };
        let value = |name: &str| values.iter().find(|(known, _)| *known == name).map(|(_, it)| it);
        match expression {
            Expression::Inline(StringLiteral { value }) => out.push_text(value),
            Expression::Inline(MessageReference { id, .. }) => {
                self.write_message(id.name, values, out);
            }
            Expression::Inline(VariableReference { id }) => match value(id.name) {
                Some(Value::Number(number)) => out.push_text(&number.to_string()),
                Some(Value::Prose(prose)) => out.append(prose),
                None => write_missing(id.name, out),
            },
            Expression::Inline(FunctionReference { id, arguments }) if id.name == "CARD" => {
                match named_card(arguments) {
                    Some(card) => out.append(&card.into()),
                    None => write_missing("a card", out),
                }
            }
            Expression::Select { selector: VariableReference { id }, variants } => {
                match value(id.name).and_then(|value| self.form(variants, value)) {
                    Some(variant) => self.write_pattern(&variant.value, values, out),
                    None => write_missing(id.name, out),
                }
            }
            _ => write_missing("this kind of placeable", out),
        }
    }

    fn form<'a>(&self, forms: &'a [Variant<Text>], value: &Value) -> Option<&'a Variant<Text>> {
        let fits = |form: &&Variant<Text>| match (&form.key, value) {
            (VariantKey::NumberLiteral { value }, Value::Number(number)) => {
                value.parse() == Ok(*number)
            }
            (VariantKey::Identifier { name }, Value::Number(number)) => {
                *name == "one" && self.singular.contains(number)
            }
            (VariantKey::Identifier { name }, Value::Prose(prose)) => {
                matches!(prose.spans(), [Span::Text(text)] if text == name)
            }
            (VariantKey::NumberLiteral { .. }, Value::Prose(_)) => false,
        };
        forms.iter().find(fits).or_else(|| forms.iter().find(|form| form.default))
    }
}

/// The card in `CARD("6H")`.
fn named_card(arguments: &CallArguments<Text>) -> Option<Card> {
    match arguments.positional[..] {
        [InlineExpression::StringLiteral { value }] => value.parse().ok(),
        _ => None,
    }
}

/// A gap fails the tests, and shows a player its name.
fn write_missing(name: &str, out: &mut Prose) {
    debug_assert!(false, "the catalogue was not given {name}");
    out.push_text(name);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_may_name_a_card() {
        let prose = Catalogue::parse(&["tip = Move { CARD(\"TH\") }.\n"]).render("tip", &[]);
        assert_eq!(prose.spoken(), "Move ten of hearts.");
    }

    #[test]
    fn a_translation_has_its_own_plurals_and_falls_back_on_english() {
        let french = "language-singular = 0 1\r\n\
                      tas = { $n ->\r\n [one] { $n } pile\r\n *[other] { $n } piles\r\n }\r\n\
                      deal = distribuer\r\nundone = { broken\r\n";
        let catalogue = Catalogue::parse(&[french, super::super::SOURCE]);
        let counts = [0_u8, 1, 2].map(|n| catalogue.render("tas", &[("n", n.into())]).to_string());
        assert_eq!(counts, ["0 pile", "1 pile", "2 piles"]);
        let said = ["deal", "undone", "your-move"].map(|id| catalogue.render(id, &[]).to_string());
        assert_eq!(said, ["distribuer", "Undone.", "Your move."]);
    }

    #[test]
    fn a_form_is_chosen_by_number_plural_or_name_and_values_stay_text() {
        let catalogue = Catalogue::parse(&["language-singular = 1\n\
             left = { $n ->\n [0] none\n [one] a card\n *[other] { $n } cards\n }\n\
             said = { $sure ->\n [yes] { $who }: { left }\n *[no] Perhaps\n }\n"]);
        let said = |sure: bool, n: u32| {
            let values = [("sure", sure.into()), ("n", n.into()), ("who", "{ $n } A♠".into())];
            catalogue.render("said", &values)
        };
        let texts = [said(true, 0), said(true, 1), said(true, 2), said(false, 2)];
        assert_eq!(
            texts.each_ref().map(Prose::spoken),
            ["{ $n } A♠: none", "{ $n } A♠: a card", "{ $n } A♠: 2 cards", "Perhaps"]
        );
    }
}
