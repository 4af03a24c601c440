//! What stands in for every screen while the window is too small.

use ratatui::layout::Rect;

use crate::tui::canvas::Canvas;

/// The smallest window that shows all 52 piles and every form.
const WIDTH: u16 = 40;
const HEIGHT: u16 = 14;

pub fn applies(area: Rect) -> bool {
    area.width < WIDTH || area.height < HEIGHT
}

pub fn draw(canvas: &mut Canvas) {
    canvas.wrapped(canvas.buffer.area, format!("Too small.\nNeed {WIDTH}x{HEIGHT}\nq quits"));
}
