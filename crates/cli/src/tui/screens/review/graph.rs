//! The review's graph.

use std::ops::RangeInclusive;

use accordion_session::text;
use accordion_session::view::{Review, Study};
use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::tui::canvas::{Canvas, line_of, take_lines, wrapped_height};
use crate::tui::intent::Intent;

/// The lines that it can use, for its caption, its bars, its markers and its key.
pub const HEIGHTS: RangeInclusive<u16> = 5..=8;

/// The fewest piles still reachable over the game, with a line of markers under it.
pub fn draw(canvas: &mut Canvas, mut area: Rect, study: &Study, review: &Review) {
    if !HEIGHTS.contains(&area.height) {
        return;
    }
    let (theme, points) = (canvas.theme, &review.reachable);
    let fewest = points.iter().map(|point| point.piles).min().unwrap_or(0);
    let most = points.iter().map(|point| point.piles).fold(fewest + 1, usize::max);
    let caption = Line::styled(review.caption.as_str(), theme.quiet());
    let caption_height = wrapped_height(&caption, area.width).min(area.height - 3);
    canvas.wrapped(take_lines(&mut area, caption_height), caption);
    let height = area.height - 2;
    let axis_width = Line::from(text!("piles", piles = most)).width().max(8) as u16 + 1;
    let mut label = |line: u16, text: String| {
        let axis = Rect { width: axis_width - 1, ..line_of(area, line) };
        canvas.line(axis, Line::styled(text, theme.quiet()).right_aligned());
    };
    if height > 1 {
        label(0, text!("piles", piles = most));
        label(height - 1, text!("piles", piles = fewest));
    } else {
        label(0, text!("graph-range", fewest = fewest, most = most));
    }

    let legend = [
        (study.on_reviewed, '▲', "graph-here"),
        (!review.mistakes.is_empty(), '!', "graph-mistake"),
        (review.left_method.is_some(), 'M', "graph-left-method"),
        (!review.unlucky.is_empty(), '~', "graph-unlucky"),
        (points.iter().any(|point| !point.proven), '?', "graph-unproven"),
    ];
    let legend: String = legend
        .iter()
        .filter(|entry| entry.0)
        .map(|&(_, sign, id)| format!("{sign} {}  ", text!(id)))
        .collect();
    canvas.line(
        line_of(area, height + 1),
        Line::styled(legend.trim_end(), theme.quiet()).right_aligned(),
    );

    let width = usize::from(area.width - axis_width);
    for offset in 0..width {
        let first = offset * points.len() / width;
        let steps = first..((offset + 1) * points.len() / width).max(first + 1);
        let (x, point) = (area.x + axis_width + offset as u16, points[steps.end - 1]);
        let is_here = study.on_reviewed && steps.contains(&study.step);
        let style = match point.won {
            _ if is_here => theme.accent(),
            true => theme.good(),
            false => theme.quiet(),
        };
        let eighths = 1 + (point.piles - fewest) * (usize::from(height) * 8 - 1) / (most - fewest);
        canvas.bar(Rect::new(x, area.y, 1, height), eighths as u32, style);

        let mistake =
            review.mistakes.iter().map(|mistake| mistake.step).find(|step| steps.contains(step));
        let departure = review.left_method.filter(|step| steps.contains(step));
        let (marker, style) = match mistake {
            _ if is_here => ("▲", theme.accent()),
            Some(_) => ("!", theme.bad()),
            None if departure.is_some() => ("M", theme.accent()),
            None if !point.proven => ("?", theme.quiet()),
            None if review.unlucky.iter().any(|step| steps.contains(step)) => ("~", theme.quiet()),
            None => ("─", theme.quiet()),
        };
        canvas.put(x, line_of(area, height).y, marker, style);
        canvas.on_click(
            Rect { x, width: 1, ..area },
            Intent::Item(mistake.or(departure).unwrap_or(first)),
        );
    }
}
