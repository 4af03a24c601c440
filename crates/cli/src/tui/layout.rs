//! Where each pile goes: as large as fits, left to right on every line.

use accordion_session::view::Board;
use ratatui::layout::{Rect, Size};

/// Largest first. The last is a bare name, for windows too small for borders.
const CARD_SIZES: [(u16, u16); 9] =
    [(15, 11), (13, 9), (11, 7), (9, 5), (7, 5), (7, 4), (7, 3), (5, 3), (3, 1)];

/// A row that is still being dealt swells and shrinks all the time. Leaving it room keeps the
/// cards from changing size with every other action.
const ROOM_WHILE_DEALING: usize = 16;

#[derive(Clone, Copy, Debug)]
pub struct Grid {
    left: u16,
    top: u16,
    card: Size,
    line_height: u16,
    pub columns: usize,
}

impl Grid {
    pub fn new(area: Rect, board: &Board) -> Self {
        let piles = board.piles.len();
        let room = piles
            .max(ROOM_WHILE_DEALING.min(piles + board.stock) * usize::from(board.stock > 0))
            .max(1);
        let columns_of =
            |width: u16| usize::from(area.width.saturating_sub(1) / (width + 1)).max(1);
        // A line under each card holds its marker.
        let fits = |&(width, height): &(u16, u16)| {
            room.div_ceil(columns_of(width)) * usize::from(height + 1) <= area.height.into()
        };
        let (width, height, line_height) = match CARD_SIZES.into_iter().find(fits) {
            Some((width, height)) => (width, height, height + 1),
            None => (3, 1, 1),
        };
        let columns = columns_of(width).min(room);
        let lines = room.div_ceil(columns) as u16;
        Self {
            left: area.x + (area.width + 1).saturating_sub(columns as u16 * (width + 1)) / 2,
            top: area.y + (area.height + 1).saturating_sub(lines * line_height) / 2,
            card: Size { width, height },
            line_height,
            columns,
        }
    }

    pub fn card(self, place: usize) -> Rect {
        let (line, column) = ((place / self.columns) as u16, (place % self.columns) as u16);
        let Size { width, height } = self.card;
        Rect::new(
            self.left + column * (width + 1),
            self.top + line * self.line_height,
            width,
            height,
        )
    }

    /// The line under a card, if there is room for one.
    pub fn marker(self, place: usize) -> Option<Rect> {
        let card = self.card(place);
        (self.line_height > card.height).then_some(Rect { y: card.bottom(), height: 1, ..card })
    }
}
