//! The month on the Daily screen.

use accordion_session::{DayView, text};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::tui::canvas::{Canvas, line_of, take_lines};
use crate::tui::intent::Intent;

/// The title, the days of the week, six weeks and the key.
pub const HEIGHT: u16 = 9;
const WEEK: usize = 7;
/// The room for a day's number, a dot for each puzzle, and two more marks.
const WIDE_CELL: u16 = 9;

pub fn draw(canvas: &mut Canvas, rest: &mut Rect, shown: &DayView) {
    let (theme, calendar) = (canvas.theme, &shown.calendar);
    let weeks = (calendar.blanks + calendar.days.len()).div_ceil(WEEK) as u16;
    let area = take_lines(rest, weeks + 3);
    let (middle, width) = (area.x + area.width / 2, area.width / WEEK as u16);
    canvas.line(line_of(area, 0), Line::styled(calendar.title.as_str(), theme.accent()).centered());
    let arrows = [
        (calendar.previous, middle - 14, " ◂ ", Intent::PageUp),
        (calendar.next, middle + 11, " ▸ ", Intent::PageDown),
    ];
    for (_, x, arrow, intent) in arrows.into_iter().filter(|(month, ..)| month.is_some()) {
        let button = canvas.put(x, area.y, arrow, theme.accent());
        canvas.on_click(button, intent);
    }
    let cell = |place: usize| Rect {
        x: area.x + (place % WEEK) as u16 * width,
        width,
        ..line_of(area, 1 + (place / WEEK) as u16)
    };
    for (place, name) in calendar.weekdays.iter().enumerate() {
        canvas.line(cell(place), Span::styled(format!(" {name}"), theme.quiet()));
    }
    let is_wide = width >= WIDE_CELL;
    for (index, day) in calendar.days.iter().enumerate() {
        let ([open, close], style) = match day {
            _ if day.date == shown.date => {
                (if is_wide { ['[', ']'] } else { ['▸'; 2] }, theme.chosen())
            }
            _ if day.is_today => ([' '; 2], theme.accent().underlined()),
            _ if day.is_future => ([' '; 2], theme.quiet().dim()),
            _ => ([' '; 2], Style::new()),
        };
        let mut number = format!("{open}{:>2}", day.number);
        number.extend(is_wide.then_some(close));
        let mut marks = "●".repeat(if is_wide { day.puzzles } else { day.puzzles.min(1) });
        marks.extend(day.piles.map(|_| '✓'));
        marks.extend((day.caught_up && is_wide).then_some('+'));
        let marks = Span::styled(marks, if day.caught_up { theme.quiet() } else { theme.good() });
        let cell = cell(WEEK + calendar.blanks + index);
        canvas.line(cell, vec![Span::styled(number, style), marks]);
        canvas.on_click(cell, Intent::Tab(index));
    }
    let key = text!("month-marks");
    let key = key.split_once('+').filter(|_| !is_wide).map_or(&*key, |(start, _)| start.trim_end());
    canvas.line(line_of(area, weeks + 2), Line::styled(key, theme.quiet()).centered());
}
