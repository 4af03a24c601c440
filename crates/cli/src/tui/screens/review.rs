//! Stepping through a game, with its review.

use accordion_session::Command;
use accordion_session::view::{Review, Study};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};

use crate::tui::board::{self, Emphasis};
use crate::tui::canvas::{Canvas, column, line_of};
use crate::tui::effect::{Effect, Notice};
use crate::tui::intent::Intent;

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
    let line = if study.on_best_line { "best line" } else { "your line" };
    let status = Line::from(format!("{line} · {} of {}", study.step, study.steps));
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
    let heights = [
        Constraint::Length(if has_long_row { 1 } else { 2 }),
        Constraint::Fill(1),
        Constraint::Length(2),
        Constraint::Length(graph_height),
    ];
    let [summary, table, caption, graph] = Layout::vertical(heights).areas(body);

    board::draw(canvas, table, &study.board, &Emphasis::pointing(&study.board, study.pointer));
    canvas.on_click(table, Intent::Right);
    let is_mistake = !study.on_best_line && mistakes(study).any(|step| step == study.step);
    let text = match notice.is_refusal {
        true => Text::styled(notice.text.as_str(), theme.bad()),
        false => Text::styled(
            study.caption.as_str(),
            if is_mistake { theme.accent() } else { Style::new() },
        ),
    };
    canvas.wrapped(column(caption, 110), text);
    if let Some(review) = &study.review {
        canvas.wrapped(column(summary, 110), Span::styled(review.summary.as_str(), theme.accent()));
        draw_graph(canvas, column(graph, 113), study, review);
    } else if study.reviewing {
        canvas.line(column(summary, 110), Span::styled("Reviewing…", theme.quiet()));
    }
}

/// The fewest piles still reachable over the game, with a line of markers under it.
fn draw_graph(canvas: &mut Canvas, area: Rect, study: &Study, review: &Review) {
    if area.height == 0 {
        return;
    }
    let (theme, points) = (canvas.theme, &review.reachable);
    let most = points.iter().map(|point| point.piles).max().unwrap_or(1).max(2);
    let height = area.height - 1;
    canvas.put(area.x, area.y, &format!("{most:>2} piles"), theme.quiet());
    canvas.put(area.x, area.y + height, "in reach", theme.quiet());
    canvas.put(area.x, area.y + height - 1, " 1 pile", theme.quiet());

    // The graph only rises, so its top left corner is free for a legend.
    let legend = [
        (!review.mistakes.is_empty(), "! mistake  "),
        (!review.unlucky.is_empty(), "~ unlucky  "),
        (points.iter().any(|point| !point.proven), "? unproven"),
    ];
    let legend: String = legend.iter().filter(|entry| entry.0).map(|entry| entry.1).collect();
    canvas.put(area.x + AXIS_WIDTH + 1, area.y, &legend, theme.quiet());

    let width = usize::from(area.width - AXIS_WIDTH);
    for offset in 0..width {
        let first = offset * points.len() / width;
        let steps = first..((offset + 1) * points.len() / width).max(first + 1);
        let (x, point) = (area.x + AXIS_WIDTH + offset as u16, points[steps.end - 1]);
        let is_here = !study.on_best_line && steps.contains(&study.step);
        let style = match point.piles {
            _ if is_here => theme.accent(),
            1 => theme.good(),
            _ => theme.quiet(),
        };
        let eighths = 1 + (point.piles - 1) * (usize::from(height) * 8 - 1) / (most - 1);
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
