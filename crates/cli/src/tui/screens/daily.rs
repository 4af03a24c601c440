//! The Daily screen: a month's results, each day's deal and its puzzle.

use accordion_session::view::Current;
use accordion_session::{
    Calendar, Command, Date, DealChoice, RulesForm, Score, Start, Statistics, say, text,
};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::locale;
use crate::store::Saver;
use crate::tui::canvas::{Canvas, column, line_from, line_of, take_lines};
use crate::tui::day::Day;
use crate::tui::effect::{Effect, Notice};
use crate::tui::intent::Intent;

const WEEK: usize = 7;

pub struct Daily {
    calendar: Calendar,
    /// The place of the selected day in the month.
    selected: usize,
    today: Date,
    scores: Vec<Score>,
    /// A day's deal is played as the current game is.
    form: RulesForm,
    honest: bool,
    streak: Option<String>,
}

impl Daily {
    /// Opens on today. Without the history the days have no results, but can still be played.
    pub fn load(saver: &mut Saver, today: Date, current: &Current) -> Self {
        let scores = saver.attempt(|store| store.scores("")).unwrap_or_default();
        let calendar =
            Calendar::of(scores.iter().cloned(), today, today).starting_on(locale::first_weekday());
        let selected = calendar.days.iter().position(|day| day.is_today).unwrap_or(0);
        let days = Statistics::of(scores.iter().cloned(), today).daily_streak.current;
        let streak = (days > 0).then(|| text!("daily-streak", days = days));
        Self {
            calendar,
            selected,
            today,
            scores,
            form: RulesForm::of(current.rules),
            honest: current.honest,
            streak,
        }
    }

    fn turn_to(&mut self, month: Date) {
        self.calendar = Calendar::of(self.scores.iter().cloned(), month, self.today)
            .starting_on(locale::first_weekday());
    }

    pub fn update(&mut self, intent: Intent) -> Vec<Effect> {
        let (date, days) = (self.calendar.days[self.selected].date, self.calendar.days.len());
        let start = |command| vec![Effect::Send(command), Effect::Close];
        let step: isize = match intent {
            Intent::Item(day) if day != self.selected => day as isize - self.selected as isize,
            Intent::Confirm | Intent::Item(_) => {
                let deal = DealChoice::Daily(date);
                return start(Command::NewGame {
                    rules: self.form.rules,
                    honest: self.honest,
                    deal,
                });
            }
            Intent::Puzzle => return start(Command::Learn(Start::DailyPuzzle(date))),
            Intent::Left => -1,
            Intent::Right => 1,
            Intent::Up => -(WEEK as isize),
            Intent::Down => WEEK as isize,
            Intent::PageUp => -1 - self.selected as isize,
            Intent::PageDown => (days - self.selected) as isize,
            _ => 0,
        };
        let mut place = self.selected as isize + step;
        if let Some(month) = self.calendar.previous.filter(|_| place < 0) {
            self.turn_to(month);
            place += self.calendar.days.len() as isize;
        } else if let Some(month) = self.calendar.next.filter(|_| place >= days as isize) {
            self.turn_to(month);
            place -= days as isize;
        }
        let is_open =
            |place: &usize| self.calendar.days.get(*place).is_some_and(|it| !it.is_future);
        if let Some(place) = usize::try_from(place).ok().filter(is_open) {
            self.selected = place;
        } else if step > 0 {
            self.selected = self.calendar.days.iter().rposition(|it| !it.is_future).unwrap_or(0);
            return vec![Effect::refuse(say!("month-not-yet"))];
        }
        Vec::new()
    }

