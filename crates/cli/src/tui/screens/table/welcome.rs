//! The table before its first card: the rules in a sentence, and the three ways in.

use accordion_session::{View, text};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};

use super::Table;
use crate::tui::canvas::{Canvas, column, height_of, line_from, line_of};
use crate::tui::intent::{Intent, Page};
use crate::tui::keymap::Keymap;

const BUTTONS: &[(Intent, &str)] = &[
    (Intent::Deal, "tab-play"),
    (Intent::Learn, "tab-learn"),
    (Intent::Open(Page::Daily), "tab-daily"),
];
const BUTTON_GAP: u16 = 3;

pub fn draw(canvas: &mut Canvas, table: Rect, view: &View, state: &Table) {
    let (theme, area) = (canvas.theme, column(table, 56));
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
    let has_room = height_of(&lines, area.width) + 2 <= area.height;
    if !has_room {
        lines.drain(..2);
    }
    let height = height_of(&lines, area.width);
    let top = area.height.saturating_sub(height + 2 * u16::from(has_room)).div_ceil(2);
    canvas
        .wrapped(Rect { y: area.y + top, ..area }.intersection(area), Text::from(lines).centered());
    canvas.on_click(table, Intent::Deal);
    draw_buttons(canvas, line_of(area, top + height + 1), state);
}

fn draw_buttons(canvas: &mut Canvas, area: Rect, state: &Table) {
    let theme = canvas.theme;
    let label = |&(intent, name): &(Intent, &str)| {
        let key = Span::styled(format!(" {} ", Keymap::Table.key(intent)), theme.chosen());
        (
            intent,
            Line::from(vec![
                key,
                " ".into(),
                Span::styled(state.dotted(intent, text!(name)), Style::new().bold()),
            ]),
        )
    };
    let labels: Vec<_> = BUTTONS.iter().map(label).collect();
    let width: u16 = labels.iter().map(|(_, label)| label.width() as u16 + BUTTON_GAP).sum();
    let mut x = area.x + (area.width + BUTTON_GAP).saturating_sub(width) / 2;
    for (intent, label) in labels {
        let button = Rect { x, width: label.width() as u16, ..area }.intersection(area);
        canvas.line(button, label);
        canvas.on_click(button, intent);
        x = button.right() + BUTTON_GAP;
    }
}
