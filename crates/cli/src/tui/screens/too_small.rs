//! What stands in for every screen while the window is too small.

use accordion_session::text;
use ratatui::layout::Rect;

use crate::tui::canvas::Canvas;
use crate::tui::intent::Intent;

/// The smallest window that shows all 52 piles and every form.
const WIDTH: u16 = 40;
const HEIGHT: u16 = 14;

pub fn applies(area: Rect) -> bool {
    area.width < WIDTH || area.height < HEIGHT
}

pub fn draw(canvas: &mut Canvas) {
    let lines = [
        text!("terminal-too-small"),
        text!("terminal-size-needed", width = WIDTH, height = HEIGHT),
        text!("terminal-quit", key = canvas.keymap.key(Intent::Quit)),
    ];
    canvas.wrapped(canvas.buffer.area, lines.join("\n"));
}
