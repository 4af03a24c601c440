//! The habits, with the picture of one of them.

use accordion_session::view::MarkKind;
use accordion_session::{Habits, text};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::tui::board::{self, Emphasis};
use crate::tui::canvas::{Canvas, height_of, line_from, take_lines};
use crate::tui::glyphs;
use crate::tui::intent::Intent;
use crate::tui::layout::{Grid, Room};

/// The smallest cards, their arrows and the key.
const PICTURE_HEIGHT: u16 = 5;

/// A window with no room for the list shows only the chosen habit.
pub fn draw(canvas: &mut Canvas, mut rest: Rect, habits: &Habits, chosen: usize) {
    let (theme, Some(step)) = (canvas.theme, habits.steps.get(chosen)) else { return };
    let line = |index: usize| {
        let (pointer, style) =
            if index == chosen { ("▸", theme.accent()) } else { ("·", Style::new()) };
        let mut line = line_from(&habits.steps[index].prose, style);
        line.spans.insert(0, Span::styled(format!("{pointer} {}. ", index + 1), style));
        line
    };
    let all: Vec<_> = (0..habits.steps.len()).map(line).collect();
    let about = Line::styled(habits.about.as_str(), theme.quiet());
    let fits = |lines: &[Line]| {
        height_of(lines, rest.width) + height_of([&about], rest.width) + PICTURE_HEIGHT
            <= rest.height
    };
    let listed = if fits(&all) { 0..all.len() } else { chosen..chosen + 1 };
    if fits(&all[listed.clone()]) {
        canvas.flow(&mut rest, about);
    }
    for index in listed {
        let area = canvas.flow(&mut rest, all[index].clone());
        canvas.on_click(area, Intent::Item(index));
    }

    let (board, height) = (&step.board, rest.height.saturating_sub(1).min(7));
    let table = take_lines(&mut rest, height);
    let emphasis = Emphasis { hides_moves: true, ..Emphasis::default() };
    board::draw(canvas, Grid::new(table, board, Room::of(board)), board, &emphasis);
    canvas.on_click(table, Intent::Down);
    let answers = text!("terminal-yes-no", yes = "▲", no = glyphs::of_mark(MarkKind::Warning));
    let mut key = Line::from(Span::styled(answers + "   ", theme.quiet()));
    let marks = board::key_to_marks(board, theme);
    if key.width() + marks.width() <= rest.width.into() {
        key.extend(marks);
    }
    canvas.line(take_lines(&mut rest, 1), key.centered());
}