    pub fn draw(&self, canvas: &mut Canvas, day: Option<Day>, notice: &Notice) {
        let buttons =
            [Intent::Confirm, Intent::Puzzle, Intent::Back, Intent::Right, Intent::PageUp];
        let countdown = day.map(|day| Calendar::countdown(day.minutes_left())).unwrap_or_default();
        let mut rest = column(
            canvas.frame(
                &format!("{} · {}", text!("door-daily"), self.form.title),
                countdown.into(),
                &buttons,
                1,
            ),
            63,
        );
        let (theme, is_roomy) = (canvas.theme, rest.height >= 20);
        take_lines(&mut rest, is_roomy.into());
        self.draw_title(canvas, take_lines(&mut rest, 1 + u16::from(is_roomy)));
        let weeks = (self.calendar.blanks + self.calendar.days.len()).div_ceil(WEEK) as u16;
        let week_height = 1 + u16::from(is_roomy);
        self.draw_days(canvas, take_lines(&mut rest, 1 + weeks * week_height), week_height);
        take_lines(&mut rest, is_roomy.into());
        let said = match notice.is_refusal {
            true => line_from(&notice.prose, theme.bad()),
            false => Line::styled(self.calendar.days[self.selected].label.as_str(), theme.accent()),
        };
        canvas.flow(&mut rest, said.centered());
        let key = is_roomy.then(|| text!("month-key"));
        for line in self.streak.iter().chain(&key) {
            canvas.flow(&mut rest, Line::styled(line.as_str(), theme.quiet()).centered());
        }
    }

    fn draw_title(&self, canvas: &mut Canvas, area: Rect) {
        let (accent, title) = (canvas.theme.accent(), self.calendar.title.as_str());
        canvas.line(line_of(area, 0), Line::styled(title, accent).centered());
        let middle = area.x + area.width / 2;
        let arrows = [
            (self.calendar.previous, middle - 14, " ◂ ", Intent::PageUp),
            (self.calendar.next, middle + 11, " ▸ ", Intent::PageDown),
        ];
        for (_, x, arrow, intent) in arrows.into_iter().filter(|(month, ..)| month.is_some()) {
            let button = canvas.put(x, area.y, arrow, accent);
            canvas.on_click(button, intent);
        }
    }

    fn draw_days(&self, canvas: &mut Canvas, area: Rect, height: u16) {
        let (theme, width) = (canvas.theme, area.width / WEEK as u16);
        let x = |place: usize| area.x + (place % WEEK) as u16 * width;
        for (place, name) in self.calendar.weekdays.iter().enumerate() {
            canvas.line(
                Rect::new(x(place), area.y, width, 1),
                Line::styled(name.as_str(), theme.quiet()).centered(),
            );
        }
        for (index, day) in self.calendar.days.iter().enumerate() {
            let place = self.calendar.blanks + index;
            let cell =
                Rect::new(x(place), area.y + 1 + (place / WEEK) as u16 * height, width, height);
            let (number, style) = match day {
                _ if index == self.selected => (format!("[{:>2}]", day.number), theme.chosen()),
                _ if day.is_today => (format!("({:>2})", day.number), theme.accent()),
                _ if day.is_future => (format!(" {:>2} ", day.number), theme.quiet().dim()),
                _ => (format!(" {:>2} ", day.number), Style::new().bold()),
            };
            let mut line = Line::from(Span::styled(number, style));
            let style = if day.won { theme.good() } else { theme.quiet() };
            match day.piles {
                Some(_) if height == 1 => line.push_span(Span::styled("✓", style)),
                None if height == 1 => line.push_span(" "),
                Some(piles) => {
                    let marks = [(day.assisted, '*'), (day.caught_up, '+')];
                    let marks = marks.into_iter().filter_map(|(is_so, mark)| is_so.then_some(mark));
                    let marks = String::from_iter(marks);
                    let spelled = text!("month-result", piles = piles, won = day.won) + &marks;
                    let fits = spelled.chars().count() <= width.into();
                    let result = if fits { spelled } else { format!("{piles}{marks}") };
                    canvas.line(line_of(cell, 1), Line::styled(result, style).centered());
                }
                None => {}
            }
            canvas.line(line_of(cell, 0), line.centered());
            canvas.on_click(cell, Intent::Item(index));
        }
    }
}
