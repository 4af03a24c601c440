//! Stepping through a game, with its review.

mod graph;

use accordion_core::Rank;
use accordion_session::view::Study;
use accordion_session::{Command, text};
use ratatui::layout::{Constraint, Layout};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::table::rank_of;
use crate::tui::board::{self, Emphasis};
use crate::tui::canvas::{Canvas, column, line_from, wrapped_height};
use crate::tui::effect::{Effect, Notice};
use crate::tui::intent::Intent;
use crate::tui::keymap::Keymap;
use crate::tui::layout::{Grid, Room};
use crate::tui::theme::Theme;

#[derive(Default)]
pub struct Reviewer {
    room: Room,
    /// Whether the next key names a rank.
    is_marking: bool,
}

impl Reviewer {
    pub fn follow(&mut self, study: Option<&Study>) {
        match study {
            Some(study) => self.room.hold(&study.board),
            None => *self = Self::default(),
        }
    }

    pub fn keymap(&self) -> Keymap {
        if self.is_marking { Keymap::Marking } else { Keymap::Review }
    }

    pub fn update(&mut self, study: &Study, marked: Option<Rank>, intent: Intent) -> Vec<Effect> {
        let rank = match (std::mem::take(&mut self.is_marking), intent) {
            (_, Intent::MarkLike(place)) | (true, Intent::Pile(place)) => {
                Some(study.board.piles[place].rank).filter(|&rank| Some(rank) != marked)
            }
            (true, Intent::Type(letter)) => rank_of(letter),
            (true, _) => None,
            (false, Intent::Mark) => {
                self.is_marking = true;
                return Vec::new();
            }
            (false, _) => return navigate(study, intent),
        };
        vec![Effect::Send(Command::Mark(rank))]
    }

    pub fn draw(&self, canvas: &mut Canvas, study: &Study, marked: Option<Rank>, notice: &Notice) {
        let theme = canvas.theme;
        let place =
            text!("graph-place", best = study.on_best_line, step = study.step, steps = study.steps);
        let status =
            board::last_card(&study.board, theme).into_iter().chain([place.into()]).collect();
        let body = canvas.frame(&study.title, status, &buttons(study), 1);
        // A long row needs the height more than the graph does.
        let has_long_row = self.room.piles > 39 || body.height < 22;
        let graph_height = if body.height < 16 || study.review.is_none() && !study.reviewing {
            0
        } else if has_long_row {
            3
        } else {
            5
        };
        let text = match self.is_marking {
            true => vec![text!("terminal-which-rank").into()],
            false => caption(study, notice, theme),
        };
        let text_height: u16 =
            text.iter().map(|line| wrapped_height(line, column(body, 110).width)).sum();
        let heights = [
            Constraint::Length(if has_long_row { 1 } else { 2 }),
            Constraint::Fill(1),
            Constraint::Length(text_height.clamp(2, 5)),
            Constraint::Length(graph_height),
        ];
        let [summary, table, caption, graph] = Layout::vertical(heights).areas(body);

        let grid = Grid::new(table, &study.board, self.room);
        let emphasis = Emphasis { marked, ..Emphasis::pointing(&study.board, study.pointer) };
        board::draw(canvas, grid, &study.board, &emphasis);
        canvas.on_click(table, Intent::Right);
        board::listen(canvas, grid, &study.board);
        canvas.wrapped(column(caption, 110), text);
        if let Some(review) = &study.review {
            canvas.wrapped(
                column(summary, 110),
                Span::styled(review.summary.as_str(), theme.accent()),
            );
            graph::draw(canvas, column(graph, 113), study, review);
        } else if study.reviewing {
            canvas.line(column(summary, 110), Span::styled(text!("graph-waiting"), theme.quiet()));
        }
    }
}

fn buttons(study: &Study) -> Vec<Intent> {
    let buttons = [
        (true, Intent::Back),
        (true, Intent::Right),
        (mistakes(study).next().is_some(), Intent::Next),
        (true, Intent::PlayOn),
        (study.review.is_some() && !study.on_best_line, Intent::BestLine),
        (study.on_best_line, Intent::OwnLine),
        (study.can_reveal, Intent::Reveal),
        (true, Intent::Mark),
    ];
    buttons.into_iter().filter_map(|(is_shown, intent)| is_shown.then_some(intent)).collect()
}

/// The steps at which mistakes were made.
fn mistakes(study: &Study) -> impl Iterator<Item = usize> {
    study.review.iter().flat_map(|review| &review.mistakes).map(|mistake| mistake.step)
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

fn navigate(study: &Study, intent: Intent) -> Vec<Effect> {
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
        Intent::Right | Intent::Down | Intent::Pile(_) => Command::StudyStep(step + 1),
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
