//! The Daily screen: a day's three puzzles, its deal, and the calendar.

use accordion_session::{Calendar, Command, Date, DayChoice, DayView, Score, say, text};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::calendar;
use crate::tui::canvas::{Canvas, column, line_from, line_of, take_lines};
use crate::tui::day::Day;
use crate::tui::effect::{Control, Effect, Notice};
use crate::tui::intent::Intent;
use crate::{daily, locale};

/// The deal's row, which follows the puzzles'.
const DEAL: usize = 3;
/// The lines that the day and the calendar need together.
const ROOMY_HEIGHT: u16 = 22;

pub struct Daily {
    scores: Vec<Score>,
    today: Date,
    choice: DayChoice,
    day: DayView,
    row: usize,
    honest: bool,
    part: Part,
    /// Whether the window had room for every part, when it was last drawn.
    is_roomy: bool,
}

/// What a window shows that is too small for everything.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Puzzles,
    Deal,
    Calendar,
}

impl Daily {
    pub fn new(scores: Vec<Score>, today: Date, date: Date, honest: bool) -> Self {
        let first_weekday = Some(locale::first_weekday());
        let choice = DayChoice { date: Some(date), first_weekday, ..DayChoice::default() };
        let day = DayView::of(&scores, today, choice);
        Self {
            row: next_row(&day),
            scores,
            today,
            choice,
            day,
            honest,
            part: Part::Puzzles,
            is_roomy: true,
        }
    }

    pub fn update(&mut self, intent: Intent) -> Vec<Effect> {
        let (Calendar { days, previous, next, .. }, deal) = (&self.day.calendar, &self.day.deal);
        let place = days.iter().position(|day| day.date == self.day.date).unwrap_or(0);
        if self.is_roomy {
            self.part = Part::Puzzles;
        }
        let date_at = |place: usize| days.get(place).map(|day| day.date);
        match intent {
            Intent::Left => {
                return self.turn_to(place.checked_sub(1).and_then(date_at).or(*previous));
            }
            Intent::Right => return self.turn_to(date_at(place + 1).or(*next)),
            Intent::PageUp => return self.turn_to(*previous),
            Intent::PageDown => return self.turn_to(next.or(Some(self.today))),
            Intent::Tab(place) => {
                self.part = Part::Puzzles;
                return self.turn_to(date_at(place));
            }
            _ if self.part == Part::Calendar => self.part = Part::Puzzles,
            Intent::Next => self.part = Part::Calendar,
            Intent::Up => (self.row, self.part) = (self.row.saturating_sub(1), Part::Puzzles),
            Intent::Down if self.part == Part::Deal => self.part = Part::Calendar,
            Intent::Down if self.row + 1 < DEAL => self.row += 1,
            Intent::Down => (self.row, self.part) = (DEAL, Part::Deal),
            Intent::Confirm => return self.start(self.row),
            Intent::Item(row) => return self.start(row),
            Intent::CopyResult => return self.copy(),
            Intent::Guard if let Some(is_on) = deal.guided => {
                (self.choice.guided, self.row) = (Some(!is_on), DEAL);
            }
            Intent::Choose { option, .. } if let Some(choice) = deal.choices.get(option) => {
                (self.choice.rules, self.row) = (Some(choice.rules), DEAL);
            }
            Intent::Toggle => {
                let mut after = deal.choices.iter().skip_while(|it| !it.is_chosen).skip(1);
                self.choice.rules = after.next().or(deal.choices.first()).map(|it| it.rules);
                self.row = DEAL;
            }
            _ => {}
        }
        self.day = DayView::of(&self.scores, self.today, self.choice);
        Vec::new()
    }

    fn turn_to(&mut self, date: Option<Date>) -> Vec<Effect> {
        if date.is_none_or(|date| date > self.today) {
            return vec![Effect::refuse(say!("month-not-yet"))];
        }
        self.choice.date = date;
        self.day = DayView::of(&self.scores, self.today, self.choice);
        self.row = next_row(&self.day);
        if self.part == Part::Deal {
            self.part = Part::Puzzles;
        }
        Vec::new()
    }

    fn start(&self, row: usize) -> Vec<Effect> {
        let commands = match self.day.puzzles.get(row) {
            Some(puzzle) => vec![Command::Learn(puzzle.start.clone())],
            None => daily::play_deal(&self.day, self.honest),
        };
        commands.into_iter().map(Effect::Send).chain([Effect::Close]).collect()
    }

