//! The buttons along the bottom of a screen.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use super::intent::{Intent, Page};
use super::keymap::Legend;

const GAP: u16 = 2;

/// The order in which buttons are left out, when the window or the language has no room for all.
const EXPENDABLE: &[Intent] = &[
    Intent::Restart,
    Intent::Mark,
    Intent::Redo,
    Intent::Verdict,
    Intent::CopyLink,
    Intent::Autoplay,
    Intent::PageUp,
    Intent::PlayOn,
    Intent::BestLine,
    Intent::OwnLine,
    Intent::LeftMethod,
    Intent::Reveal,
    Intent::Open(Page::Statistics),
    Intent::Open(Page::Options),
    Intent::Guard,
    Intent::Plan,
    Intent::TypeCards,
    Intent::StuckLeft,
    Intent::SavePicture,
    Intent::CopyResult,
    Intent::QuickPlay,
    Intent::Open(Page::NewGame),
    Intent::Right,
    Intent::Hint,
    Intent::Undo,
    Intent::Open(Page::Daily),
    Intent::NextGame,
    Intent::Learn,
];

/// Where each button goes. The last may fall below `area`.
fn places(buttons: &[(Intent, Line)], area: Rect) -> Vec<Rect> {
    let (mut x, mut y) = (area.x, area.y);
    let place = |(_, button): &(Intent, Line)| {
        let width = button.width() as u16;
        if x + width > area.right() && x > area.x {
            (x, y) = (area.x, y + 1);
        }
        x += width + GAP;
        Rect::new(x - width - GAP, y, width, 1)
    };
    buttons.iter().map(place).collect()
}

pub fn draw(canvas: &mut Canvas, area: Rect, buttons: Vec<(Intent, Legend)>) {
    let accent = canvas.theme.accent();
    let button = |(intent, Legend { keys, text })| {
        (intent, Line::from(vec![Span::styled(keys, accent), " ".into(), text.into()]))
    };
    let mut buttons: Vec<_> = buttons.into_iter().map(button).collect();
    for expendable in EXPENDABLE {
        if places(&buttons, area).last().is_some_and(|last| last.y >= area.bottom()) {
            buttons.retain(|(intent, _)| intent != expendable);
        }
    }
    for (place, (intent, button)) in places(&buttons, area).into_iter().zip(buttons) {
        canvas.line(place.intersection(area), button);
        canvas.on_click(place.intersection(area), intent);
    }
}
