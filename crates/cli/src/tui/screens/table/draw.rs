//! The table, as it is drawn during a game.

use accordion_session::view::{LastCardState, VerdictState};
use accordion_session::{View, text};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};

use super::{Mode, Table};
use crate::tui::board::{self, Emphasis};
use crate::tui::canvas::{Canvas, column, line_from, wrapped_height};
use crate::tui::card::draw_stock;
use crate::tui::effect::Notice;
use crate::tui::intent::{Intent, Page};
use crate::tui::keymap::Keymap;
use crate::tui::layout::{Grid, Room};
use crate::tui::motion::Motion;
use crate::tui::theme::Theme;

const PANEL_HEIGHT: u16 = 3;
const STOCK_WIDTH: u16 = 8;
const KEY_LINES: u16 = 2;

/// Between the bars: the table, a line for the verdict or a warning, and the panel.
fn areas(whole: Rect) -> [Rect; 3] {
    let body = Rect { y: 1, height: whole.height - 1 - KEY_LINES, ..whole };
    Layout::vertical([Constraint::Fill(1), Constraint::Length(1), Constraint::Length(PANEL_HEIGHT)])
        .areas(body)
}

impl Table {
    /// Once the game is over and the cards are at rest, they fill the table.
    pub(super) fn grid(&self, view: &View, whole: Rect) -> Grid {
        let is_moving = self.motion.as_ref().and_then(Motion::flight).is_some();
        let is_final = view.outcome.is_some() && !is_moving;
        let room = if is_final { Room::of(&view.board) } else { self.room };
        Grid::new(areas(whole)[0], &view.board, room)
    }

    /// `trouble` says why games are not being saved.
    pub fn draw(&self, canvas: &mut Canvas, view: &View, notice: &Notice, trouble: Option<String>) {
        let (whole, theme) = (canvas.buffer.area, canvas.theme);
        if self.mode != Mode::Playing {
            canvas.on_click(whole, Intent::Back);
        }
        canvas.frame(&view.title, status(view, theme), &self.buttons(view, whole), KEY_LINES);
        let [table, banner, panel] = areas(whole);
        let panel = column(panel, 110);
        let stock = Rect { width: STOCK_WIDTH, ..panel };
        let indent = if view.has_stock { STOCK_WIDTH + 2 } else { 0 };
        if view.has_stock {
            draw_stock(canvas, stock, view.board.stock);
            canvas.on_click(stock, Intent::Deal);
        }
        let has_banner = draw_banner(canvas, column(banner, 110), view, trouble);

        let grid = self.grid(view, whole);
        // A pile in flight cannot be clicked, as it is not where it will be.
        if let Some(flight) = self.motion.as_ref().and_then(Motion::flight) {
            board::draw_flight(canvas, grid, stock, &flight, view.marked);
            canvas.on_click(table, Intent::Settle);
        } else if view.board.piles.is_empty() {
            draw_welcome(canvas, table, view);
        } else {
            board::draw(canvas, grid, &view.board, &self.emphasis(view));
            if matches!(self.mode, Mode::Playing | Mode::Marking) {
                board::listen(canvas, grid, &view.board);
            }
        }
        let mut area = Rect { x: panel.x + indent, width: panel.width - indent, ..panel };
        let words = self.panel(view, notice, theme);
        let height: u16 = words.iter().map(|line| wrapped_height(line, area.width)).sum();
        if height > area.height && !has_banner {
            (area.y, area.height) = (banner.y, area.height + banner.height);
        }
        // Last, so that a card leaving the stock never hides the words.
        canvas.wrapped(area, words);
    }

    fn emphasis(&self, view: &View) -> Emphasis {
        Emphasis {
            selected: self.selection.pile(),
            targets: self
                .selection
                .targets(&view.board)
                .iter()
                .map(|target| target.place)
                .collect(),
            aimed: self.selection.aim(),
            marked: view.marked,
            candidates: match (self.spelling, self.selection.pile()) {
                (Some(typed), None) => typed.candidates(&view.board),
                _ => Vec::new(),
            },
            is_live: true,
        }
    }

    fn buttons(&self, view: &View, whole: Rect) -> Vec<Intent> {
        match self.mode {
            Mode::Playing => buttons_in_play(view, whole.width < 78),
            Mode::Autoplay(_) => vec![Intent::Back, Intent::Quit],
            Mode::Marking => vec![Intent::Back],
            Mode::Restarting => vec![Intent::Confirm, Intent::Back],
        }
    }
}

fn status(view: &View, theme: Theme) -> Line<'static> {
    let marks = view.marks.iter().map(|mark| Span::styled(format!("{mark} · "), theme.quiet()));
    let piles = Span::styled(text!("piles", piles = view.board.piles.len()), Style::new().bold());
    marks.chain(board::last_card(&view.board, theme)).chain([piles]).collect()
}

fn draw_welcome(canvas: &mut Canvas, table: Rect, view: &View) {
    let (theme, area) = (canvas.theme, column(table, 50));
    let remark = match &view.notice {
        Some(notice) => Line::styled(notice.as_str(), theme.accent()),
        None => Line::styled(text!("terminal-aim"), theme.quiet()),
    };
    let mut lines = vec![
        Line::styled(text!("terminal-banner"), theme.accent()),
        Line::default(),
        line_from(&view.rules_prose, Style::new()),
        Line::default(),
        remark,
    ];
    let height_of =
        |lines: &[Line]| -> u16 { lines.iter().map(|line| wrapped_height(line, area.width)).sum() };
    if height_of(&lines) > area.height {
        lines.drain(..2);
    }
    let y = area.y + area.height.saturating_sub(height_of(&lines)).div_ceil(2);
    canvas.wrapped(Rect { y, ..area }.intersection(area), Text::from(lines).centered());
    canvas.on_click(table, Intent::Deal);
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
        (None, _) => None,
    };
    let is_used = left.is_some() || view.verdict.is_some();
    canvas.line(area, verdict.right_aligned());
    canvas.line(area, left.unwrap_or_default());
    is_used
}

fn buttons_in_play(view: &View, is_narrow: bool) -> Vec<Intent> {
    let is_over = view.outcome.is_some();
    // A key stays put while it is briefly idle, so that the bar does not dance under the mouse.
    let may_help = view.can_hint || is_over;
    let buttons = [
        (is_over, Intent::NextGame),
        (is_over, Intent::Review),
        (is_over, Intent::CopyResult),
        (!is_over && view.has_stock, Intent::Deal),
        (!is_over, Intent::Confirm),
        (!is_over && !view.has_stock, Intent::Spell),
        (!is_over && view.has_stock, Intent::Right),
        (is_narrow, Intent::Open(Page::Help)),
        (is_narrow, Intent::Quit),
        (may_help || view.can_undo, Intent::Undo),
        (may_help, Intent::Redo),
        (view.can_hint, Intent::Hint),
        (view.can_hint, Intent::Autoplay),
        (!is_over, Intent::Mark),
        (view.can_hint, Intent::Verdict),
        (!is_over, Intent::NextGame),
        (true, Intent::Restart),
        (true, Intent::Open(Page::NewGame)),
        (true, Intent::Open(Page::Statistics)),
        (true, Intent::Open(Page::Options)),
        (!is_narrow, Intent::Open(Page::Help)),
        (!is_narrow, Intent::Quit),
    ];
    buttons.into_iter().filter_map(|(is_shown, intent)| is_shown.then_some(intent)).collect()
}
