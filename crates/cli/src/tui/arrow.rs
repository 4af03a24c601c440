//! The board's arrows, on the lines under the cards: `▲────╯`, or `✗────╯` for a warning.

use accordion_session::view::{Arrow, Board, MarkKind};
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::canvas::Canvas;
use super::glyphs;
use super::layout::Grid;

fn style(canvas: &Canvas, arrow: &Arrow) -> Style {
    if arrow.kind == MarkKind::Warning { canvas.theme.bad() } else { canvas.theme.good() }
}

/// Each arrow, with the places that it leaves and points at.
fn placed(board: &Board) -> impl Iterator<Item = (&Arrow, usize, usize)> {
    board
        .arrows
        .iter()
        .filter_map(|it| Some((it, board.place_of(it.from)?, board.place_of(it.to)?)))
}

/// An arrow ends beside the middle of a marker, so that one may arrive where another leaves.
fn end(marker: Rect, faces_right: bool) -> u16 {
    let middle = marker.x + marker.width / 2;
    if faces_right { middle + 2 } else { middle.saturating_sub(2) }
}

/// An arrow runs on from line to line, as the row does.
pub fn draw_shafts(canvas: &mut Canvas, grid: Grid, board: &Board) {
    for (arrow, from, to) in placed(board) {
        let (first, last, style) = (from.min(to), from.max(to), style(canvas, arrow));
        for place in first..=last {
            let Some(marker) = grid.marker(place) else { continue };
            let left = if place == first { end(marker, true) } else { marker.x.saturating_sub(1) };
            let right = if place == last { end(marker, false) + 1 } else { marker.right() };
            canvas.put(left, marker.y, &"─".repeat(right.saturating_sub(left).into()), style);
        }
        if let Some(marker) = grid.marker(from) {
            canvas.put(end(marker, from < to), marker.y, if from < to { "╰" } else { "╯" }, style);
        }
    }
}

pub fn draw_heads(
    canvas: &mut Canvas,
    grid: Grid,
    board: &Board,
    has_head: impl Fn(usize) -> bool,
) {
    for (arrow, from, to) in placed(board) {
        let head = match arrow.kind {
            MarkKind::Warning => glyphs::of_mark(arrow.kind),
            _ if has_head(to) => continue,
            _ => "▲",
        };
        if let Some(marker) = grid.marker(to) {
            canvas.put(end(marker, to < from), marker.y, head, style(canvas, arrow));
        }
    }
}
