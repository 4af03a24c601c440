//! Growth, results for each set of rules, and the past games behind them.

mod charts;
mod figures;

use accordion_session::{Command, Record, Statistics, View, text};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::store::Saver;
use crate::tui::canvas::{Canvas, column, height_of, line_of, take_lines};
use crate::tui::effect::Effect;
use crate::tui::intent::Intent;
use crate::{clock, report};

/// The lines kept for the list of past games, with its heading and a gap above.
const SHORTEST_LIST: u16 = 4;
/// How many past games are loaded at a time, which is more than a window lists.
const PAGE: usize = 60;
/// In a narrower window a past game takes three lines, and there are no charts.
const WIDE: u16 = 58;

pub struct Scoreboard {
    statistics: Statistics,
    tab: usize,
    /// How many games the tab has.
    count: usize,
    selected: usize,
    /// The page that holds the selected game.
    games: Vec<Record>,
    /// If the window is too small for all at once, how far the figures can scroll. The list
    /// comes one step after that.
    furthest: Option<u16>,
    scroll: u16,
}

impl Scoreboard {
    /// None if the history cannot be read.
    pub fn load(saver: &mut Saver, view: &View) -> Option<Self> {
        let today = clock::today().ok()?;
        saver.attempt(|store| {
            let statistics = store.statistics(&view.current.id, today)?;
            let (count, games) = (store.count("")?, store.page("", 0, PAGE)?);
            Ok(Self { statistics, tab: 0, count, selected: 0, games, furthest: None, scroll: 0 })
        })
    }

    pub fn update(&mut self, intent: Intent, saver: &mut Saver) -> Vec<Effect> {
        let (tabs, was) = (self.statistics.tabs.len(), (self.tab, self.selected / PAGE));
        let hidden_list = self.furthest.filter(|&furthest| self.scroll <= furthest);
        match (intent, self.games.get(self.selected % PAGE).cloned()) {
            (Intent::Right, _) => self.tab = (self.tab + 1) % tabs,
            (Intent::Left, _) => self.tab = (self.tab + tabs - 1) % tabs,
            (Intent::Tab(tab), _) => self.tab = tab,
            (Intent::Up, _) if self.selected == 0 => self.scroll = self.scroll.saturating_sub(1),
            (Intent::PageUp, _) if self.selected == 0 => self.scroll = 0,
            (Intent::Down, _) if hidden_list.is_some() => self.scroll += 1,
            // Any other key for the list first brings it into view.
            _ if let Some(furthest) = hidden_list => self.scroll = furthest + 1,
            (Intent::Down, _) => self.selected += 1,
            (Intent::PageDown, _) => self.selected += PAGE,
            (Intent::Up, _) => self.selected -= 1,
            (Intent::PageUp, _) => self.selected = self.selected.saturating_sub(PAGE),
            (Intent::Item(index), _) if index != self.selected => self.selected = index,
            (Intent::Item(_) | Intent::Confirm, Some(record)) => {
                return vec![Effect::Send(Command::Study(Some(record)))];
            }
            (Intent::PlayOn, Some(record)) => {
                return vec![Effect::Send(Command::Resume(record)), Effect::Close];
            }
            _ => {}
        }
        let category = &self.statistics.tabs[self.tab].category;
        if self.tab != was.0 {
            (self.selected, self.scroll) = (0, 0);
            self.count = saver.attempt(|store| store.count(category)).unwrap_or(0);
        }
        self.selected = self.selected.min(self.count.saturating_sub(1));
        if (self.tab, self.selected / PAGE) != was {
            let first = self.selected / PAGE * PAGE;
            self.games = saver.attempt(|it| it.page(category, first, PAGE)).unwrap_or_default();
        }
        Vec::new()
    }

    /// `current` is the id of the game in play.
    pub fn draw(&mut self, canvas: &mut Canvas, current: &str) {
        let buttons = [Intent::Back, Intent::Right, Intent::Down, Intent::Confirm, Intent::PlayOn];
        let body = canvas.frame(&text!("scoreboard-title"), Line::default(), &buttons, 1);
        let (mut rest, tabs) = (column(body, 78), &self.statistics.tabs);
        let names: Vec<_> = tabs.iter().map(|tab| tab.name.clone()).collect();
        canvas.tabs(take_lines(&mut rest, 1), &names, self.tab);
        take_lines(&mut rest, u16::from(body.height >= 20));
        let lines = figures::lines(&self.statistics, &tabs[self.tab], canvas.theme, rest.width);
        let height = height_of(&lines, rest.width);
        let list = if rest.width < WIDE { SHORTEST_LIST + 1 } else { SHORTEST_LIST };
        self.furthest = (height + list > rest.height).then(|| height.saturating_sub(rest.height));
        match self.furthest {
            Some(furthest) if self.scroll <= furthest || self.count == 0 => {
                canvas.scrolled(rest, lines, &mut self.scroll);
                if self.count > 0 {
                    canvas.put(rest.right(), rest.bottom() - 1, "↓", canvas.theme.accent());
                }
                return;
            }
            Some(_) => {}
            None => {
                canvas.wrapped(take_lines(&mut rest, height + 1), lines);
                let mut tallies = report::tallies(&self.statistics, &tabs[self.tab]);
                // With two tallies, it would be unclear which the charts are of.
                if let (Some(tally), None) = (tallies.next(), tallies.next())
                    && tally.games > 0
                    && rest.height >= charts::HEIGHT + SHORTEST_LIST
                    && rest.width >= WIDE
                {
                    charts::draw(canvas, take_lines(&mut rest, charts::HEIGHT + 1), tally);
                }
            }
        }
        self.draw_games(canvas, rest, current);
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
        let lines = if area.width < WIDE { 3 } else { 1 };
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
