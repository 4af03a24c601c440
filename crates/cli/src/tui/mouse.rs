//! Turning the mouse's presses and movements into intents.

use std::time::{Duration, Instant};

use ratatui::crossterm::event::{MouseButton, MouseEvent, MouseEventKind};

use super::intent::Intent;
use super::keymap::Keymap;

/// The longest that desktops allow, by default, between the clicks of a double click.
const DOUBLE_CLICK: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Mouse {
    /// The pile on which the button went down, and whether the pointer has left it since.
    grabbed: Option<(usize, bool)>,
    /// The last press, for as long as the pointer stays there.
    last: Option<Press>,
}

#[derive(Clone, Copy)]
struct Press {
    event: MouseEvent,
    at: Instant,
    keymap: Keymap,
    hit: Option<Intent>,
}

impl Mouse {
    /// `hit` is what lies under the pointer.
    pub fn intent(
        &mut self,
        event: MouseEvent,
        hit: Option<Intent>,
        keymap: Keymap,
        now: Instant,
    ) -> Option<Intent> {
        self.last = self.last.filter(|last| {
            let is_near =
                last.event.row == event.row && last.event.column.abs_diff(event.column) <= 1;
            is_near && now < last.at + DOUBLE_CLICK
        });
        let pile = if let Some(Intent::Pile(place)) = hit { Some(place) } else { None };
        match event.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                self.grabbed = None;
                if self.falls_through(Press { event, at: now, keymap, hit }) {
                    return None;
                }
                self.grabbed = pile.map(|place| (place, false));
                hit.filter(|_| pile.is_none())
            }
            MouseEventKind::Drag(MouseButton::Left) => {
                let (from, _) = self.grabbed.filter(|&(from, _)| Some(from) != pile)?;
                self.grabbed = Some((from, true));
                Some(Intent::Lift(from))
            }
            MouseEventKind::Up(MouseButton::Left) => match (self.grabbed.take()?, pile?) {
                ((from, _), onto) if from != onto => Some(Intent::Drop { from, onto }),
                ((place, has_left), _) => (!has_left).then_some(Intent::Pile(place)),
            },
            MouseEventKind::Down(MouseButton::Right) => pile.map(Intent::MarkLike),
            MouseEventKind::ScrollUp => Some(Intent::Up),
            MouseEventKind::ScrollDown => Some(Intent::Down),
            _ => None,
        }
    }

    /// Forgets a grabbed pile, whose place now means another.
    pub fn let_go(&mut self) {
        self.grabbed = None;
    }

    /// Whether this is the second click of a double click, on something that the first put there.
    /// A button that is still the same may be clicked as fast as the player likes.
    fn falls_through(&mut self, press: Press) -> bool {
        let is_pile = matches!(press.hit, Some(Intent::Pile(_)));
        match &mut self.last {
            Some(_) if is_pile => return true,
            Some(last) if (last.keymap, last.hit) != (press.keymap, press.hit) => {
                // Someone who is clicking Deal over and over must not hit what replaces it.
                last.at = press.at;
                return true;
            }
            _ => {}
        }
        self.last = Some(press);
        false
    }
}
