//! Stepping through a game, with its review.

use accordion_session::Command;
use accordion_session::view::{Review, Study};
use ratatui::crossterm::event::KeyCode::{self, Char};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};

use super::Screen;
use crate::tui::app::App;
use crate::tui::board::{self, Emphasis};
use crate::tui::canvas::{Canvas, Hit, Key, column, line_of};

const AXIS_WIDTH: u16 = 9;

fn keys(study: &Study) -> Vec<Key> {
    let has_mistakes = study.review.as_ref().is_some_and(|review| !review.mistakes.is_empty());
    let keys = [
        (true, (KeyCode::Esc, "back")),
        (true, (KeyCode::Right, "step")),
        (has_mistakes, (Char('n'), "next mistake")),
        (true, (Char('t'), "try from here")),
        (
            study.review.is_some(),
            (Char('b'), if study.on_best_line { "your line" } else { "best line" }),
        ),
        (study.can_reveal, (Char('a'), "answer")),
    ];
    keys.into_iter().filter(|key| key.0).map(|key| key.1).collect()
}

pub fn draw(canvas: &mut Canvas, app: &App, study: &Study) {
    let theme = canvas.theme;
    let line = if study.on_best_line { "best line" } else { "your line" };
    let status = Line::from(format!("{line} · {} of {}", study.step, study.steps));
    let body = canvas.frame(&study.title, status, &keys(study), 1);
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
    canvas.on_click(table, Hit::Key(KeyCode::Right));
    let is_mistake = !study.on_best_line
        && study
            .review
            .iter()
            .flat_map(|review| &review.mistakes)
            .any(|mistake| mistake.step == study.step);
    let text = match app.notice.is_refusal {
        true => Text::styled(app.notice.text.as_str(), theme.bad()),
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
        canvas.on_click(Rect { x, width: 1, ..area }, Hit::Item(mistake.unwrap_or(first)));
    }
}

pub fn act(app: &mut App, hit: Hit) {
    let Some(study) = &app.view.study else { return };
    let (step, on_best_line) = (study.step, study.on_best_line);
    let mistakes: Vec<_> = study
        .review
        .iter()
        .flat_map(|review| &review.mistakes)
        .map(|mistake| mistake.step)
        .collect();
    let played_step = match hit {
        Hit::Item(step) => Some(step),
        Hit::Key(Char('n') | KeyCode::Tab) => {
            mistakes.iter().find(|&&at| at > step).or(mistakes.first()).copied()
        }
        Hit::Key(Char('p') | KeyCode::BackTab) => {
            mistakes.iter().rfind(|&&at| at < step).or(mistakes.last()).copied()
        }
        _ => None,
    };
    if let Some(step) = played_step {
        app.send(Command::StudyBestLine(false));
        return app.send(Command::StudyStep(step));
    }
    let Hit::Key(key) = hit else { return };
    app.send(match key {
        KeyCode::Right | KeyCode::Down | KeyCode::Enter | Char(' ') => Command::StudyStep(step + 1),
        KeyCode::Left | KeyCode::Up | KeyCode::Backspace => {
            Command::StudyStep(step.saturating_sub(1))
        }
        KeyCode::PageDown => Command::StudyStep(step + 10),
        KeyCode::PageUp => Command::StudyStep(step.saturating_sub(10)),
        KeyCode::Home => Command::StudyStep(0),
        KeyCode::End => Command::StudyStep(usize::MAX),
        Char('a') => Command::StudyReveal,
        Char('b') => Command::StudyBestLine(!on_best_line),
        Char('t') => Command::StudyRetry,
        KeyCode::Esc | Char('q' | 'v') => Command::StudyClose,
        _ => return,
    });
    if key == Char('t') && app.view.study.is_none() {
        app.screen = Screen::Play;
    }
}
