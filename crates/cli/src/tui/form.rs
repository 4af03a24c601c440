//! Rows of options, as on the new-game and options screens.

use std::ops::Range;

use accordion_session::text;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Span, Text};

use super::canvas::{Canvas, column, line_from};
use super::effect::Notice;
use super::intent::Intent;

const LEAST_LABEL_WIDTH: u16 = 16;
/// The lines kept for the focused row's explanation.
const ABOUT_HEIGHT: u16 = 3;

pub struct Field {
    pub label: String,
    /// Each option's name, and whether it is chosen.
    pub options: Vec<(String, bool)>,
    /// Whether each option is switched on or off by itself.
    pub is_multiple: bool,
    pub about: String,
}

/// The row that keys act on, and in a row of switches the option.
#[derive(Clone, Copy, Default)]
pub struct Focus {
    pub row: usize,
    option: usize,
}

impl Field {
    pub fn new(
        label: String,
        options: impl IntoIterator<Item = (String, bool)>,
        about: String,
    ) -> Self {
        Self { label, options: options.into_iter().collect(), is_multiple: false, about }
    }

    pub fn pair(label: String, [off, on]: [String; 2], is_on: bool, about: String) -> Self {
        Self::new(label, [(off, !is_on), (on, is_on)], about)
    }

    pub fn switch(label: String, is_on: bool, about: String) -> Self {
        Self::pair(label, [text!("form-off"), text!("form-on")], is_on, about)
    }

    fn chosen(&self) -> Option<usize> {
        self.options.iter().position(|(_, is_chosen)| *is_chosen)
    }

    fn width_of(&self, options: Range<usize>) -> usize {
        self.options[options].iter().map(|(name, _)| Span::raw(name).width() + 2).sum()
    }

    /// As many options as fit, a page at a time, with `current` among them.
    fn page(&self, current: usize, width: usize) -> Range<usize> {
        let mut page = 0..0;
        for option in 0..self.options.len() {
            if self.width_of(page.start..option + 1) > width && !page.is_empty() {
                if option > current {
                    break;
                }
                page.start = option;
            }
            page.end = option + 1;
        }
        page
    }
}

impl Focus {
    /// Moves the focus, and returns the option that is picked in the focused row, if any.
    pub fn update(&mut self, fields: &[Field], intent: Intent) -> Option<usize> {
        self.row = match intent {
            Intent::Up => (self.row + fields.len() - 1) % fields.len(),
            Intent::Down => (self.row + 1) % fields.len(),
            Intent::Item(row) | Intent::Choose { row, .. } | Intent::Cycle { row } => row,
            _ => self.row,
        };
        let field = &fields[self.row];
        let count = field.options.len();
        let current = if field.is_multiple { Some(self.option) } else { field.chosen() };
        let option = match intent {
            Intent::Choose { option, .. } => option,
            Intent::Toggle if field.is_multiple => self.option,
            Intent::Left => (current.unwrap_or(0) + count).checked_sub(1)?,
            Intent::Right | Intent::Toggle | Intent::Cycle { .. } => current.map_or(0, |it| it + 1),
            _ => return None,
        };
        let option = option.checked_rem(count)?;
        if field.is_multiple {
            self.option = option;
        }
        let is_picked =
            !field.is_multiple || matches!(intent, Intent::Choose { .. } | Intent::Toggle);
        is_picked.then_some(option)
    }
}

/// Draws the rows, and under them a refusal or the focused row's explanation. Returns the space
/// beside the last label, if that is in view.
pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    fields: &[Field],
    focus: Focus,
    notice: &Notice,
) -> Option<Rect> {
    let (theme, area) = (canvas.theme, column(area, 74));
    // In a narrow window the words under the form take another line.
    let about_height = ABOUT_HEIGHT + u16::from(area.width < 50);
    let rows = (fields.len() as u16).min(area.height - about_height);
    let spacing = if area.height >= 2 * rows + about_height - 1 { 2 } else { 1 };
    let spare = area.height.saturating_sub(spacing * rows + about_height);
    let top = area.y + spare.min(6).div_ceil(2);
    let first = (focus.row + 1).saturating_sub(rows.into());
    let widths = fields.iter().map(|field| Span::raw(&field.label).width() as u16 + 3);
    let indent = widths.fold(LEAST_LABEL_WIDTH, u16::max).min(area.width / 2 + 1);
    let mut last = None;
    for (line, (row, field)) in (0..rows).zip(fields.iter().enumerate().skip(first)) {
        let line = Rect { y: top + spacing * line, height: 1, ..area };
        let (pointer, style) =
            if row == focus.row { ("▸", theme.accent()) } else { (" ", Style::new()) };
        canvas.put(line.x, line.y, &format!("{pointer} {}", field.label), style);
        canvas.on_click(line, Intent::Item(row));
        let beside = Rect { x: line.x + indent, width: line.width - indent, ..line };
        draw_options(canvas, beside, field, row, focus);
        last = (row + 1 == fields.len()).then_some(beside);
    }
    let about = Rect { x: area.x + 2, y: top + spacing * rows, ..area }.intersection(area);
    if notice.is_refusal {
        canvas.wrapped(about, line_from(&notice.prose, theme.bad()));
    } else {
        canvas.wrapped(about, Text::styled(fields[focus.row].about.as_str(), theme.quiet()));
    }
    last
}

fn draw_options(canvas: &mut Canvas, area: Rect, field: &Field, row: usize, focus: Focus) {
    let (theme, width, all) = (canvas.theme, usize::from(area.width), 0..field.options.len());
    let current = if field.is_multiple { focus.option } else { field.chosen().unwrap_or(0) };
    let is_whole = field.width_of(all.clone()) <= width;
    let gap = u16::from(field.width_of(all.clone()) + all.len() <= width + 1);
    let mut x = area.x;
    for option in if is_whole { all } else { field.page(current, width - 2) } {
        let (name, is_chosen) = &field.options[option];
        let style = match is_chosen {
            _ if row == focus.row && option == current && (field.is_multiple || *is_chosen) => {
                theme.chosen()
            }
            true => theme.accent(),
            false => theme.quiet(),
        };
        let text = if *is_chosen { format!("[{name}]") } else { format!(" {name} ") };
        let button = canvas.put(x, area.y, &text, style);
        canvas.on_click(button, Intent::Choose { row, option });
        x = button.right() + gap;
    }
    if !is_whole {
        let more = canvas.put(area.right() - 2, area.y, " ▸", theme.accent());
        canvas.on_click(more, Intent::Cycle { row });
    }
}
