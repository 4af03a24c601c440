//! Rows of options, as on the new-game and settings screens.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::canvas::{Canvas, column};
use super::intent::Intent;

const LABEL_WIDTH: u16 = 16;
pub const OFF_ON: &[&str] = &["Off", "On"];

pub struct Field {
    pub label: &'static str,
    pub options: Vec<&'static str>,
    pub chosen: usize,
    pub about: String,
}

impl Field {
    pub fn new(
        label: &'static str,
        options: &[&'static str],
        chosen: impl Into<usize>,
        about: &str,
    ) -> Self {
        Self { label, options: options.to_vec(), chosen: chosen.into(), about: about.to_owned() }
    }
}

/// Moves the focus, and returns the option that is picked in the focused row, if any.
pub fn update(fields: &[Field], focus: &mut usize, intent: Intent) -> Option<usize> {
    *focus = match intent {
        Intent::Up => (*focus + fields.len() - 1) % fields.len(),
        Intent::Down => (*focus + 1) % fields.len(),
        Intent::Item(row) | Intent::Choose { row, .. } | Intent::Cycle { row } => row,
        _ => *focus,
    };
    let Field { options, chosen, .. } = &fields[*focus];
    match intent {
        Intent::Left => (chosen + options.len()).checked_sub(1)?.checked_rem(options.len()),
        Intent::Right | Intent::Cycle { .. } => (chosen + 1).checked_rem(options.len()),
        Intent::Choose { option, .. } => Some(option),
        _ => None,
    }
}

/// Draws the rows and the focused one's explanation. Returns the space beside the last label.
pub fn draw(canvas: &mut Canvas, area: Rect, fields: &[Field], focus: usize) -> Rect {
    let (theme, area) = (canvas.theme, column(area, 70));
    let rows = fields.len() as u16;
    let spacing = if area.height >= 2 * rows + 3 { 2 } else { 1 };
    let top = area.y + area.height.saturating_sub(spacing * rows + 3).min(8).div_ceil(2);
    let mut beside = Rect::default();
    for (row, field) in fields.iter().enumerate() {
        let y = top + spacing * row as u16;
        let (pointer, style) =
            if row == focus { ("▸", theme.accent()) } else { (" ", Style::new()) };
        canvas.put(area.x, y, &format!("{pointer} {}", field.label), style);
        canvas.on_click(Rect { y, height: 1, ..area }, Intent::Item(row));
        let mut x = area.x + LABEL_WIDTH;
        beside = Rect::new(x, y, area.width.saturating_sub(LABEL_WIDTH), 1);
        // A narrow window shows the chosen option, and an arrow to the next.
        let needed: usize = field.options.iter().map(|option| option.len() + 3).sum();
        let mut shown: Vec<_> = field.options.iter().copied().enumerate().collect();
        let is_narrow = needed > usize::from(beside.width) + 1;
        if is_narrow {
            shown = vec![shown[field.chosen], ((field.chosen + 1) % shown.len(), "more ▸")];
        }
        for (index, option) in shown {
            let (text, style) = if index == field.chosen {
                (format!("[{option}]"), if row == focus { theme.chosen() } else { theme.accent() })
            } else {
                (format!(" {option} "), theme.quiet())
            };
            let button = canvas.put(x, y, &text, style);
            let choice = Intent::Choose { row, option: index };
            canvas.on_click(button, if is_narrow { Intent::Cycle { row } } else { choice });
            x = button.right() + 1;
        }
    }
    let about = Rect { x: area.x + 2, y: top + spacing * rows, ..area }.intersection(area);
    canvas.wrapped(about, ratatui::text::Text::styled(fields[focus].about.as_str(), theme.quiet()));
    beside
}
