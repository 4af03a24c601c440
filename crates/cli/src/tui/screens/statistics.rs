//! Results for each set of rules, and the list of past games.

use accordion_core::Rating;
use accordion_session::{Command, Record, Statistics, Tally, View};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};

use crate::store::Keeper;
use crate::tui::canvas::{Canvas, column, line_of};
use crate::tui::effect::Effect;
use crate::tui::intent::Intent;
use crate::{clock, report};

/// How many past games are loaded at a time, which is more than a window lists.
const PAGE: usize = 60;

pub struct Scoreboard {
    statistics: Statistics,
    tally: usize,
    count: usize,
    selected: usize,
    /// The page that holds the selected game.
    games: Vec<Record>,
}

impl Scoreboard {
    /// None if the history cannot be read.
    pub fn load(keeper: &mut Keeper, view: &View) -> Option<Self> {
        let today = clock::today().ok()?;
        keeper.attempt(|store| {
            let statistics = store.statistics(&view.game, today)?;
            let closeness = |tally: &Tally| {
                (tally.rules != view.rules, tally.games == 0, tally.assisted != view.assisted)
            };
            let tally = (0..statistics.tallies.len())
                .min_by_key(|&index| closeness(&statistics.tallies[index]));
            let (count, games) = (store.count()?, store.page(0, PAGE)?);
            Ok(Self { statistics, tally: tally.unwrap_or(0), count, selected: 0, games })
        })
    }

    pub fn update(&mut self, intent: Intent, keeper: &mut Keeper) -> Vec<Effect> {
        let tallies = self.statistics.tallies.len().max(1);
        let (was, record) = (self.selected, self.games.get(self.selected % PAGE).cloned());
        match (intent, record) {
            (Intent::Right, _) => self.tally = (self.tally + 1) % tallies,
            (Intent::Left, _) => self.tally = (self.tally + tallies - 1) % tallies,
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
            self.games = keeper.attempt(|store| store.page(first, PAGE)).unwrap_or_default();
        }
        Vec::new()
    }

    /// `current` is the id of the game in play.
    pub fn draw(&self, canvas: &mut Canvas, current: &str) {
        let buttons = [Intent::Back, Intent::Right, Intent::Down, Intent::Confirm, Intent::PlayOn];
        let status =
            Line::from(Span::styled(report::totals(&self.statistics), canvas.theme.quiet()));
        let status = if canvas.buffer.area.width >= 70 { status } else { Line::default() };
        let body = column(canvas.frame("Statistics", status, &buttons, 1), 78);
        let height = if body.height >= 20 { 14 } else { 5 };
        let [figures, list] =
            Layout::vertical([Constraint::Length(height), Constraint::Fill(1)]).areas(body);
        match self.statistics.tallies.get(self.tally) {
            Some(tally) => draw_tally(canvas, figures, tally, self),
            None => canvas.wrapped(
                line_of(figures, 2),
                Text::from("Finish a game to see results here.").centered(),
            ),
        }
        draw_games(canvas, list, current, self);
    }
}

fn draw_tally(canvas: &mut Canvas, area: Rect, tally: &Tally, scoreboard: &Scoreboard) {
    let theme = canvas.theme;
    let place =
        format!("  ◂ {} of {} ▸", scoreboard.tally + 1, scoreboard.statistics.tallies.len());
    canvas.line(
        line_of(area, 1),
        vec![
            Span::styled(tally.title.as_str(), theme.accent()),
            Span::styled(place, theme.quiet()),
        ],
    );
    canvas.on_click(line_of(area, 1), Intent::Right);
    let [results, streaks] = report::tally(tally);
    canvas.line(line_of(area, 2), results);
    canvas.line(line_of(area, 3), streaks);
    if area.height < 14 || tally.games == 0 {
        return;
    }
    canvas.line(line_of(area, 4), tally.trend.as_deref().unwrap_or_default());

    let charts = Rect { y: area.y + 6, height: 7, ..area };
    let [histogram, recent] =
        Layout::horizontal([Constraint::Fill(1), Constraint::Length(20)]).spacing(3).areas(charts);
    draw_histogram(canvas, histogram, tally);
    canvas.line(line_of(recent, 0), Span::styled("Recent piles", theme.quiet()));
    let most = tally.recent.iter().copied().max().unwrap_or(1) as u32;
    for (x, &piles) in (recent.x..).zip(&tally.recent) {
        canvas.bar(
            Rect::new(x, recent.y + 1, 1, 5),
            (piles as u32 * 40).div_ceil(most),
            bar_style(canvas, piles),
        );
    }
    let last =
        tally.recent.last().map(|last| format!("last {last}, most {most}")).unwrap_or_default();
    canvas.line(line_of(recent, 6), Span::styled(last, theme.quiet()));
}

fn bar_style(canvas: &Canvas, piles: usize) -> Style {
    if Rating::of(piles) <= Rating::Good { canvas.theme.good() } else { canvas.theme.quiet() }
}

fn draw_histogram(canvas: &mut Canvas, area: Rect, tally: &Tally) {
    // The last bar takes every result that there is no room to show apart.
    let bars = usize::from(area.width.saturating_sub(1) / 3).max(1);
    let games_of = |bar: usize| -> u32 {
        tally.histogram.iter().skip(bar).take(if bar + 1 == bars { usize::MAX } else { 1 }).sum()
    };
    let most = (0..bars).map(games_of).max().unwrap_or(0).max(1);
    let title = format!("Games by final piles (tallest {most})");
    canvas.line(line_of(area, 0), Span::styled(title, canvas.theme.quiet()));
    for bar in 0..bars {
        let (x, style) = (area.x + 3 * bar as u16, bar_style(canvas, bar + 1));
        canvas.bar(Rect::new(x, area.y + 1, 2, 5), (games_of(bar) * 40).div_ceil(most), style);
        canvas.put(
            x,
            area.y + 6,
            &format!("{:>2}{}", bar + 1, if bar + 1 == bars { "+" } else { "" }),
            style,
        );
    }
}

fn draw_games(canvas: &mut Canvas, area: Rect, current: &str, scoreboard: &Scoreboard) {
    if scoreboard.count == 0 {
        return;
    }
    let theme = canvas.theme;
    let place = Span::styled(
        format!("  {} of {}", scoreboard.selected + 1, scoreboard.count),
        theme.quiet(),
    );
    canvas.line(line_of(area, 0), vec![Span::styled("Past games", theme.accent()), place]);
    let (shown, selected) = (usize::from(area.height - 1).max(1), scoreboard.selected % PAGE);
    let listed = scoreboard.games.iter().enumerate().skip(selected / shown * shown);
    for (y, (index, record)) in (1..area.height).zip(listed) {
        let game = record.describe(record.id() == current);
        let when = if area.width >= 70 { clock::local(game.at) + "  " } else { String::new() };
        let marks: String = game.marks.iter().map(|mark| format!(" · {mark}")).collect();
        let text = format!("{when}{:<11}  {}{marks}", game.result, game.title);
        canvas.line(
            line_of(area, y),
            Line::styled(text, if index == selected { theme.chosen() } else { Style::new() }),
        );
        canvas.on_click(line_of(area, y), Intent::Item(scoreboard.selected - selected + index));
    }
}
