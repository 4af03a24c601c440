//! Results for each set of rules, and the list of past games.

mod charts;

use accordion_session::{Command, Figure, Record, Statistics, Tally, Trend, View, text};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::clock;
use crate::store::Saver;
use crate::tui::canvas::{Canvas, column, line_of, take_lines};
use crate::tui::effect::Effect;
use crate::tui::intent::Intent;

/// The lines kept for the list of past games, with its heading.
const SHORTEST_LIST: u16 = 3;
/// How many past games are loaded at a time, which is more than a window lists.
const PAGE: usize = 60;

pub struct Scoreboard {
    statistics: Statistics,
    /// It has a page of its own, after the tallies'.
    trend: Option<Trend>,
    tally: usize,
    count: usize,
    selected: usize,
    /// The page that holds the selected game.
    games: Vec<Record>,
    /// Whether the window is too small for all at once. The totals, and the list of games, then
    /// have the last two pages to themselves.
    is_cramped: bool,
}

impl Scoreboard {
    /// None if the history cannot be read.
    pub fn load(saver: &mut Saver, view: &View) -> Option<Self> {
        let today = clock::today().ok()?;
        saver.attempt(|store| {
            let statistics = store.statistics(&view.current.id, today)?;
            let closeness = |tally: &Tally| {
                (tally.category != view.category, tally.games == 0, tally.assisted != view.assisted)
            };
            let tally = (0..statistics.tallies.len())
                .min_by_key(|&index| closeness(&statistics.tallies[index]));
            let (count, games) = (store.count()?, store.page(0, PAGE)?);
            let trend = Trend::of(&store.page(0, Trend::GAMES)?);
            let tally = tally.unwrap_or(0);
            Ok(Self { statistics, trend, tally, count, selected: 0, games, is_cramped: false })
        })
    }

    fn pages(&self) -> usize {
        let own_pages = if self.is_cramped { 1 + usize::from(self.count > 0) } else { 0 };
        self.statistics.tallies.len() + usize::from(self.trend.is_some()) + own_pages
    }

    pub fn update(&mut self, intent: Intent, saver: &mut Saver) -> Vec<Effect> {
        let tallies = self.pages().max(1);
        let (was, record) = (self.selected, self.games.get(self.selected % PAGE).cloned());
        match (intent, record) {
            (Intent::Right, _) => self.tally = (self.tally + 1) % tallies,
            (Intent::Left, _) => self.tally = (self.tally + tallies - 1) % tallies,
            // The first key for the list brings it into view.
            _ if self.is_cramped && self.tally + 1 < tallies => self.tally = tallies - 1,
            (Intent::Down, _) => self.selected += 1,
            (Intent::PageDown, _) => self.selected += PAGE,
            (Intent::Up, _) => self.selected = was.saturating_sub(1),
            (Intent::PageUp, _) => self.selected = was.saturating_sub(PAGE),
            (Intent::Item(index), _) if index != was => self.selected = index,
            (Intent::Item(_) | Intent::Confirm, Some(record)) => {
                return vec![Effect::Send(Command::Study(Some(record)))];
            }
            (Intent::PlayOn, Some(record)) => {
                return vec![Effect::Send(Command::Resume(record)), Effect::Close];
            }
            _ => {}
        }
        self.selected = self.selected.min(self.count.saturating_sub(1));
        if self.selected / PAGE != was / PAGE {
            let first = self.selected / PAGE * PAGE;
            self.games = saver.attempt(|store| store.page(first, PAGE)).unwrap_or_default();
        }
        Vec::new()
    }

    /// `current` is the id of the game in play.
    pub fn draw(&mut self, canvas: &mut Canvas, current: &str) {
        let buttons = [Intent::Back, Intent::Right, Intent::Down, Intent::Confirm, Intent::PlayOn];
        let body = canvas.frame(&text!("scoreboard-title"), Line::default(), &buttons, 1);
        let (theme, body) = (canvas.theme, column(body, 78));
        let mut rest = body;
        self.is_cramped = body.height < 20 || body.width < 58;
        self.tally = self.tally.min(self.pages().saturating_sub(1));
        let figures = self.statistics.tallies.len() + usize::from(self.trend.is_some());
        if self.is_cramped && self.tally > figures {
            return self.draw_games(canvas, body, current);
        } else if !self.is_cramped {
            rest.height -= SHORTEST_LIST;
            take_lines(&mut rest, 1);
        } else if self.tally == figures {
            self.draw_heading(canvas, &mut rest, &text!("scoreboard-title"));
        }
        if !self.is_cramped || self.tally == figures {
            draw_figures(canvas, &mut rest, &self.statistics.headline);
            canvas.flow(&mut rest, Line::styled(self.statistics.caption.as_str(), theme.quiet()));
            take_lines(&mut rest, 1);
        }
        match (self.statistics.tallies.get(self.tally), &self.trend) {
            (Some(tally), _) => self.draw_tally(canvas, &mut rest, tally),
            (_, Some(trend)) if self.tally < figures => self.draw_trend(canvas, &mut rest, trend),
            _ if figures == 0 => canvas.wrapped(rest, text!("scoreboard-empty")),
            _ => {}
        }
        if !self.is_cramped {
            take_lines(&mut rest, 1);
            self.draw_games(canvas, Rect { height: rest.height + SHORTEST_LIST, ..rest }, current);
        }
    }

