//! The course: where the player left off, the lessons, the puzzles and the method.

use accordion_session::view::{Course, Entry};
use accordion_session::{Command, Start, text};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::tui::canvas::{Canvas, column, line_from, line_of, take_lines};
use crate::tui::effect::{Effect, Notice};
use crate::tui::intent::Intent;

const TABS: [&str; 3] = ["course-lessons", "course-puzzles", "course-method"];
const METHOD: usize = 2;
const ABOUT_HEIGHT: u16 = 2;

#[derive(Default)]
pub struct Learn {
    tab: usize,
    /// 0 is where the player left off, and the tab's entries follow. The method scrolls instead.
    row: usize,
    scroll: u16,
}

impl Learn {
    fn entries<'a>(&self, course: &'a Course) -> Vec<&'a Entry> {
        let listed: Vec<_> = match self.tab {
            0 => course.lessons.iter().collect(),
            1 => course.levels.iter().chain(&course.more).collect(),
            _ => Vec::new(),
        };
        [vec![&course.next], listed].concat()
    }

    pub fn update(&mut self, course: &Course, intent: Intent) -> Vec<Effect> {
        let entries = self.entries(course);
        let turn_to = |tab: usize| Self { tab: tab % TABS.len(), ..Self::default() };
        let start = |start: Start| vec![Effect::Send(Command::Learn(start))];
        match intent {
            Intent::Back => return start(Start::Close),
            Intent::Confirm => return start(entries[self.row].start.clone()),
            Intent::Item(row) => return start(entries[row].start.clone()),
            Intent::Tab(tab) => *self = turn_to(tab),
            Intent::Right => *self = turn_to(self.tab + 1),
            Intent::Left => *self = turn_to(self.tab + TABS.len() - 1),
            Intent::Down if self.tab == METHOD => self.scroll = self.scroll.saturating_add(1),
            Intent::Up if self.tab == METHOD => self.scroll = self.scroll.saturating_sub(1),
            Intent::Down => self.row = (self.row + 1) % entries.len(),
            Intent::Up => self.row = (self.row + entries.len() - 1) % entries.len(),
            _ => {}
        }
        Vec::new()
    }

    pub fn draw(&mut self, canvas: &mut Canvas, course: &Course, notice: &Notice) {
        let buttons = [Intent::Confirm, Intent::Back, Intent::Down, Intent::Right];
        let mut rest =
            column(canvas.frame(&text!("course-title"), Line::default(), &buttons, 1), 74);
        let (theme, entries, gap) =
            (canvas.theme, self.entries(course), (rest.height >= 20).into());
        take_lines(&mut rest, gap);
        canvas.flow(&mut rest, Line::styled(course.summary.as_str(), theme.quiet()));
        take_lines(&mut rest, gap);
        let next = text!("course-next", name = &course.next.name);
        self.draw_row(canvas, take_lines(&mut rest, 1), 0, next, Span::default());
        take_lines(&mut rest, gap);
        canvas.tabs(take_lines(&mut rest, 1), &TABS, self.tab);
        if self.tab == METHOD {
            let rule = |(number, rule): (usize, String)| {
                let number = Span::styled(format!("{number}. "), theme.accent());
                [Line::default(), vec![number, rule.into()].into()]
            };
            let rules = (1..)
                .zip(course.habits.steps.iter().map(|step| step.prose.to_string()))
                .flat_map(rule)
                .collect();
            return canvas.scrolled(rest, rules, &mut self.scroll);
        }

        let height = rest.height.saturating_sub(ABOUT_HEIGHT).max(1);
        let list = take_lines(&mut rest, height.min(entries.len() as u16));
        let widest = entries[1..].iter().map(|it| it.name.chars().count()).max().unwrap_or(0);
        let widest = widest.min(usize::from(list.width) / 2);
        let first = (self.row + 1).saturating_sub(list.height.into()).max(1);
        for (y, (row, entry)) in (0..list.height).zip(entries.iter().enumerate().skip(first)) {
            let mark = match entry {
                Entry { is_current: true, .. } => {
                    Span::styled(text!("course-here"), theme.accent())
                }
                Entry { is_done: true, .. } => Span::styled(text!("course-done"), theme.good()),
                _ => Span::default(),
            };
            self.draw_row(canvas, line_of(list, y), row, format!("{:<widest$}", entry.name), mark);
        }
        let about = match notice.is_refusal {
            true => line_from(&notice.prose, theme.bad()),
            false => Line::styled(entries[self.row].about.as_str(), theme.quiet()),
        };
        canvas.wrapped(rest, about);
    }

    fn draw_row(&self, canvas: &mut Canvas, area: Rect, row: usize, name: String, mark: Span) {
        let (pointer, style) =
            if row == self.row { ("▸", canvas.theme.chosen()) } else { (" ", Style::new()) };
        canvas
            .line(area, vec![Span::styled(format!("{pointer} {name} "), style), " ".into(), mark]);
        canvas.on_click(area, Intent::Item(row));
    }
}
