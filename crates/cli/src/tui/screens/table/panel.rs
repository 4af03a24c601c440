//! The words under the table: what has just happened, and what can be done next.

use accordion_core::Rating;
use accordion_session::view::{Board, Hint, Outcome};
use accordion_session::words::{self, Prose};
use accordion_session::{View, say, text};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{Mode, Spelling, Table};
use crate::tui::canvas::line_from;
use crate::tui::effect::Notice;
use crate::tui::intent::Intent;
use crate::tui::keymap::Keymap;
use crate::tui::selection::Selection;
use crate::tui::theme::Theme;

fn key(intent: Intent) -> String {
    Keymap::Table.keys(intent)
}

impl Table {
    pub(super) fn panel<'a>(&self, view: &'a View, notice: &Notice, theme: Theme) -> Vec<Line<'a>> {
        let style = if notice.is_refusal { theme.bad() } else { theme.quiet() };
        let said = line_from(&notice.prose, style);
        // A hint stays only while Enter would follow it.
        let hint = view.hint.as_ref().filter(|hint| {
            !notice.is_refusal && self.selection == Selection::hinted(&view.board, hint.pointer)
        });
        match (self.mode, &view.waiting, &view.outcome, hint) {
            (Mode::Autoplay(_), ..) => vec![said, text!("terminal-autoplay").into()],
            (Mode::Marking, ..) => vec![text!("terminal-which-rank").into()],
            (Mode::Restarting, ..) => vec![
                Line::styled(text!("terminal-restart"), theme.accent()),
                text!("terminal-restart-keys", key = key(Intent::Confirm)).into(),
            ],
            (_, Some(waiting), ..) => vec![Line::styled(waiting.as_str(), theme.quiet())],
            (.., Some(outcome), _) => self.result(outcome, said, theme),
            (.., Some(hint)) => advice(hint, theme),
            _ => {
                let prompt = match self.spelling {
                    Some(typed) => prompt_to_type(typed, self.selection, view),
                    None => prompt(self.selection, view),
                };
                let prompt = line_from(&prompt, Style::new());
                let opening = self.opening(view).map(|prose| line_from(&prose, theme.quiet()));
                let said = Some(said).filter(|said| said.width() > 0 || opening.is_none());
                said.into_iter().chain([prompt]).chain(opening).collect()
            }
        }
    }

    /// What is worth saying before the first action. An empty table shows the notice itself.
    fn opening(&self, view: &View) -> Option<Prose> {
        let notice = view.notice.as_ref().filter(|_| !view.board.piles.is_empty());
        let offer = || say!("terminal-last-game", key = key(Intent::Undo));
        let remark = notice.map(Prose::from).or_else(|| self.has_replaced_game.then(offer));
        remark.filter(|_| !view.touched)
    }

    fn result<'a>(&self, outcome: &'a Outcome, said: Line<'a>, theme: Theme) -> Vec<Line<'a>> {
        let star = |text: &str| Prose::from(if outcome.won && outcome.counts { text } else { "" });
        let headline = Prose::joined([star("★ "), outcome.prose.clone(), star(" ★")]);
        let is_praised = outcome.counts && outcome.rating <= Rating::Good;
        let praise = if is_praised { theme.chosen().bold() } else { theme.accent() };
        let standing = Span::styled(
            outcome.standing.as_str(),
            if outcome.new_best { theme.good() } else { Style::new() },
        );
        let (new, review) = (key(Intent::NextGame), key(Intent::Review));
        let offer = text!("terminal-what-next", new = new, review = review);
        let par = Prose::from(&outcome.par_text).then(self.streak.as_deref().unwrap_or_default());
        vec![
            line_from(&headline, praise).into_iter().chain([" ".into(), standing]).collect(),
            line_from(&par, Style::new()),
            if said.width() == 0 { Line::styled(offer, theme.quiet()) } else { said },
        ]
    }
}

fn advice(hint: &Hint, theme: Theme) -> Vec<Line<'static>> {
    let mut lines = vec![line_from(&hint.prose, theme.accent())];
    if hint.choice_prose.len() > 1 {
        let expected = say!("terminal-expected", choices = words::series(&hint.choice_prose));
        lines.push(line_from(&expected, Style::new()));
    }
    lines
}

fn prompt_to_type(typed: Spelling, selection: Selection, view: &View) -> Prose {
    let board = &view.board;
    let [enter, escape] = [Intent::Confirm, Intent::Back].map(|it| Keymap::Table.key(it));
    match (selection.pile(), selection.action(board), typed.rank) {
        (Some(_), Some(action), _) => {
            say!("terminal-typed-move", enter = enter, action = action, escape = escape)
        }
        (Some(place), None, _) => {
            let (card, choices) = (board.piles[place].card, choices(selection, board));
            say!("terminal-typed-choice", card = card, choices = choices, enter = enter)
        }
        (None, _, Some(rank)) if typed.card.is_none() => {
            let cards: Vec<_> =
                typed.candidates(board).into_iter().map(|place| board.piles[place].card).collect();
            let (rank, count) = (words::rank_name(rank), cards.len());
            say!("terminal-typed-rank", rank = rank, count = count, cards = words::either(cards))
        }
        _ => say!("terminal-type-a-card", escape = escape),
    }
}

/// Each target of the selected pile, with its key.
fn choices(selection: Selection, board: &Board) -> Prose {
    words::either(selection.targets(board).iter().map(|target| {
        let card = board.piles[target.place].card;
        say!("terminal-target", key = target.key.to_string(), card = card)
    }))
}

fn prompt(selection: Selection, view: &View) -> Prose {
    let board = &view.board;
    let others = board.piles.iter().filter(|pile| !pile.targets.is_empty()).count() > 1;
    let [enter, arrows, deal] = [Intent::Confirm, Intent::Right, Intent::Deal].map(key);
    match (selection.pile(), selection.action(board)) {
        (None, _) if view.can_deal => say!("terminal-prompt-deal", deal = deal),
        (None, _) => say!("terminal-prompt-pile", arrows = arrows),
        (_, Some(action)) if selection.aim().is_some() => {
            say!("terminal-prompt-target", enter = enter, action = action, arrows = arrows)
        }
        (_, Some(action)) => {
            let id =
                if view.can_deal { "terminal-prompt-move-or-deal" } else { "terminal-prompt-move" };
            say!(id, enter = enter, action = action, others = others, arrows = arrows, deal = deal)
        }
        (Some(place), None) => {
            say!(
                "terminal-prompt-choice",
                card = board.piles[place].card,
                choices = choices(selection, board),
                others = others,
                arrows = arrows
            )
        }
    }
}
