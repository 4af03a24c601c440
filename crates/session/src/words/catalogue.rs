//! Filling in messages. Fluent's own runtime would add 47 KB to the page's download, and would
//! flatten cards to text, so only its parser is used.

use std::sync::OnceLock;

use accordion_core::Card;
use fluent_syntax::ast::{
    CallArguments, Entry, Expression, InlineExpression, Pattern, PatternElement, Variant,
    VariantKey,
};
use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

use super::{Prose, Span, Value};

type Text = &'static str;
type Values<'a> = &'a [(&'a str, Value)];

pub(super) struct Catalogue {
    /// In the order of their ids.
    messages: Vec<(Text, Pattern<Text>)>,
    /// None for a language that CLDR lacks.
    plurals: Option<PluralRules>,
    /// Every update names every pile, so each name is put together only once.
    pub card_names: [OnceLock<String>; 52],
}

impl Catalogue {
    /// Of messages with one id, the first counts. One that does not parse is left out.
    pub fn parse(sources: &[Text]) -> Self {
        let card_names = [const { OnceLock::new() }; _];
        let mut catalogue = Self { messages: Vec::new(), plurals: None, card_names };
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
        if catalogue.pattern("language-code").is_some() {
            catalogue.plurals = plural_rules(&catalogue.render("language-code", &[]).to_string());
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
                *name == self.plural_form(*number)
            }
            (VariantKey::Identifier { name }, Value::Prose(prose)) => {
                matches!(prose.spans(), [Span::Text(text)] if text == name)
            }
            (VariantKey::NumberLiteral { .. }, Value::Prose(_)) => false,
        };
        forms.iter().find(fits).or_else(|| forms.iter().find(|form| form.default))
    }

    fn plural_form(&self, count: u64) -> Text {
        match self.plurals.as_ref().and_then(|rules| rules.select(count).ok()) {
            Some(PluralCategory::ZERO) => "zero",
            Some(PluralCategory::ONE) => "one",
            Some(PluralCategory::TWO) => "two",
            Some(PluralCategory::FEW) => "few",
            Some(PluralCategory::MANY) => "many",
            Some(PluralCategory::OTHER) | None => "other",
        }
    }
}

/// The rules of a code's language, or of its region where that has its own, as `pt-PT` does.
fn plural_rules(code: &str) -> Option<PluralRules> {
    let (language, region) = code.split_once('-').unwrap_or((code, ""));
    let language = language.parse().ok()?;
    [region.parse().ok(), None].into_iter().find_map(|region| {
        let locale = LanguageIdentifier::from_parts(language, None, region, &[]);
        PluralRules::create(locale, PluralRuleType::CARDINAL).ok()
    })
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
        let french = "language-code = fr\r\n\
                      tas = { $n ->\r\n [one] { $n } pile\r\n *[other] { $n } piles\r\n }\r\n\
                      deal = distribuer\r\nundone = { broken\r\n";
        let catalogue = Catalogue::parse(&[french, super::super::SOURCE]);
        let counts = [0_u8, 1, 2].map(|n| catalogue.render("tas", &[("n", n.into())]).to_string());
        assert_eq!(counts, ["0 pile", "1 pile", "2 piles"]);
        let said = ["deal", "undone", "your-move"].map(|id| catalogue.render(id, &[]).to_string());
        assert_eq!(said, ["distribuer", "Undone.", "Your move."]);
    }

    #[test]
    fn counts_choose_their_forms_as_cldr_says() {
        let forms = |code: &str| {
            let source = format!(
                "language-code = {code}\n\
                 form = {{ $n ->\n [one] one\n [few] few\n [many] many\n *[other] other\n }}\n"
            );
            let catalogue = Catalogue::parse(&[source.leak(), super::super::SOURCE]);
            let form = |n: u8| catalogue.render("form", &[("n", n.into())]).to_string();
            [0, 1, 2, 5, 12, 21, 22].map(form).join(" ")
        };
        assert_eq!(forms("pl"), "many one few many many many few");
        assert_eq!(forms("ru"), "many one few many many one few");
        assert_eq!(forms("pt-BR"), "one one other other other other other");
        assert_eq!(forms("pt-PT"), "other one other other other other other");
    }

    #[test]
    fn a_form_is_chosen_by_number_plural_or_name_and_values_stay_text() {
        let catalogue = Catalogue::parse(&["language-code = en\n\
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
