//! Drawing the row of piles, at rest or in flight.

use accordion_core::Action;
use accordion_session::view::{Board, LastCardState, MarkKind, Pile, Side, Target};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::arrow;
use super::canvas::Canvas;
use super::card::draw_face;
use super::glyphs::{self, LAST_CARD};
use super::intent::Intent;
use super::layout::Grid;
use super::motion::Flight;
use super::selection::inviting;
use super::theme::{Stress, Theme};

/// What to bring out in a row.
#[derive(Clone, Debug, Default)]
pub struct Emphasis {
    pub selected: Option<usize>,
    pub targets: Vec<usize>,
    /// The target that Enter would move onto, while the player is choosing.
    pub aimed: Option<usize>,
    /// The piles that a half-typed card may be.
    pub candidates: Vec<usize>,
    /// Whether the row is being played, not only watched.
    pub is_live: bool,
    /// Whether the player is left to spot which piles can move.
    pub hides_moves: bool,
}

impl Emphasis {
    /// What the board's own marks and arrows point at. A warning has its own sign.
    pub fn of(board: &Board) -> Self {
        let arrows = || {
            board
                .arrows
                .iter()
                .filter(|arrow| matches!(arrow.kind, MarkKind::Hint | MarkKind::Target))
        };
        let from = board.marked(MarkKind::Hint).or(arrows().next().map(|arrow| arrow.from));
        let targets = board.marks.iter().filter(|it| it.kind == MarkKind::Target).map(|it| it.card);
        let targets = targets.chain(arrows().map(|arrow| arrow.to));
        Self {
            selected: from.and_then(|card| board.place_of(card)),
            targets: targets.filter_map(|card| board.place_of(card)).collect(),
            ..Self::default()
        }
    }

    /// The key that moves the selected pile to `place`.
    fn key_to(&self, board: &Board, place: usize, theme: Theme) -> (String, Style) {
        let targets = self.selected.iter().flat_map(|&from| &board.piles[from].targets);
        let key = targets.filter(|target| target.place == place).map(|target| target.key);
        (key.collect(), if self.aimed == Some(place) { theme.chosen() } else { theme.good() })
    }

    fn shows_key(&self, board: &Board, place: usize) -> bool {
        let mut moves = self.selected.iter().flat_map(|&from| &board.piles[from].targets);
        self.is_live && self.targets.contains(&place) && moves.any(|it| it.place == place)
    }

    fn stress(&self, board: &Board, place: usize) -> Stress {
        if self.selected == Some(place) || self.candidates.contains(&place) {
            Stress::Selected
        } else if self.targets.contains(&place) {
            Stress::Target
        } else if inviting(board, place).next().is_some() && !self.hides_moves {
            Stress::Movable
        } else {
            Stress::Resting
        }
    }
}

pub fn draw(canvas: &mut Canvas, grid: Grid, board: &Board, emphasis: &Emphasis) {
    let theme = canvas.theme;
    arrow::draw_shafts(canvas, grid, board);
    draw_repeats(canvas, grid, board, emphasis);
    for (place, pile) in board.piles.iter().enumerate() {
        let stress = emphasis.stress(board, place);
        draw_face(canvas, grid.card(place), board, pile, stress);
        let Some(marker) = grid.marker(place) else { continue };
        let reaches = arrows(&pile.targets, marker.width.into());
        let (text, style) = match stress {
            Stress::Target if emphasis.shows_key(board, place) => {
                let (key, style) = emphasis.key_to(board, place, theme);
                (if marker.width < 5 { format!("▲{key}") } else { format!(" ▲ {key} ") }, style)
            }
            Stress::Target
                if board.arrows.iter().any(|it| [it.from, it.to].contains(&pile.card)) =>
            {
                continue;
            }
            Stress::Target => ("▲".to_owned(), theme.good()),
            Stress::Selected
                if emphasis.is_live && !emphasis.hides_moves && !reaches.is_empty() =>
            {
                (reaches, theme.chosen())
            }
            Stress::Movable if emphasis.is_live => (reaches, theme.accent()),
            Stress::Resting if emphasis.is_live && !emphasis.hides_moves => {
                (reaches, theme.quiet())
            }
            _ => continue,
        };
        canvas.line(marker, Line::from(Span::styled(text, style)).centered());
    }
    // A target's key has a head already.
    arrow::draw_heads(canvas, grid, board, |place| emphasis.shows_key(board, place));
}

/// Names the last piles of each line again before the next, so that a move across the break can
/// be seen like any other.
fn draw_repeats(canvas: &mut Canvas, grid: Grid, board: &Board, emphasis: &Emphasis) {
    let theme = canvas.theme;
    for (place, area) in grid.repeats(board.piles.len()) {
        let pile = &board.piles[place];
        let is_across = |from: usize| from / grid.columns > place / grid.columns;
        let is_target =
            emphasis.targets.contains(&place) && emphasis.selected.is_some_and(is_across);
        let style = if is_target { theme.good().reversed() } else { theme.repeat(pile.suit) };
        canvas.put(area.x, area.y, &format!("{:>3}", format!("{:#}", pile.card)), style);
        if is_target && grid.marker(place).is_some() {
            let (key, style) = emphasis.key_to(board, place, theme);
            let key = if emphasis.is_live { key.as_str() } else { "" };
            canvas.put(area.x + 1, area.y + 1, &format!("▲{key}"), style);
        }
    }
}

