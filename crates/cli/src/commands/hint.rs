//! `accordion hint`

use std::io::{self, Write};

use accordion_core::{Action, Card, Move, Table};
use accordion_solver::coach::{Hint, advise};

use super::ending::piles_left;
use crate::failure::bad_input;
use crate::options::{RulesArgs, RulesJson};
use crate::report::counted;
use crate::source::typed_cards as cards;

const EXAMPLES: &str = "\
Examples:
  accordion hint --row \"6S 9D KH 6H\"
  accordion hint --row \"6S 9D KH 6H\" --buried \"2S JD 4H\"
  accordion hint --rules open --row \"5C 8D 8H 5H KH 8C\" --json
  accordion hint --rules revenge --last-card 8D --row \"5C 8H 8D 5H KH 8C\"

Every card that is in neither list is taken to be in the stock. Once the stock has run out, use
--rules open with the same house rules, and leave out --buried.";

/// Advise on a position from a real table
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    rules: RulesArgs,
    /// The top card of each pile, from left to right, as in "6S 9D KH 6H"
    #[arg(long, value_name = "TEXT")]
    row: String,
    /// The cards that have been covered, in any order
    #[arg(long, value_name = "TEXT")]
    buried: Option<String>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let table = self.table()?;
        let hint = advise(&table);
        let out = &mut io::stdout().lock();
        if self.json {
            serde_json::to_writer(&mut *out, &HintJson::new(&table, hint))?;
            writeln!(out)?;
        } else if let Some(hint) = hint {
            write_advice(out, &table, &hint)?;
        } else {
            writeln!(out, "The game is over, with {}.", result(&table))?;
        }
        Ok(())
    }

    fn table(&self) -> anyhow::Result<Table> {
        let row = cards("--row", &self.row)?;
        let is_filler = |letter: char| letter.is_whitespace() || "[],".contains(letter);
        let buried = self.buried.as_deref().filter(|text| !text.chars().all(is_filler));
        let buried = buried.map_or(Ok(Vec::new()), |text| cards("--buried", text))?;
        if let Some(card) = row.iter().find(|card| buried.contains(card)) {
            return Err(bad_input(format_args!("{card} is in both --row and --buried")));
        }
        let rules = self.rules.resolve(None)?;
        if rules.draws_last_card() {
            return Err(bad_input(format_args!(
                "{rules} draws a last card with the deal; name it with --last-card"
            )));
        }
        Table::new(rules, &row, &buried).map_err(bad_input)
    }
}

fn result(table: &Table) -> String {
    let (rules, row) = (table.rules(), table.row());
    let rating = rules.rating(row.len(), rules.is_win(row));
    format!("{} ({rating})", piles_left(rules, row))
}

fn write_advice(out: &mut impl Write, table: &Table, hint: &Hint) -> io::Result<()> {
    match hint.action {
        Action::Deal => writeln!(out, "Dealing {}.", hint.reason)?,
        Action::Move(step) => writeln!(out, "{step:#} {}.", hint.reason)?,
    }
    if let Some((step, reason)) = &hint.meanwhile {
        writeln!(out, "If you play as the cards come, {step:#} {reason}.")?;
    }
    let is_gone = |card: &Card| !table.row().contains(card) && !table.unseen().contains(*card);
    if let Some(card) = table.rules().last_card().filter(is_gone) {
        writeln!(out, "The last card, {card:#}, is covered, so the game cannot be won.")?;
    }
    let stock = table.unseen().len();
    if stock > 0 && !hint.choices.is_empty() {
        writeln!(out, "\nExpected piles at the end, with {} to come:", counted(stock, "card"))?;
        for choice in &hint.choices {
            writeln!(
                out,
                "  {:<14}{:>5.1}",
                format!("{:#}", choice.action),
                choice.expected_piles
            )?;
        }
    }
    if hint.plan.len() > 1 {
        let mut end = *table.row();
        for action in &hint.plan {
            if let &Action::Move(step) = action {
                end.play(table.rules(), step).map_err(io::Error::other)?;
            }
        }
        writeln!(out, "\nThe best line found leaves {}:", piles_left(table.rules(), &end))?;
        for steps in hint.plan.chunks(12) {
            let steps: Vec<_> = steps.iter().map(Action::to_string).collect();
            writeln!(out, "  {}", steps.join(" "))?;
        }
    }
    Ok(())
}

/// The JSON form. `action` is null when the game is over.
#[derive(serde::Serialize)]
struct HintJson {
    #[serde(flatten)]
    rules: RulesJson,
    stock: usize,
    action: Option<Action>,
    reason: String,
    choices: Vec<ChoiceJson>,
    meanwhile: Option<MeanwhileJson>,
    plan: Vec<Action>,
}

#[derive(serde::Serialize)]
struct ChoiceJson {
    action: Action,
    expected_piles: f64,
}

#[derive(serde::Serialize)]
struct MeanwhileJson {
    action: Action,
    reason: String,
}

impl HintJson {
    fn new(table: &Table, hint: Option<Hint>) -> Self {
        let over = Self {
            rules: table.rules().into(),
            stock: table.unseen().len(),
            action: None,
            reason: format!("the game is over, with {}", result(table)),
            choices: Vec::new(),
            meanwhile: None,
            plan: Vec::new(),
        };
        let Some(hint) = hint else { return over };
        let choices = hint.choices.iter().map(|choice| ChoiceJson {
            action: choice.action,
            expected_piles: (choice.expected_piles * 100.0).round() / 100.0,
        });
        let meanwhile = |(step, reason): (Move, _)| MeanwhileJson { action: step.into(), reason };
        Self {
            action: Some(hint.action),
            reason: hint.reason,
            choices: choices.collect(),
            meanwhile: hint.meanwhile.map(meanwhile),
            plan: hint.plan,
            ..over
        }
    }
}
