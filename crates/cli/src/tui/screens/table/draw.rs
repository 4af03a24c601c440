//! The table, as it is drawn during a game.

use accordion_session::view::{Board, LastCardState, PracticeKind, Preview, Target, VerdictState};
use accordion_session::{View, text};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{Mode, Table, foresight, welcome};
use crate::tui::board::{self, Emphasis};
use crate::tui::canvas::{Canvas, column, line_from};
use crate::tui::card::draw_stock;
use crate::tui::effect::Notice;
use crate::tui::intent::Intent;
use crate::tui::keymap::Keymap;
use crate::tui::layout::{Grid, Room};
use crate::tui::selection::{Row, Selection};
use crate::tui::theme::Theme;
use crate::turn::takes_moves;

const PANEL_HEIGHT: u16 = 3;
/// How many letters a task needs room for, at the least and with everything that can be said.
const TASK_LETTERS: [u16; 2] = [200, 560];
const STOCK_WIDTH: u16 = 8;
const SHORTEST_TITLE: usize = 8;
const KEY_LINES: u16 = 2;

impl Table {
    /// Between the bars: the table, a line for the verdict or a warning, and the panel. The
    /// panel's height does not depend on what it says, or the cards would move with the words.
    fn areas(&self, view: &View, whole: Rect) -> [Rect; 3] {
        let top = 1 + tally_height(view);
        let body = Rect { y: top, height: whole.height - top - KEY_LINES, ..whole };
        let with_panel = |height| -> [Rect; 3] {
            Layout::vertical([
                Constraint::Fill(1),
                Constraint::Length(1),
                Constraint::Length(height),
            ])
            .areas(body)
        };
        let [least, most] = match view.practice {
            Some(_) => TASK_LETTERS.map(|letters| letters.div_ceil(whole.width.min(110))),
            None => [PANEL_HEIGHT, PANEL_HEIGHT + 1],
        };
        let grid = |areas: &[Rect; 3]| Grid::new(areas[0], &view.board, self.room);
        let from = |least: u16| (least..=most.min(body.height - 3)).rev().map(with_panel);
        let bordered = from(least).find(|areas| grid(areas).has_borders());
        let marked = || from(PANEL_HEIGHT).find(|areas| grid(areas).marker(0).is_some());
        bordered.or_else(marked).unwrap_or_else(|| with_panel(PANEL_HEIGHT))
    }

    /// Once nothing is left to play and the cards are at rest, they fill the table.
    pub(super) fn grid(&self, view: &View, whole: Rect) -> Grid {
        let is_moving = self.flight().is_some();
        let is_final = (view.outcome.is_some() || view.board.piles.len() + view.board.stock == 1)
            && !is_moving;
        let room = if is_final { Room::of(&view.board) } else { self.room };
        Grid::new(self.areas(view, whole)[0], &view.board, room)
    }

    /// `trouble` says why games are not being saved.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        view: &View,
        notice: &Notice,
        previews: &[(Target, Preview)],
        trouble: Option<String>,
    ) {
        let (whole, theme) = (canvas.buffer.area, canvas.theme);
        if self.mode != Mode::Playing {
            canvas.on_click(whole, Intent::Back);
        }
        let title = view.practice.as_ref().map_or(&view.title, |task| &task.heading);
        // The counts keep pace with the cards.
        let board = self.flight().map_or(&view.board, |flight| {
            if flight.progress.is_some() { &flight.step.board } else { flight.before }
        });
        let status = status(view, board, theme, whole.width);
        canvas.frame_with(title, status, self.buttons(view, whole.width), KEY_LINES);
        let [table, banner, panel] = self.areas(view, whole);
        let panel = column(panel, 110);
        let stock = Rect { width: STOCK_WIDTH, height: PANEL_HEIGHT, ..panel };
        let indent = if view.has_stock { STOCK_WIDTH + 2 } else { 0 };
        if view.has_stock {
            draw_stock(canvas, stock, board.stock);
            canvas.on_click(stock, Intent::Deal);
        }
        if let Some(unseen) = &view.unseen {
            foresight::draw_tally(
                canvas,
                Rect { y: 1, height: tally_height(view), ..whole },
                unseen,
            );
        }
        let has_banner = draw_banner(canvas, column(banner, 110), view, trouble);

        let grid = self.grid(view, whole);
        // A pile in flight cannot be clicked, as it is not where it will be.
        if let Some(flight) = self.flight() {
            board::draw_flight(canvas, grid, stock, &flight);
            canvas.on_click(table, Intent::Settle);
        } else if !view.board.piles.is_empty() {
            board::draw(canvas, grid, &view.board, &self.emphasis(view));
            if matches!(self.mode, Mode::Playing | Mode::Marking) {
                board::listen(canvas, grid, &view.board);
            }
        } else if view.practice.is_none() {
            welcome::draw(canvas, table, view, self);
        }
        let mut area = Rect { x: panel.x + indent, width: panel.width - indent, ..panel };
        let words = self.words(view, notice, previews, theme);
        if words.height(area.width) > area.height && !has_banner {
            (area.y, area.height) = (banner.y, area.height + banner.height);
        }
        // Last, so that a card leaving the stock never hides the words.
        canvas.wrapped(area, words.fitted(area.as_size()));
    }

    fn emphasis(&self, view: &View) -> Emphasis {
        let (board, row) = (&view.board, Row::of(view));
        if !takes_moves(view) || matches!(self.mode, Mode::Autoplay(_)) {
            return Emphasis::of(board);
        }
        // A hint is shown by the cursor, and anything else until the player takes up a pile.
        let is_pointing = self.stuck.is_some() || !board.arrows.is_empty();
        if is_pointing && self.selection == Selection::Nothing {
            let (pointed, hides_moves) = (Emphasis::of(board), row.is_any || self.stuck.is_some());
            let selected = self.stuck.or(pointed.selected);
            return Emphasis { selected, is_live: true, hides_moves, ..pointed };
        }
        let targets = if self.shows_targets(view) { self.selection.targets(board) } else { &[] };
        let typed = self.spelling.filter(|_| self.selection.pile().is_none());
        Emphasis {
            selected: self.selection.pile(),
            targets: targets.iter().map(|target| target.place).collect(),
            aimed: self.selection.aim(),
            candidates: typed.map(|typed| typed.candidates(row)).unwrap_or_default(),
            is_live: true,
            hides_moves: row.is_any,
        }
    }

    /// Whether the selected pile's moves may be given away.
    pub(super) fn shows_targets(&self, view: &View) -> bool {
        let is_pointed_at =
            !view.board.arrows.is_empty() && self.selection == Selection::hinted(Row::of(view));
        !Row::of(view).is_any || self.selection.aim().is_some() || is_pointed_at
    }
}

