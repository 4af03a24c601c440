//! A tally's results as bars.

use accordion_session::{Tally, text};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Span;

use crate::tui::canvas::{Canvas, line_of};

const BAR_HEIGHT: u16 = 4;
/// The bars, with a line of words above and below.
pub const HEIGHT: u16 = BAR_HEIGHT + 2;

pub fn draw(canvas: &mut Canvas, area: Rect, tally: &Tally) {
    let [histogram, recent] =
        Layout::horizontal([Constraint::Fill(1), Constraint::Length(20)]).spacing(3).areas(area);
    draw_histogram(canvas, histogram, tally);
    draw_recent(canvas, recent, tally);
}

fn bar_style(canvas: &Canvas, tally: &Tally, piles: usize) -> Style {
    if piles <= tally.good_piles { canvas.theme.good() } else { canvas.theme.quiet() }
}

fn eighths(value: u32, most: u32) -> u32 {
    (value * 8 * u32::from(BAR_HEIGHT)).div_ceil(most.max(1))
}

fn draw_histogram(canvas: &mut Canvas, area: Rect, tally: &Tally) {
    // The last bar takes every result that there is no room to show apart.
    let bars = usize::from(area.width.saturating_sub(1) / 3).max(1);
    let games_of = |bar: usize| -> u32 {
        tally.histogram.iter().skip(bar).take(if bar + 1 == bars { usize::MAX } else { 1 }).sum()
    };
    let most = (0..bars).map(games_of).max().unwrap_or(0);
    let title = text!("scoreboard-histogram", most = most);
    canvas.line(line_of(area, 0), Span::styled(title, canvas.theme.quiet()));
    for bar in 0..bars {
        let (x, style) = (area.x + 3 * bar as u16, bar_style(canvas, tally, bar + 1));
        canvas.bar(Rect::new(x, area.y + 1, 2, BAR_HEIGHT), eighths(games_of(bar), most), style);
        let label = format!("{:>2}{}", bar + 1, if bar + 1 == bars { "+" } else { "" });
        canvas.put(x, area.y + HEIGHT - 1, &label, style);
    }
}

fn draw_recent(canvas: &mut Canvas, area: Rect, tally: &Tally) {
    let (Some(&last), Some(&most)) = (tally.recent.last(), tally.recent.iter().max()) else {
        return;
    };
    let quiet = canvas.theme.quiet();
    canvas.line(line_of(area, 0), Span::styled(text!("scoreboard-recent"), quiet));
    for (x, &piles) in (area.x..).zip(&tally.recent) {
        let (bar, style) =
            (Rect::new(x, area.y + 1, 1, BAR_HEIGHT), bar_style(canvas, tally, piles));
        canvas.bar(bar, eighths(piles as u32, most as u32), style);
    }
    let range = text!("scoreboard-recent-range", last = last, most = most);
    canvas.line(line_of(area, HEIGHT - 1), Span::styled(range, quiet));
}