    fn copy(&self) -> Vec<Effect> {
        match daily::share(&self.day) {
            Ok(text) => {
                vec![Effect::Control(Control::Copy(text)), Effect::tell(say!("terminal-copied"))]
            }
            Err(reason) => vec![Effect::refuse(reason)],
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas, now: Option<Day>, notice: &Notice) {
        let is_roomy = canvas.buffer.area.height >= ROOMY_HEIGHT + 2;
        self.is_roomy = is_roomy;
        if is_roomy {
            self.part = Part::Puzzles;
        }
        let buttons: &[Intent] = match (is_roomy, self.part) {
            (true, _) => {
                &[Intent::Confirm, Intent::Back, Intent::Down, Intent::Right, Intent::PageUp]
            }
            (_, Part::Calendar) => &[Intent::Next, Intent::Right, Intent::Back, Intent::PageUp],
            _ => &[Intent::Confirm, Intent::Back, Intent::Next, Intent::Right],
        };
        let now = now.filter(|_| canvas.buffer.area.width >= 48);
        let countdown = now.map(|day| Calendar::countdown(day.minutes_left())).unwrap_or_default();
        let mut rest = column(canvas.frame(&text!("tab-daily"), countdown.into(), buttons, 1), 70);
        let style = if notice.is_refusal { canvas.theme.bad() } else { canvas.theme.good() };
        let said = (!notice.prose.is_empty()).then(|| line_from(&notice.prose, style));
        if self.part == Part::Calendar {
            calendar::draw(canvas, &mut rest, &self.day);
            let shown = self.day.calendar.days.iter().find(|day| day.date == self.day.date);
            let label = shown.map(|day| Line::from(day.label.as_str()));
            return canvas.wrapped(rest, said.or(label).unwrap_or_default().centered());
        }
        // The calendar stays put, however much there is to say of a day.
        let height = if is_roomy { ROOMY_HEIGHT - calendar::HEIGHT } else { rest.height };
        let mut top = take_lines(&mut rest, height);
        let is_wide = is_roomy && top.width >= 60;
        let is_crowded = self.day.note.is_some() || self.has_friend();
        take_lines(&mut top, u16::from(is_wide && !self.has_friend()));
        self.draw_title(canvas, &mut top);
        if self.part == Part::Puzzles || !is_crowded {
            self.draw_puzzles(canvas, &mut top);
        }
        self.draw_standing(canvas, &mut top, said, is_wide);
        take_lines(&mut top, is_wide.into());
        self.draw_deal(canvas, &mut top, is_wide);
        if is_roomy {
            calendar::draw(canvas, &mut rest, &self.day);
        }
    }

    fn has_friend(&self) -> bool {
        self.day.puzzles.iter().any(|puzzle| puzzle.friend.is_some())
    }

    fn draw_title(&self, canvas: &mut Canvas, rest: &mut Rect) {
        let line = take_lines(rest, 1);
        let title = canvas.put(line.x, line.y, &self.day.title, canvas.theme.accent());
        if self.day.share.is_some() {
            let is_beside = line.width.saturating_sub(title.width) >= 16;
            let (x, line) =
                if is_beside { (title.right() + 3, line) } else { (line.x, take_lines(rest, 1)) };
            draw_key(canvas, x, line, Intent::CopyResult);
        }
    }

    fn draw_row(&self, canvas: &mut Canvas, line: Rect, row: usize, name: &str) -> Rect {
        let (pointer, style) = if row == self.row {
            ("▸", canvas.theme.chosen())
        } else {
            (" ", Style::new().bold())
        };
        canvas.put(line.x, line.y, pointer, canvas.theme.accent());
        canvas.put(line.x + 2, line.y, name, style)
    }

    fn draw_puzzles(&self, canvas: &mut Canvas, rest: &mut Rect) {
        let (theme, puzzles) = (canvas.theme, &self.day.puzzles);
        let has_friend = self.has_friend();
        let names = puzzles.iter().map(|puzzle| puzzle.name.chars().count() as u16);
        let indent = names.max().unwrap_or(0) + if rest.width < 60 { 3 } else { 5 };
        let width = (rest.width - indent) / (1 + u16::from(has_friend));
        let side = |line: Rect, side: u16| Rect {
            x: line.x + indent + side * width,
            width: width - 1,
            ..line
        };
        if has_friend {
            let line = take_lines(rest, 1);
            canvas.line(side(line, 0), Span::styled(text!("terminal-day-you"), theme.quiet()));
            canvas.line(side(line, 1), Span::styled(text!("terminal-day-friend"), theme.quiet()));
        }
        for (row, puzzle) in puzzles.iter().enumerate() {
            // In a narrow window, slips and hints take a line each.
            let results = [Some(&puzzle.result), puzzle.friend.as_ref()];
            let is_long = results.iter().flatten().any(|it| it.chars().count() >= width.into());
            let area = take_lines(rest, 1 + u16::from(is_long));
            self.draw_row(canvas, area, row, &puzzle.name);
            canvas.on_click(area, Intent::Item(row));
            let style = if puzzle.is_solved { theme.good() } else { theme.quiet() };
            canvas.wrapped(side(area, 0), Line::styled(puzzle.result.as_str(), style));
            puzzle.friend.iter().for_each(|friend| canvas.wrapped(side(area, 1), friend.as_str()));
        }
    }

    /// What has just been said, or else whether the day counts, or else the streak.
    fn draw_standing(
        &self,
        canvas: &mut Canvas,
        rest: &mut Rect,
        said: Option<Line>,
        is_wide: bool,
    ) {
        let standing = self.day.note.as_deref().or(self.day.streak.as_deref());
        let quiet = canvas.theme.quiet();
        let standing = said.or(standing.map(|text| Line::styled(text, quiet)));
        if let Some(line) = standing {
            let mut area = Rect { x: rest.x + 2 * u16::from(is_wide), ..*rest }.intersection(*rest);
            take_lines(rest, canvas.flow(&mut area, line).height);
        }
    }

    fn draw_deal(&self, canvas: &mut Canvas, rest: &mut Rect, is_wide: bool) {
        let (theme, deal) = (canvas.theme, &self.day.deal);
        if is_wide {
            canvas.flow(rest, Line::styled(text!("terminal-day-deal"), theme.accent()));
        }
        let mut line = take_lines(rest, 1);
        if line.is_empty() {
            return;
        }
        let button = self.draw_row(canvas, line, DEAL, &deal.button);
        canvas.on_click(button, Intent::Item(DEAL));
        if let Some(is_on) = deal.guided {
            let x = draw_key(canvas, button.right() + 2, line, Intent::Guard) + 1;
            let state = format!("[{}]", text!(if is_on { "form-on" } else { "form-off" }));
            let switch = canvas.put(x, line.y, &state, theme.accent());
            canvas.on_click(switch, Intent::Guard);
        }
        if !deal.choices.is_empty() && !rest.is_empty() {
            line = take_lines(rest, 1);
            let mut x = draw_key(canvas, line.x + 2 * u16::from(is_wide), line, Intent::Toggle) + 1;
            for (option, choice) in deal.choices.iter().enumerate() {
                let name = match choice.is_chosen {
                    true => canvas.put(x, line.y, &format!("[{}]", choice.name), theme.accent()),
                    false => canvas.put(x, line.y, &format!(" {} ", choice.name), theme.quiet()),
                };
                canvas.on_click(name, Intent::Choose { row: DEAL, option });
                x = name.right();
            }
        }
        let area = Rect { x: rest.x + 2 * u16::from(is_wide), ..*rest }.intersection(*rest);
        canvas.wrapped(area, Line::styled(deal.about.as_str(), theme.quiet()));
    }
}

/// The first puzzle that is still to be solved, or else the deal.
fn next_row(day: &DayView) -> usize {
    day.puzzles.iter().position(|puzzle| !puzzle.is_solved).unwrap_or(DEAL)
}

/// Draws a key with its label, and returns where that ends.
fn draw_key(canvas: &mut Canvas, x: u16, line: Rect, intent: Intent) -> u16 {
    let Some((_, legend)) = canvas.keymap.buttons(&[intent]).pop() else { return x };
    let keys = Span::styled(legend.keys, canvas.theme.accent());
    let label = Line::from(vec![keys, " ".into(), legend.text.into()]);
    let area = line_of(Rect { x, width: label.width() as u16, ..line }, 0);
    canvas.line(area, label);
    canvas.on_click(area, intent);
    area.right()
}
