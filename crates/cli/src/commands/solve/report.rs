//! One deal's answer, for a person or a script.

use std::io::Write;

use accordion_core::{Action, DealNumber, Deck, Position};
use accordion_solver::search::{Solution, Verdict};

use crate::options::RulesJson;
use crate::report::counted;

pub struct Report<'a> {
    pub number: Option<DealNumber>,
    /// The actions that led from the start of the deal to `position`.
    pub played: &'a [Action],
    pub position: Position,
    pub solution: Solution,
}

#[derive(serde::Serialize)]
struct SolutionJson<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    deal: Option<DealNumber>,
    #[serde(flatten)]
    rules: RulesJson,
    cards: &'a Deck,
    verdict: String,
    piles: usize,
    proven: bool,
    /// How many actions at the start of `line` came from `--line`.
    #[serde(skip_serializing_if = "Option::is_none")]
    played: Option<usize>,
    line: Vec<Action>,
    nodes: u64,
}

impl Report<'_> {
    pub fn write_json(&self, out: &mut Vec<u8>) -> anyhow::Result<()> {
        let Self { number, played, position, solution } = self;
        let json = SolutionJson {
            deal: *number,
            rules: position.rules().into(),
            cards: position.deck(),
            verdict: solution.verdict.to_string(),
            piles: solution.piles,
            proven: solution.proven,
            played: Some(played.len()).filter(|&count| count > 0),
            line: [played, &solution.line[..]].concat(),
            nodes: solution.nodes,
        };
        serde_json::to_writer(&mut *out, &json)?;
        Ok(writeln!(out)?)
    }

    pub fn write_text(&self, out: &mut Vec<u8>) -> anyhow::Result<()> {
        writeln!(out, "{}", self.verdict())?;
        match self.number {
            Some(number) => write!(out, "Deal {number}")?,
            None => write!(out, "Cards")?,
        }
        writeln!(out, " ({:#}): {:#}", self.position.rules(), self.position.deck())?;
        if !self.played.is_empty() {
            writeln!(
                out,
                "After {}: {:#}",
                counted(self.played.len(), "action"),
                self.position.row()
            )?;
        }
        self.write_moves(out)
    }

    fn verdict(&self) -> String {
        let Solution { verdict, piles, proven, .. } = self.solution;
        let rules = self.position.rules();
        let left = if piles == 1 { "one pile".to_owned() } else { counted(piles, "pile") };
        let on_top = rules.last_card().map(|card| format!(" with {card:#} on top"));
        let on_top = on_top.unwrap_or_default();
        let is_wrong_card = piles <= rules.winning_piles();
        let under = if is_wrong_card { " under the wrong card" } else { "" };
        let unproven =
            format!("The best line found leaves {left}{under}; raise --budget to search further.");
        match verdict {
            Verdict::Winnable => format!("Winnable: this line leaves {left}{on_top}."),
            Verdict::Unwinnable if proven && is_wrong_card => {
                format!("Unwinnable: this line leaves {left}, but none does so{on_top}.")
            }
            Verdict::Unwinnable if proven => {
                format!("Unwinnable: no line leaves fewer than {left}.")
            }
            Verdict::Unwinnable => format!("Unwinnable. {unproven}"),
            Verdict::Unknown => format!("Unknown. {unproven}"),
        }
    }

    /// One numbered line for each move, with the deals that come before it.
    fn write_moves(&self, out: &mut Vec<u8>) -> anyhow::Result<()> {
        let mut position = self.position;
        let mut number = self.played.iter().filter(|&&action| action != Action::Deal).count();
        for turn in self.solution.line.split_inclusive(|&action| action != Action::Deal) {
            let deals = turn.iter().filter(|&&action| action == Action::Deal).count();
            let dealing = position.stock()[..deals].last().map(|last| match deals {
                1 => format!("deal {last:#}"),
                _ => format!("deal {deals} cards, to {last:#}"),
            });
            match (turn.last(), dealing) {
                (Some(Action::Move(step)), dealing) => {
                    number += 1;
                    let before = dealing.map(|text| text + ", then ").unwrap_or_default();
                    writeln!(out, "{number:>3}. {before}{step:#}")?;
                }
                (_, dealing) => writeln!(out, "     {}", dealing.unwrap_or_default())?,
            }
            position = position.after(turn).map_err(|(_, reason)| reason)?;
        }
        Ok(writeln!(
            out,
            "The game ends with {}: {:#}",
            counted(position.piles(), "pile"),
            position.row()
        )?)
    }
}
