//! One language's messages, and what each refers to.

use std::collections::{BTreeMap, BTreeSet};

use accordion_core::Card;
use anyhow::{Context, Result, anyhow, bail, ensure};
use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

type Text = &'static str;

/// Each language uses those that it needs.
const PLURAL_FORMS: [Text; 6] = ["zero", "one", "two", "few", "many", "other"];

/// Something besides words that a message has, and that its translation must have too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Variable(Text),
    /// A variable that is shown, and does not only choose a form.
    Shown(Text),
    /// A variable, and the name of a form that it chooses, other than the plural ones.
    Form(Text, Text),
    Card(Text),
}

#[derive(Default)]
pub struct Message {
    parts: BTreeSet<Part>,
    /// The other messages that it uses.
    pub uses: BTreeSet<Text>,
}

impl Message {
    fn add(&mut self, pattern: &Pattern<Text>) -> Result<()> {
        use InlineExpression::{
            FunctionReference, MessageReference, StringLiteral, VariableReference,
        };
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else { continue };
            match expression {
                Expression::Inline(VariableReference { id }) => {
                    self.parts.extend([Part::Variable(id.name), Part::Shown(id.name)]);
                }
                Expression::Inline(MessageReference { id, attribute: None }) => {
                    self.uses.insert(id.name);
                }
                Expression::Inline(StringLiteral { value }) => {
                    ensure!(!value.contains('\\'), "it has an escape; type the character itself");
                }
                Expression::Inline(FunctionReference { id, arguments }) if id.name == "CARD" => {
                    let [StringLiteral { value }] = arguments.positional[..] else {
                        bail!("CARD takes one card in quotation marks");
                    };
                    value.parse::<Card>()?;
                    self.parts.insert(Part::Card(value));
                }
                Expression::Select { selector: VariableReference { id }, variants } => {
                    self.parts.insert(Part::Variable(id.name));
                    for variant in variants {
                        if let VariantKey::Identifier { name } = variant.key
                            && !PLURAL_FORMS.contains(&name)
                        {
                            self.parts.insert(Part::Form(id.name, name));
                        }
                        self.add(&variant.value)?;
                    }
                }
                _ => bail!("it has a term, an attribute, a bare number or an unknown function"),
            }
        }
        Ok(())
    }
}

pub struct Messages(pub BTreeMap<Text, Message>);

impl Messages {
    /// Reads a catalogue, and refuses what the game could not say.
    pub fn read(source: Text) -> Result<Self> {
        let catalogue = fluent_syntax::parser::parse(source).map_err(|(_, errors)| {
            let line = source[errors[0].slice.clone().unwrap_or_default()].lines().next();
            anyhow!("{:?} does not parse: {}", line.unwrap_or_default(), errors[0])
        })?;
        let mut messages = Self(BTreeMap::new());
        for entry in catalogue.body {
            let Entry::Message(entry) = entry else { continue };
            let (id, mut message) = (entry.id.name, Message::default());
            let pattern = entry.value.with_context(|| format!("{id} has no text"))?;
            message.add(&pattern).context(id)?;
            ensure!(messages.0.insert(id, message).is_none(), "{id} is there twice");
        }
        messages.0.keys().try_for_each(|&id| messages.check_uses(&[id]))?;
        Ok(messages)
    }

    /// Checks the last of a path of messages, each of which uses the next.
    fn check_uses(&self, path: &[Text]) -> Result<()> {
        let id = path[path.len() - 1];
        for &used in &self.0[id].uses {
            ensure!(self.0.contains_key(used), "{id} uses {used}, which is missing");
            ensure!(!path.contains(&used), "{used} uses itself");
            self.check_uses(&[path, &[used]].concat())?;
        }
        Ok(())
    }

    /// A message's parts, with those of the messages that it uses.
    pub fn parts(&self, id: &str) -> BTreeSet<Part> {
        let message = &self.0[id];
        let inherited = message.uses.iter().flat_map(|id| self.parts(id));
        inherited.chain(message.parts.iter().copied()).collect()
    }

    pub fn variables(&self, id: &str) -> impl Iterator<Item = Text> {
        let name = |part| if let Part::Variable(name) = part { Some(name) } else { None };
        self.parts(id).into_iter().filter_map(name)
    }
}
