//! The course: the path and its next step, the lessons, the puzzles and the habits.

use accordion_session::view::{Course, Entry};
use accordion_session::{Command, Guide, Start, text};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::habits;
use crate::tui::canvas::{Canvas, column, line_from, take_lines, wrapped_height};
use crate::tui::effect::{Effect, Notice};
use crate::tui::intent::Intent;

const TABS: [&str; 4] =
    ["terminal-tab-path", "course-lessons", "course-puzzles", "terminal-tab-habits"];
const HABITS: usize = 3;
/// The fewest entries that are listed.
const SHORTEST_LIST: u16 = 3;

#[derive(Default)]
pub struct Learn {
    tab: usize,
    /// A habit, or an entry: 0 is the next step, and the tab's own follow.
    row: usize,
}

impl Learn {
    fn entries<'a>(&self, course: &'a Course) -> Vec<&'a Entry> {
        let listed: Vec<_> = match self.tab {
            0 => course.path.iter().collect(),
            1 => course.lessons.iter().collect(),
            _ => course.levels.iter().chain(&course.more).collect(),
        };
        [vec![&course.next], listed].concat()
    }

    pub fn update(&mut self, course: &Course, intent: Intent) -> Vec<Effect> {
        let (entries, is_habits) = (self.entries(course), self.tab == HABITS);
        let rows = if is_habits { Guide::default().habits.steps.len() } else { entries.len() };
        let turn_to = |tab: usize| Self { tab: tab % TABS.len(), row: 0 };
        let start = |start: Start| vec![Effect::Send(Command::Learn(start))];
        match intent {
            Intent::Back => return start(Start::Close),
            Intent::Confirm if !is_habits => return start(entries[self.row].start.clone()),
            Intent::Item(row) if !is_habits => return start(entries[row].start.clone()),
            Intent::Item(row) => self.row = row,
            Intent::Tab(tab) => *self = turn_to(tab),
            Intent::Right => *self = turn_to(self.tab + 1),
            Intent::Left => *self = turn_to(self.tab + TABS.len() - 1),
            Intent::Down | Intent::Confirm => self.row = (self.row + 1) % rows,
            Intent::Up => self.row = (self.row + rows - 1) % rows,
            _ => {}
        }
        Vec::new()
    }

    pub fn draw(&self, canvas: &mut Canvas, course: &Course, notice: &Notice) {
        let buttons = [Intent::Confirm, Intent::Back, Intent::Down, Intent::Right];
        let buttons = &buttons[usize::from(self.tab == HABITS)..];
        let mut rest =
            column(canvas.frame(&text!("course-title"), Line::default(), buttons, 1), 74);
        let (theme, entries, gap) =
            (canvas.theme, self.entries(course), (rest.height >= 20).into());
        take_lines(&mut rest, gap);
        canvas.tabs(take_lines(&mut rest, 1 + gap), &TABS.map(|id| text!(id)), self.tab);
        if self.tab == HABITS {
            return habits::draw(canvas, rest, &Guide::default().habits, self.row);
        }
        if self.tab == 0 || gap > 0 {
            canvas.flow(&mut rest, Line::styled(course.summary.as_str(), theme.quiet()));
            take_lines(&mut rest, gap);
        }
        self.draw_row(canvas, &mut rest, 0, text!("course-next", name = &course.next.name), None);
        take_lines(&mut rest, gap);

        let about = match notice.is_refusal {
            true => line_from(&notice.prose, theme.bad()),
            false => Line::styled(entries[self.row].about.as_str(), theme.quiet()),
        };
        let room = rest.height.saturating_sub(wrapped_height(&about, rest.width));
        let mut list = take_lines(&mut rest, room.clamp(SHORTEST_LIST, entries.len() as u16));
        // A line is spared for a name that wraps.
        let first = (self.row + 2).saturating_sub(list.height.into()).max(1);
        for (row, entry) in entries.iter().enumerate().skip(first) {
            let mark = match entry {
                Entry { is_current: true, .. } => Some(("course-here", "◂", theme.accent())),
                Entry { is_done: true, .. } => Some(("course-done", "✓", theme.good())),
                _ => None,
            };
            let mark = mark.map(|(id, sign, style)| {
                let fits =
                    entry.name.chars().count() + text!(id).chars().count() + 4 <= list.width.into();
                Span::styled(if fits { text!(id) } else { sign.to_owned() }, style)
            });
            self.draw_row(canvas, &mut list, row, entry.name.clone(), mark);
        }
        canvas.wrapped(rest, about);
    }

    /// Draws a row at the top of `rest`, if it has room for all of it.
    fn draw_row(
        &self,
        canvas: &mut Canvas,
        rest: &mut Rect,
        row: usize,
        name: String,
        mark: Option<Span>,
    ) {
        let style = if row == self.row { canvas.theme.chosen() } else { Style::new() };
        let mut line = Line::from(Span::styled(name, style));
        line.extend(mark.into_iter().flat_map(|mark| ["  ".into(), mark]));
        let height = wrapped_height(&line, rest.width - 2);
        let area = take_lines(rest, height);
        if area.height == height {
            canvas.put(area.x, area.y, if row == self.row { "▸ " } else { "" }, style);
            canvas.wrapped(Rect { x: area.x + 2, width: area.width - 2, ..area }, line);
            canvas.on_click(area, Intent::Item(row));
        }
    }
}
