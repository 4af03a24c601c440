//! Where each pile goes: as large as fits, left to right on every line.

use accordion_session::view::Board;
use ratatui::layout::{Rect, Size};

/// A card's width and height, and the gap after it. Largest first.
type Shape = (u16, u16, u16);

const CARDS: [Shape; 10] = [
    (15, 11, 1),
    (13, 9, 1),
    (11, 7, 1),
    (9, 5, 1),
    (7, 5, 1),
    (7, 4, 1),
    (7, 3, 1),
    (5, 4, 1),
    (5, 3, 1),
    (5, 3, 0),
];
/// For windows too small for borders.
const BARE_NAME: Shape = (3, 1, 1);
const SPACED_NAME: Shape = (3, 1, 2);
/// The width of a repeat, with the gap after it.
const REPEAT_WIDTH: u16 = 4;

/// A row that is being dealt soon grows to about this.
const ROOM_WHILE_DEALING: usize = 16;

/// The most piles that a row has had. Laying out for that many, and not for those that are left,
/// keeps the cards' size and the length of a line the same from move to move.
#[derive(Clone, Copy, Debug, Default)]
pub struct Room {
    pub piles: usize,
    /// Break the row after this many piles, even if more would fit.
    pub line_length: Option<usize>,
    /// Whether the row is only watched, so that it can do without the markers under its cards.
    pub is_watched: bool,
}

impl Room {
    pub fn of(board: &Board) -> Self {
        let piles = board.piles.len();
        Self { piles: piles.max(ROOM_WHILE_DEALING.min(piles + board.stock)), ..Self::default() }
    }

    pub fn hold(&mut self, board: &Board) {
        self.piles = self.piles.max(Self::of(board).piles);
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Grid {
    left: u16,
    top: u16,
    card: Size,
    pitch: Size,
    lines: u16,
    /// How many piles of the line above are repeated before each line.
    repeats: usize,
    pub columns: usize,
}

impl Grid {
    pub fn new(area: Rect, board: &Board, room: Room) -> Self {
        let reach = board.reach_left;
        // One line reads best. Failing that, borders matter more than repeats, and repeats more
        // than size.
        let cards = |repeats| CARDS.map(|shape| (shape, repeats, true));
        let names = [
            (SPACED_NAME, reach, true),
            (BARE_NAME, reach, true),
            (BARE_NAME, 0, true),
            (BARE_NAME, reach, false),
        ];
        let grid =
            |(shape, repeats, has_markers)| Self::of(area, room, shape, repeats, has_markers);
        let packed = room.is_watched.then_some((CARDS[CARDS.len() - 1], reach, false));
        let mut grids =
            cards(reach).into_iter().chain(packed).chain(cards(0)).chain(names).map(grid);
        let fits = |grid: &Self| grid.height() <= area.height && grid.columns > grid.repeats;
        let mut unbroken = cards(0).into_iter().map(grid).filter(|grid| grid.lines == 1);
        unbroken
            .find(fits)
            .or_else(|| grids.find(fits))
            .unwrap_or_else(|| grid((BARE_NAME, 0, false)))
    }

    fn of(area: Rect, room: Room, shape: Shape, repeats: usize, has_markers: bool) -> Self {
        let (width, height, gap) = shape;
        let pitch = Size::new(width + gap, height + u16::from(has_markers));
        let piles = room.piles.max(1);
        let columns_beside = |repeats: usize| {
            let free = (area.width + gap).saturating_sub(2 + REPEAT_WIDTH * repeats as u16);
            usize::from(free / pitch.width).min(room.line_length.unwrap_or(piles)).clamp(1, piles)
        };
        let repeats = if columns_beside(0) == piles { 0 } else { repeats };
        let (columns, margin) = (columns_beside(repeats), REPEAT_WIDTH * repeats as u16);
        let lines = piles.div_ceil(columns) as u16;
        let used = margin + columns as u16 * pitch.width - gap;
        Self {
            left: area.x + area.width.saturating_sub(used) / 2 + margin,
            top: area.y + (area.height + 1).saturating_sub(lines * pitch.height) / 2,
            card: Size { width, height },
            pitch,
            lines,
            repeats,
            columns,
        }
    }

    pub fn height(self) -> u16 {
        self.lines * self.pitch.height
    }

    pub fn has_borders(self) -> bool {
        self.card.height > 1
    }

    pub fn card(self, place: usize) -> Rect {
        let (line, column) = ((place / self.columns) as u16, (place % self.columns) as u16);
        let (x, y) = (self.left + column * self.pitch.width, self.top + line * self.pitch.height);
        Rect::new(x, y, self.card.width, self.card.height)
    }

    /// The line under a card, if there is room for one.
    pub fn marker(self, place: usize) -> Option<Rect> {
        let card = self.card(place);
        let marker = Rect { y: card.bottom(), height: 1, ..card };
        (self.pitch.height > card.height).then_some(marker)
    }

    /// The last piles of each line that another follows, and where each is named again.
    pub fn repeats(self, piles: usize) -> impl Iterator<Item = (usize, Rect)> {
        (self.columns..piles).step_by(self.columns).flat_map(move |first| {
            let card = self.card(first);
            (first - self.repeats..first).map(move |place| {
                let x = card.x - REPEAT_WIDTH * (first - place) as u16;
                (place, Rect::new(x, card.y + card.height / 2, REPEAT_WIDTH - 1, 1))
            })
        })
    }
}