/// The lines are kept for the whole game, so that the cards stay put when the stock runs out.
fn tally_height(view: &View) -> u16 {
    let is_kept = view.settings.show_tally && view.has_stock && !view.honest;
    foresight::TALLY_HEIGHT * u16::from(is_kept)
}

fn status(view: &View, board: &Board, theme: Theme, width: u16) -> Line<'static> {
    let task = view
        .practice
        .as_ref()
        .filter(|task| task.kind == PracticeKind::Lesson && task.steps > 1 && width >= 60);
    let step = task.map(|task| text!("terminal-task", step = task.step, steps = task.steps));
    let piles = Span::styled(text!("piles", piles = board.piles.len()), Style::new().bold());
    let mut line: Line = board::last_card(board, theme).into_iter().chain([piles]).collect();
    for badge in step.iter().chain(&view.badges).rev() {
        let badge = Span::styled(format!("{badge} · "), theme.quiet());
        if line.width() + badge.width() + SHORTEST_TITLE > width.into() {
            break;
        }
        line.spans.insert(0, badge);
    }
    line
}

/// The verdict on the right, and on the left what there is room for. Says whether there was any.
fn draw_banner(canvas: &mut Canvas, area: Rect, view: &View, trouble: Option<String>) -> bool {
    let theme = canvas.theme;
    let mut verdict = Line::default();
    if let Some(shown) = &view.verdict {
        let style = match shown.state {
            VerdictState::Winnable => theme.good(),
            VerdictState::Unwinnable => theme.bad(),
            _ => theme.quiet(),
        };
        verdict.push_span(Span::styled(shown.text.as_str(), style));
        if shown.can_go_back {
            let offer = text!("terminal-go-back", key = Keymap::Table.key(Intent::BackToWinnable));
            verdict.push_span(Span::styled(format!(" · {offer}"), theme.quiet()));
        }
    }
    let room = usize::from(area.width).saturating_sub(verdict.width() + 1);
    let left = match (trouble, &view.board.last_card) {
        (Some(trouble), _) if view.verdict.is_none() => {
            Some(Span::styled(trouble, theme.bad()).into())
        }
        (Some(_), _) => Some(Span::styled(text!("terminal-not-saving") + " ", theme.bad()).into()),
        (None, Some(last)) if last.state != LastCardState::OnTop => {
            let style =
                if last.state == LastCardState::Buried { theme.bad() } else { theme.quiet() };
            Some(line_from(&last.prose, style)).filter(|line| line.width() <= room)
        }
        (None, _) => {
            let challenge = view.challenge.as_deref().filter(|_| view.outcome.is_none());
            challenge.map(|challenge| Line::styled(challenge, theme.accent()))
        }
    };
    let is_used = left.is_some() || view.verdict.is_some();
    canvas.line(area, verdict.right_aligned());
    canvas.line(area, left.unwrap_or_default());
    is_used
}
