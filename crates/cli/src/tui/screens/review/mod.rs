//! Stepping through a game, with its review.

mod graph;

use accordion_session::view::Study;
use accordion_session::{Command, text};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use super::table::rank_of;
use crate::tui::board::{self, Emphasis};
use crate::tui::canvas::{Canvas, column, line_from, wrapped_height};
use crate::tui::effect::{Effect, Notice};
use crate::tui::intent::Intent;
use crate::tui::keymap::Keymap;
use crate::tui::layout::{Grid, Room};
use crate::tui::theme::Theme;

const CAPTION_HEIGHT: u16 = 3;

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

    pub fn update(&mut self, study: &Study, intent: Intent) -> Vec<Effect> {
        let rank = match (std::mem::take(&mut self.is_marking), intent) {
            (_, Intent::MarkLike(place)) | (true, Intent::Pile(place)) => {
                Some(study.board.piles[place].rank).filter(|&rank| Some(rank) != study.marked)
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

    pub fn draw(&self, canvas: &mut Canvas, study: &Study, notice: &Notice) {
        let theme = canvas.theme;
        let place =
            text!("graph-place", best = study.on_best_line, step = study.step, steps = study.steps);
        let status =
            board::last_card(&study.board, theme).into_iter().chain([place.into()]).collect();
        let body = canvas.frame(&study.title, status, &buttons(study), 1);
        let width = column(body, 110).width;
        let summary = match &study.review {
            Some(review) => Line::styled(review.summary.as_str(), theme.accent()),
            None if study.reviewing => Line::styled(text!("graph-waiting"), theme.quiet()),
            None => Line::default(),
        };
        let summary_height =
            wrapped_height(&summary, width).min(if body.height < 16 { 1 } else { 3 });
        let caption_height = CAPTION_HEIGHT + 2 * u16::from(width < 60);
        let room = Room { is_watched: true, ..self.room };
        let with_graph = |height: u16| -> [Rect; 4] {
            let [summary, caption, graph] =
                [summary_height, caption_height, height].map(Constraint::Length);
            Layout::vertical([summary, Constraint::Fill(1), caption, graph]).areas(body)
        };
        // The graph takes what the cards can spare without losing their borders.
        let heights =
            if study.review.is_some() || study.reviewing { graph::HEIGHTS } else { 0..=0 };
        let grid = |areas: &[Rect; 4]| Grid::new(areas[1], &study.board, room);
        let mut layouts = heights.rev().map(with_graph);
        let areas = (layouts.clone().find(|areas| grid(areas).has_borders()))
            .or_else(|| layouts.find(|areas| grid(areas).height() < areas[1].height))
            .unwrap_or_else(|| with_graph(0));
        let [above, table, under, bottom] = areas;

        board::draw(canvas, grid(&areas), &study.board, &Emphasis::of(&study.board));
        canvas.on_click(table, Intent::Right);
        board::listen(canvas, grid(&areas), &study.board);
        canvas.wrapped(column(above, 110), summary);
        let text = match self.is_marking {
            true => vec![text!("terminal-which-rank").into()],
            false => caption(study, notice, theme),
        };
        canvas.wrapped(column(under, 110), text);
        if let Some(review) = &study.review {
            graph::draw(canvas, column(bottom, 110), study, review);
        }
    }
}

fn buttons(study: &Study) -> Vec<Intent> {
    let buttons = [
        (true, Intent::Back),
        (true, Intent::Right),
        (mistakes(study).next().is_some(), Intent::Next),
        (study.can_try, Intent::FindBetter),
        (study.can_reveal, Intent::Reveal),
        (departure(study).is_some() && !study.can_reveal, Intent::LeftMethod),
        (study.can_retry, Intent::PlayOn),
        (study.review.is_some() && !study.on_best_line, Intent::BestLine),
        (study.on_best_line, Intent::OwnLine),
        (true, Intent::Mark),
    ];
    buttons.into_iter().filter_map(|(is_shown, intent)| is_shown.then_some(intent)).collect()
}

/// The steps at which mistakes were made.
fn mistakes(study: &Study) -> impl Iterator<Item = usize> {
    study.review.iter().flat_map(|review| &review.mistakes).map(|mistake| mistake.step)
}

/// The step at which the game left the method.
fn departure(study: &Study) -> Option<usize> {
    study.review.as_ref()?.left_method
}

fn caption<'a>(study: &'a Study, notice: &Notice, theme: Theme) -> Vec<Line<'a>> {
    let is_mistake = !study.on_best_line && mistakes(study).any(|step| step == study.step);
    let said = match notice.is_refusal {
        true => line_from(&notice.prose, theme.bad()),
        false if !notice.prose.is_empty() => line_from(&notice.prose, theme.good()),
        false => line_from(&study.prose, if is_mistake { theme.accent() } else { Style::new() }),
    };
    let warning = study.retry_note.as_deref().map(|note| Line::styled(note, theme.quiet()));
    [said].into_iter().chain(warning).chain([board::key_to_marks(&study.board, theme)]).collect()
}

fn navigate(study: &Study, intent: Intent) -> Vec<Effect> {
    let step = study.step;
    let played_step = match intent {
        Intent::Item(step) => Some(step),
        Intent::Next => mistakes(study).min_by_key(|&at| (at <= step, at)),
        Intent::LeftMethod => departure(study),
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
        Intent::FindBetter => return vec![Effect::Send(Command::StudyTry), Effect::Close],
        Intent::PlayOn => return vec![Effect::Send(Command::StudyRetry), Effect::Close],
        Intent::Back => Command::StudyClose,
        _ => return Vec::new(),
    })]
}
