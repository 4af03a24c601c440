//! Drawing the analysis board.

use accordion_core::Action;
use accordion_session::view::{Listed, Study};
use accordion_session::{say, text, words};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{Reviewer, departure, graph, mistakes};
use crate::failure::printable;
use crate::tui::board::{self, Emphasis};
use crate::tui::canvas::{Canvas, column, line_from, wrapped_height};
use crate::tui::effect::Notice;
use crate::tui::intent::Intent;
use crate::tui::layout::{Grid, Room};
use crate::tui::theme::Theme;

const CAPTION_HEIGHT: u16 = 3;

impl Reviewer {
    pub fn draw(&self, canvas: &mut Canvas, study: &Study, notice: &Notice) {
        let theme = canvas.theme;
        let shown = study.lines.iter().position(|line| line.is_shown).map_or(0, |place| place + 1);
        let place = text!(
            "graph-place",
            best = study.on_best_line,
            line = shown,
            lines = study.lines.len()
        );
        let status =
            board::last_card(&study.board, theme).into_iter().chain([place.into()]).collect();
        let key_lines = 1 + u16::from(canvas.buffer.area.height >= 24);
        let body = canvas.frame(&study.title, status, &buttons(study), key_lines);
        let width = column(body, 110).width;
        let lead = lead(study, body.height >= 16, theme);
        let lead_height = wrapped_height(&lead, width)
            .min(if body.height < 16 && study.review.is_some() { 1 } else { 3 });
        let caption_height = CAPTION_HEIGHT
            + u16::from(width < 60)
            + u16::from(body.height >= 16 && study.review.is_none());
        let room = Room { is_watched: true, ..self.room };
        let with_graph = |height: u16| -> [Rect; 5] {
            let [lead, caption, list, graph] =
                [lead_height, caption_height, 1, height].map(Constraint::Length);
            Layout::vertical([lead, Constraint::Fill(1), caption, list, graph]).areas(body)
        };
        // The graph takes what the cards can spare without losing their borders.
        let heights =
            if study.review.is_some() || study.reviewing { graph::HEIGHTS } else { 0..=0 };
        let grid = |areas: &[Rect; 5]| Grid::new(areas[1], &study.board, room);
        let mut layouts = heights.rev().map(with_graph);
        let areas = (layouts.clone().find(|areas| grid(areas).has_borders()))
            .or_else(|| layouts.find(|areas| grid(areas).height() < areas[1].height))
            .unwrap_or_else(|| with_graph(0));
        let [above, _, under, list, bottom] = areas.map(|area| column(area, 110));

        board::draw(canvas, grid(&areas), &study.board, &self.emphasis(study));
        board::listen(canvas, grid(&areas), &study.board);
        canvas.wrapped(above, lead);
        canvas.wrapped(under, self.caption(study, notice, theme));
        match &self.typed {
            Some(typed) => draw_prompt(canvas, list, typed, study),
            None => draw_list(canvas, list, study),
        }
        if let Some(review) = &study.review {
            graph::draw(canvas, bottom, study, review);
        }
    }

    fn emphasis(&self, study: &Study) -> Emphasis {
        let Some(Action::Move(step)) = self.chosen else { return Emphasis::of(&study.board) };
        let (selected, target) =
            (study.board.place_of(step.mover), study.board.place_of(step.covered));
        Emphasis { selected, targets: Vec::from_iter(target), ..Emphasis::default() }
    }

    fn caption<'a>(&self, study: &'a Study, notice: &Notice, theme: Theme) -> Vec<Line<'a>> {
        let is_mistake = study.moves.get(study.step).is_some_and(|next| next.is_mistake);
        let chosen = study.prospects.iter().find(|it| Some(it.action) == self.chosen);
        let said = match chosen {
            _ if self.is_marking => text!("terminal-which-rank").into(),
            _ if notice.is_refusal => line_from(&notice.prose, theme.bad()),
            _ if !notice.prose.is_empty() => line_from(&notice.prose, theme.good()),
            Some(it) => {
                let (action, known) = (it.action, !it.text.is_empty());
                let prose =
                    say!("terminal-board-move", action = action, known = known, end = &it.text);
                line_from(&prose, Style::new())
            }
            None => line_from(&study.prose, if is_mistake { theme.accent() } else { Style::new() }),
        };
        // The cards show the worth of more moves than would fit here.
        let known: Vec<_> = study.prospects.iter().filter(|it| !it.text.is_empty()).collect();
        let worths = known.iter().map(|it| say!("tried-move", action = it.action, end = &it.text));
        let below = match known.len() {
            1..=3 if chosen.is_none() => line_from(&words::series(worths), theme.quiet()),
            _ => board::key_to_marks(&study.board, theme),
        };
        vec![said, below]
    }
}