    fn draw_heading(&self, canvas: &mut Canvas, rest: &mut Rect, title: &str) {
        let (theme, place, count) = (canvas.theme, self.tally + 1, self.pages());
        let place = format!("  ◂ {} ▸", text!("scoreboard-place", place = place, count = count));
        let title = Span::styled(title, theme.accent());
        let heading = canvas.flow(rest, vec![title, Span::styled(place, theme.quiet())].into());
        canvas.on_click(heading, Intent::Right);
    }

    fn draw_trend(&self, canvas: &mut Canvas, rest: &mut Rect, trend: &Trend) {
        self.draw_heading(canvas, rest, &trend.title);
        canvas.flow(rest, trend.text.as_str().into());
        if rest.height > charts::HEIGHT && !self.is_cramped {
            take_lines(rest, 1);
            charts::draw_trend(canvas, take_lines(rest, charts::HEIGHT), trend);
        }
    }

    fn draw_tally(&self, canvas: &mut Canvas, rest: &mut Rect, tally: &Tally) {
        let theme = canvas.theme;
        self.draw_heading(canvas, rest, &tally.title);
        draw_figures(canvas, rest, &tally.figures);
        draw_figures(canvas, rest, &tally.streaks);
        // Where skill has been measured, it takes the place of a trend that luck sways.
        let skill =
            self.trend.as_ref().filter(|it| it.category == tally.category && !tally.assisted);
        for remark in
            skill.map(|it| &it.text).or(tally.trend.as_ref()).into_iter().chain(&tally.note)
        {
            canvas.flow(rest, Line::styled(remark.as_str(), theme.quiet()));
        }
        if tally.games > 0 && rest.height > charts::HEIGHT && rest.width >= 58 {
            take_lines(rest, 1);
            charts::draw(canvas, take_lines(rest, charts::HEIGHT), tally);
        }
    }

    fn draw_games(&self, canvas: &mut Canvas, area: Rect, current: &str) {
        if self.count == 0 {
            return;
        }
        let theme = canvas.theme;
        let place = text!("scoreboard-place", place = self.selected + 1, count = self.count);
        let heading = Span::styled(text!("scoreboard-past-games"), theme.accent());
        canvas
            .line(line_of(area, 0), vec![heading, "  ".into(), Span::styled(place, theme.quiet())]);
        let lines = if self.is_cramped { 3 } else { 1 };
        let (shown, selected) = (usize::from((area.height - 1) / lines), self.selected % PAGE);
        let listed = self.games.iter().enumerate().skip(selected / shown * shown);
        for (y, (index, record)) in (1..).step_by(lines.into()).zip(listed.take(shown)) {
            let game = record.describe(record.id() == current);
            let when = if area.width >= 70 { clock::local(game.at) + "  " } else { String::new() };
            let marks: String = game.marks.iter().map(|mark| format!(" · {mark}")).collect();
            let text = format!("{when}{:<11}  {}{marks}", game.result, game.title);
            let style = if index == selected { theme.chosen() } else { Style::new() };
            let row = Rect { height: lines, ..line_of(area, y) };
            canvas.wrapped(row, Line::styled(text, style));
            canvas.on_click(row, Intent::Item(self.selected - selected + index));
        }
    }
}

/// Figures side by side, with none split across lines.
fn draw_figures(canvas: &mut Canvas, rest: &mut Rect, figures: &[Figure]) {
    let mut line = Rect::ZERO;
    for Figure { label, value, .. } in figures {
        let value = Span::styled(value.as_str(), canvas.theme.accent());
        let figure = Line::from(vec![label.as_str().into(), " ".into(), value]);
        let width = figure.width() as u16;
        if width > rest.width {
            canvas.flow(rest, figure);
            line = Rect::ZERO;
            continue;
        } else if width > line.width {
            line = take_lines(rest, 1);
        }
        canvas.line(line, figure);
        (line.x, line.width) = (line.x + width + 3, line.width.saturating_sub(width + 3));
    }
}
