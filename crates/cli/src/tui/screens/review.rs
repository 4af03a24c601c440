//! Stepping through a game, with its review.

use accordion_session::view::{Review, Study};
use accordion_session::{Command, text};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::tui::board::{self, Emphasis};
use crate::tui::canvas::{Canvas, column, line_from, line_of, wrapped_height};
use crate::tui::effect::{Effect, Notice};
use crate::tui::intent::Intent;
use crate::tui::theme::Theme;

const AXIS_WIDTH: u16 = 9;

fn buttons(study: &Study) -> Vec<Intent> {
    let buttons = [
        (true, Intent::Back),
        (true, Intent::Right),
        (mistakes(study).next().is_some(), Intent::Next),
        (true, Intent::PlayOn),
        (study.review.is_some() && !study.on_best_line, Intent::BestLine),
        (study.on_best_line, Intent::OwnLine),
        (study.can_reveal, Intent::Reveal),
    ];
    buttons.into_iter().filter_map(|(is_shown, intent)| is_shown.then_some(intent)).collect()
}

/// The steps at which mistakes were made.
fn mistakes(study: &Study) -> impl Iterator<Item = usize> {
    study.review.iter().flat_map(|review| &review.mistakes).map(|mistake| mistake.step)
}

pub fn draw(canvas: &mut Canvas, study: &Study, notice: &Notice) {
    let theme = canvas.theme;
    let place =
        text!("graph-place", best = study.on_best_line, step = study.step, steps = study.steps);
    let status = board::last_card(&study.board, theme).into_iter().chain([place.into()]).collect();
    let body = canvas.frame(&study.title, status, &buttons(study), 1);
    // A long row needs the height more than the graph does.
    let has_long_row = study.board.piles.len() > 39 || body.height < 22;
    let graph_height = if body.height < 16 || study.review.is_none() && !study.reviewing {
        0
    } else if has_long_row {
        3
    } else {
        5
    };
    let text = caption(study, notice, theme);
    let text_height: u16 =
        text.iter().map(|line| wrapped_height(line, column(body, 110).width)).sum();
    let heights = [
        Constraint::Length(if has_long_row { 1 } else { 2 }),
        Constraint::Fill(1),
        Constraint::Length(text_height.clamp(2, 5)),
        Constraint::Length(graph_height),
    ];
    let [summary, table, caption, graph] = Layout::vertical(heights).areas(body);

    board::draw(canvas, table, &study.board, &Emphasis::pointing(&study.board, study.pointer));
    canvas.on_click(table, Intent::Right);
    canvas.wrapped(column(caption, 110), text);
    if let Some(review) = &study.review {
        canvas.wrapped(column(summary, 110), Span::styled(review.summary.as_str(), theme.accent()));
        draw_graph(canvas, column(graph, 113), study, review);
    } else if study.reviewing {
        canvas.line(column(summary, 110), Span::styled(text!("graph-waiting"), theme.quiet()));
    }
}

fn caption<'a>(study: &'a Study, notice: &Notice, theme: Theme) -> Vec<Line<'a>> {
    let is_mistake = !study.on_best_line && mistakes(study).any(|step| step == study.step);
    let said = match notice.is_refusal {
        true => line_from(&notice.prose, theme.bad()),
        false => line_from(&study.prose, if is_mistake { theme.accent() } else { Style::new() }),
    };
    let warning = study.retry_note.as_deref().map(|note| Line::styled(note, theme.quiet()));
    [said].into_iter().chain(warning).collect()
}

/// The fewest piles still reachable over the game, with a line of markers under it.
fn draw_graph(canvas: &mut Canvas, area: Rect, study: &Study, review: &Review) {
    if area.height == 0 {
        return;
    }
    let (theme, points) = (canvas.theme, &review.reachable);
    let fewest = points.iter().map(|point| point.piles).min().unwrap_or(0);
    let most = points.iter().map(|point| point.piles).fold(fewest + 1, usize::max);
    let height = area.height - 1;
    let mut label = |line: u16, text: String| {
        let axis = Rect { width: AXIS_WIDTH - 1, ..line_of(area, line) };
        canvas.line(axis, Line::styled(text, theme.quiet()).right_aligned());
    };
    label(0, text!("piles", piles = most));
    label(height - 1, text!("piles", piles = fewest));
    label(height, text!("graph-axis"));

    // The graph only rises, so its top left corner is free for a legend.
    let legend = [
        (!review.mistakes.is_empty(), '!', "graph-mistake"),
        (!review.unlucky.is_empty(), '~', "graph-unlucky"),
        (points.iter().any(|point| !point.proven), '?', "graph-unproven"),
    ];
    let legend: String = legend
        .iter()
        .filter(|entry| entry.0)
        .map(|&(_, sign, id)| format!("{sign} {}  ", text!(id)))
        .collect();
    canvas.put(area.x + AXIS_WIDTH + 1, area.y, &legend, theme.quiet());

    let width = usize::from(area.width - AXIS_WIDTH);
    for offset in 0..width {
        let first = offset * points.len() / width;
        let steps = first..((offset + 1) * points.len() / width).max(first + 1);
        let (x, point) = (area.x + AXIS_WIDTH + offset as u16, points[steps.end - 1]);
        let is_here = !study.on_best_line && steps.contains(&study.step);
        let style = match point.won {
            _ if is_here => theme.accent(),
            true => theme.good(),
            false => theme.quiet(),
        };
        let eighths = 1 + (point.piles - fewest) * (usize::from(height) * 8 - 1) / (most - fewest);
        canvas.bar(Rect::new(x, area.y, 1, height), eighths as u32, style);

        let mistake =
            review.mistakes.iter().map(|mistake| mistake.step).find(|step| steps.contains(step));
        let (marker, style) = match mistake {
            _ if is_here => ("▲", theme.accent()),
            Some(_) => ("!", theme.bad()),
            None if !point.proven => ("?", theme.quiet()),
            None if review.unlucky.iter().any(|step| steps.contains(step)) => ("~", theme.quiet()),
            None => ("─", theme.quiet()),
        };
        canvas.put(x, line_of(area, height).y, marker, style);
        canvas.on_click(Rect { x, width: 1, ..area }, Intent::Item(mistake.unwrap_or(first)));
    }
}

pub fn update(study: &Study, intent: Intent) -> Vec<Effect> {
    let step = study.step;
    let played_step = match intent {
        Intent::Item(step) => Some(step),
        Intent::Next => mistakes(study).min_by_key(|&at| (at <= step, at)),
        Intent::Previous => mistakes(study).max_by_key(|&at| (at < step, at)),
        _ => None,
    };
    if let Some(step) = played_step {
        return [Command::StudyBestLine(false), Command::StudyStep(step)].map(Effect::Send).into();
    }
    vec![Effect::Send(match intent {
        Intent::Right | Intent::Down => Command::StudyStep(step + 1),
        Intent::Left | Intent::Up => Command::StudyStep(step.saturating_sub(1)),
        Intent::PageDown => Command::StudyStep(step + 10),
        Intent::PageUp => Command::StudyStep(step.saturating_sub(10)),
        Intent::First => Command::StudyStep(0),
        Intent::Last => Command::StudyStep(usize::MAX),
        Intent::Reveal => Command::StudyReveal,
        Intent::BestLine | Intent::OwnLine => Command::StudyBestLine(!study.on_best_line),
        Intent::PlayOn => return vec![Effect::Send(Command::StudyRetry), Effect::Close],
        Intent::Back => Command::StudyClose,
        _ => return Vec::new(),
    })]
}