/// Without room for the headline, the caption tells of that moment as the board opens there.
fn lead(study: &Study, has_room: bool, theme: Theme) -> Line<'static> {
    let mut lead =
        if has_room { line_from(&study.headline, theme.accent()) } else { Line::default() };
    let (rest, style) = match &study.review {
        Some(review) if lead.width() == 0 => (review.summary.clone(), theme.accent()),
        Some(review) => (format!(" {}", review.summary), theme.quiet()),
        None if study.reviewing => (text!("graph-waiting"), theme.quiet()),
        None => (study.help_note.clone().unwrap_or_default(), theme.quiet()),
    };
    lead.push_span(Span::styled(rest, style));
    lead
}

fn draw_prompt(canvas: &mut Canvas, area: Rect, typed: &str, study: &Study) {
    let (theme, typed) = (canvas.theme, printable(typed));
    let hidden = (typed.chars().count() + 1).saturating_sub(area.width.into());
    let sample = text!("terminal-board-prompt", real = study.setup.is_some() && area.width > 60);
    let sample = Span::styled(if typed.is_empty() { sample } else { String::new() }, theme.quiet());
    let typed = Span::raw(typed.chars().skip(hidden).collect::<String>());
    canvas.fill(area, theme.rail());
    canvas.line(area, vec![typed, Span::styled(" ", theme.chosen()), sample]);
}

/// The moves around the next one. A click on one goes there.
fn draw_list(canvas: &mut Canvas, area: Rect, study: &Study) {
    let theme = canvas.theme;
    let name = |(step, listed): (usize, &Listed)| {
        let signs = [(listed.is_mistake, "!"), (listed.is_fork, "+")]
            .map(|(is, sign)| sign.repeat(is.into()));
        match (listed.action, listed.dealt) {
            (Action::Move(it), _) => {
                format!(" {}.{:#}→{:#}{} ", step + 1, it.mover, it.covered, signs.concat())
            }
            (_, card) => format!(
                " {}.({}){} ",
                step + 1,
                String::from_iter(card.map(|it| format!("{it:#}"))),
                signs.concat()
            ),
        }
    };
    let names: Vec<_> = study
        .moves
        .iter()
        .enumerate()
        .map(name)
        .chain([format!(" {} ", text!("board-end"))])
        .collect();
    let width = |names: &[String]| names.iter().map(|name| name.chars().count()).sum::<usize>();
    let room = usize::from(area.width);
    let fits = |&first: &usize| {
        width(&names[first..study.step]) <= room / 3 || width(&names[first..]) <= room
    };
    let mut x = area.x;
    for (step, name) in
        names.iter().enumerate().skip((0..study.step).find(fits).unwrap_or(study.step))
    {
        if usize::from(x) + name.chars().count() > area.right().into() {
            break;
        }
        let style = match study.moves.get(step) {
            _ if step == study.step => theme.chosen(),
            Some(listed) if listed.is_mistake => theme.bad(),
            _ => theme.quiet(),
        };
        let place = canvas.put(x, area.y, name, style);
        canvas.on_click(place, Intent::Tab(step));
        x = place.right();
    }
}

fn buttons(study: &Study) -> Vec<Intent> {
    let buttons = [
        (true, Intent::Back),
        (true, Intent::Right),
        (study.can_review, Intent::Review),
        (study.can_try, Intent::FindBetter),
        (!study.prospects.is_empty(), Intent::Down),
        (true, Intent::Confirm),
        (true, Intent::Hint),
        (mistakes(study).next().is_some(), Intent::Next),
        (study.can_reveal, Intent::Reveal),
        (departure(study).is_some() && !study.can_reveal, Intent::LeftMethod),
        (study.review.is_some() && !study.on_best_line, Intent::BestLine),
        (study.on_best_line, Intent::OwnLine),
        (study.can_deal && !study.needs_card, Intent::Deal),
        (study.lines.len() > 1, Intent::NextLine),
        (true, Intent::TypeCards),
        (study.play.is_some(), Intent::PlayOn),
        (true, Intent::CopyResult),
        (true, Intent::CopyLink),
        (study.can_forget, Intent::ForgetLine),
        (true, Intent::Mark),
    ];
    buttons.into_iter().filter_map(|(is_shown, intent)| is_shown.then_some(intent)).collect()
}
