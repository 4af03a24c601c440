//! What can be worked out from the cards in view: where a move leads, and what is still to come.

use accordion_core::Action;
use accordion_session::view::{Preview, Target, Unseen};
use accordion_session::words::Prose;
use accordion_session::{say, text};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::tui::canvas::{Canvas, line_of};

pub const TALLY_HEIGHT: u16 = 2;
/// The most piles that a preview names.
const WINDOW: usize = 9;

/// The piles round the one that has moved, and the moves that it opens.
pub fn preview(target: &Target, preview: &Preview, is_one_of_several: bool) -> Prose {
    let (Action::Move(step), piles) = (target.action, &preview.board.piles) else {
        return Prose::default();
    };
    let landing = preview.board.place_of(step.mover).unwrap_or(0);
    let first =
        landing.saturating_sub(preview.board.reach_left).min(piles.len().saturating_sub(WINDOW));
    let end = (first + WINDOW).min(piles.len());
    let more = |is_so: bool| is_so.then(|| Prose::from("…"));
    let cards = piles[first..end].iter().map(|pile| Prose::from(pile.card));
    let row: Prose =
        more(first > 0).into_iter().chain(cards).chain(more(end < piles.len())).collect();
    let key = target.key.to_string();
    say!(
        "terminal-preview",
        keyed = is_one_of_several,
        key = key,
        row = row,
        cut = end < piles.len()
    )
    .then(&preview.prose)
}

/// Each suit and rank, over its count.
pub fn draw_tally(canvas: &mut Canvas, area: Rect, unseen: &Unseen) {
    let theme = canvas.theme;
    let suits = unseen
        .suits
        .iter()
        .map(|&(suit, count)| (format!("{:>2}", suit.symbol()), theme.repeat(suit), count));
    let ranks =
        unseen.ranks.iter().map(|&(rank, count)| (rank.label().to_owned(), theme.quiet(), count));
    let is_roomy = area.width >= 70;
    let label = if is_roomy { text!("terminal-to-come") } else { String::new() };
    let mut names = Line::from(Span::styled(label, theme.quiet()));
    let mut counts = Line::from(" ".repeat(names.width()));
    for (index, (name, style, count)) in suits.chain(ranks).enumerate() {
        let is_first_rank = index == unseen.suits.len();
        let width =
            if is_roomy { 3 + 2 * usize::from(is_first_rank) } else { name.chars().count() + 1 };
        names.push_span(Span::styled(format!("{name:>width$}"), style));
        counts.push_span(format!(
            "{:>width$}",
            if count == 0 { "·".to_owned() } else { count.to_string() }
        ));
    }
    canvas.line(line_of(area, 0), names.centered());
    canvas.line(line_of(area, 1), counts.centered());
}