/// How far a pile can move to each side, as fully as `width` allows: `◂1◂3·2▸`, `◂13·2▸`,
/// `◂◂·2▸` or `◂·▸`.
fn arrows(targets: &[Target], width: usize) -> String {
    let spelled = |brevity: usize| {
        let side = |(side, arrow): (Side, &str)| {
            let pointing = |text: &str| match side {
                Side::Left => format!("{arrow}{text}"),
                _ => format!("{text}{arrow}"),
            };
            let targets = targets.iter().filter(|target| target.side == side);
            let distances: Vec<_> = targets.map(|target| target.distance.to_string()).collect();
            Some(match (brevity, distances.len()) {
                (_, 0) => return None,
                (0, _) => distances.iter().map(|distance| pointing(distance)).collect(),
                (1, _) | (2, 1) => pointing(&distances.concat()),
                (2, _) => pointing(arrow),
                _ => pointing(""),
            })
        };
        let sides = [(Side::Left, "◂"), (Side::Right, "▸")].into_iter().filter_map(side);
        sides.collect::<Vec<String>>().join("·")
    };
    (0..4).map(spelled).find(|text| text.chars().count() <= width).unwrap_or_default()
}

/// The card that must end on top, for the title bar, where it is always in view.
pub fn last_card(board: &Board, theme: Theme) -> Vec<Span<'static>> {
    let Some(last) = &board.last_card else { return Vec::new() };
    let name = format!("{LAST_CARD} {:#}", last.card);
    let style = match last.state {
        LastCardState::Buried => theme.bad().crossed_out(),
        _ => theme.last_card(),
    };
    vec![Span::styled(name, style), Span::styled(" · ", theme.quiet())]
}

/// What the signs on the cards mean, apart from those that the words under the table explain.
pub fn key_to_marks(board: &Board, theme: Theme) -> Line<'static> {
    let mut line = Line::default();
    for (index, mark) in board.marks.iter().enumerate() {
        let is_first = board.marks[..index].iter().all(|earlier| earlier.words != mark.words);
        let is_plain =
            !matches!(mark.kind, MarkKind::Sweeper | MarkKind::Behind | MarkKind::Warning);
        if is_first && !is_plain {
            let sign = if mark.label.is_empty() { glyphs::of_mark(mark.kind) } else { &mark.label };
            // The ink of a card behind is made for a card, and is lost on the felt.
            let style =
                if mark.kind == MarkKind::Behind { theme.accent() } else { theme.mark(mark.kind) };
            let sign = Span::styled(sign.to_owned(), style);
            let name = Span::styled(format!(" {}", mark.words), theme.quiet());
            line.extend((line.width() > 0).then(|| "  ".into()).into_iter().chain([sign, name]));
        }
    }
    line
}

/// Lets the piles be clicked.
pub fn listen(canvas: &mut Canvas, grid: Grid, board: &Board) {
    for (place, repeat) in grid.repeats(board.piles.len()) {
        canvas.on_click(repeat, Intent::Pile(place));
    }
    for place in 0..board.piles.len() {
        let card = grid.card(place);
        canvas.on_click(
            grid.marker(place).map_or(card, |marker| card.union(marker)),
            Intent::Pile(place),
        );
    }
}

pub fn draw_flight(canvas: &mut Canvas, grid: Grid, stock: Rect, flight: &Flight) {
    let (before, after) = (flight.before, &flight.step.board);
    let Some(progress) = flight.progress else {
        let mut pointing = Emphasis { hides_moves: true, ..Emphasis::default() };
        if let Action::Move(step) = flight.step.action {
            pointing.selected = before.place_of(step.mover);
            pointing.targets.extend(before.place_of(step.covered));
        }
        return draw(canvas, grid, before, &pointing);
    };
    draw_repeats(canvas, grid, after, &Emphasis::default());
    let (flier, covered) = match flight.step.action {
        Action::Deal => (after.piles.len().checked_sub(1), None),
        Action::Move(step) => (after.place_of(step.mover), before.place_of(step.covered)),
    };
    let mut draw = |area, pile: &Pile, stress| draw_face(canvas, area, after, pile, stress);
    // After a move to the right, the covered pile closes up with the rest.
    if let (Some(place), Some(landing)) = (covered, flier) {
        let (from, to) = (grid.card(place), grid.card(landing));
        let at = if from.y == to.y { between(from, to, progress) } else { to };
        draw(at, &before.piles[place], Stress::Resting);
    }
    let resting = (0..after.piles.len()).filter(|&place| Some(place) != flier);
    for place in resting.chain(flier) {
        let (pile, to) = (&after.piles[place], grid.card(place));
        let from = before.place_of(pile.card).map_or(stock, |place| grid.card(place));
        if Some(place) == flier {
            draw(between(from, to, progress), pile, Stress::Movable);
        } else if from.y == to.y {
            draw(between(from, to, progress), pile, Stress::Resting);
        } else {
            // A pile that changes line would otherwise sweep across all the others.
            draw(to, pile, Stress::Resting);
        }
    }
}

fn between(from: Rect, to: Rect, progress: f32) -> Rect {
    let mix = |from: u16, to: u16| {
        (f32::from(from) + (f32::from(to) - f32::from(from)) * progress).round() as u16
    };
    Rect { x: mix(from.x, to.x), y: mix(from.y, to.y), ..to }
}
