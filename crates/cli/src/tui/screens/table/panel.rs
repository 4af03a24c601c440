//! The words under the table: what has just happened, and what can be done next.

use accordion_core::Rating;
use accordion_session::View;
use accordion_session::view::{Outcome, Target};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{Mode, Table};
use crate::tui::effect::Notice;
use crate::tui::selection::Selection;
use crate::tui::theme::Theme;

impl Table {
    pub(super) fn panel<'a>(
        &self,
        view: &'a View,
        notice: &'a Notice,
        theme: Theme,
    ) -> Vec<Line<'a>> {
        let style = if notice.is_refusal { theme.bad() } else { theme.quiet() };
        let said = Line::styled(notice.text.as_str(), style);
        // A hint stays only while Enter would follow it.
        let hint = view.hint.as_ref().filter(|hint| {
            !notice.is_refusal && self.selection == Selection::hinted(&view.board, hint.pointer)
        });
        match (self.mode, &view.waiting, &view.outcome, hint) {
            (Mode::Autoplay(_), ..) => vec![said, "The coach is playing. Any key pauses.".into()],
            (Mode::Marking, ..) => {
                vec!["Mark which rank? Press A, 2 to 9, T, J, Q or K; any other key clears.".into()]
            }
            (Mode::Restarting, ..) => vec![
                Line::styled("Restart this deal?", theme.accent()),
                "Enter restarts; any other key plays on.".into(),
            ],
            (_, Some(waiting), ..) => vec![Line::styled(waiting.as_str(), theme.quiet())],
            (.., Some(outcome), _) => self.result(outcome, notice, said, theme),
            (.., Some(hint)) => {
                let mut lines = vec![Line::styled(hint.text.as_str(), theme.accent())];
                if hint.choices.len() > 1 {
                    // Closed up, so that three choices fit on one line.
                    let choices = hint.choices.join(" · ").replace(" onto ", "→").replace(':', "");
                    lines.push(format!("Expected piles: {choices}").into());
                }
                lines
            }
            _ if self.has_replaced_game && !view.touched => {
                let offer = Line::styled("Press u to go back to your last game.", theme.quiet());
                vec![said, offer, prompt(self.selection, view).into()]
            }
            _ => vec![said, prompt(self.selection, view).into()],
        }
    }

    fn result<'a>(
        &self,
        outcome: &'a Outcome,
        notice: &Notice,
        said: Line<'a>,
        theme: Theme,
    ) -> Vec<Line<'a>> {
        let headline = match outcome.rating {
            Rating::Win => format!("★ {} ★", outcome.headline),
            _ => outcome.headline.clone(),
        };
        let praise =
            if outcome.rating <= Rating::Good { theme.chosen().bold() } else { theme.accent() };
        let standing = Span::styled(
            outcome.standing.as_str(),
            if outcome.new_best { theme.good() } else { Style::new() },
        );
        let is_said = notice.text.contains(&outcome.headline);
        let offer =
            Line::styled("Press n for another deal, or v to review this one.", theme.quiet());
        vec![
            Line::from(vec![Span::styled(headline, praise), " ".into(), standing]),
            format!("{} {}", outcome.par_text, self.streak.as_deref().unwrap_or_default()).into(),
            if is_said || said.width() == 0 { offer } else { said },
        ]
    }
}

fn prompt(selection: Selection, view: &View) -> String {
    let board = &view.board;
    let movable = board.piles.iter().filter(|pile| !pile.targets.is_empty()).count();
    let others = if movable > 1 { "; ←→ picks another pile" } else { "" };
    match (selection.pile(), selection.action(board)) {
        (None, _) if view.can_deal => "Press Space, or click the stock, to deal.".to_owned(),
        (None, _) => "←→ picks a pile.".to_owned(),
        (_, Some(action)) if selection.aim().is_some() => {
            format!("Enter moves {action:#}; ←→ picks another target.")
        }
        (_, Some(action)) if view.can_deal => {
            format!("Enter moves {action:#}{others}; Space deals.")
        }
        (_, Some(action)) => format!("Enter moves {action:#}{others}."),
        (Some(place), None) => {
            let choice = |target: &Target| {
                format!("{} for {:#}", place - target.place, board.piles[target.place].card)
            };
            let choices: Vec<_> = selection.targets(board).iter().map(choice).collect();
            let card = board.piles[place].card;
            format!("{card:#} has a choice: press {}{others}.", choices.join(", or "))
        }
    }
}
