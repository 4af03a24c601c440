//! How to play: the rules with a worked example, tips, the keys, the terms and the habits.

use accordion_core::Rules;
use accordion_session::{ExampleStep, Guide, RulesForm, text};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};

use super::habits;
use super::table::OFFER_KEYS;
use crate::tui::board::{self, Emphasis};
use crate::tui::canvas::{Canvas, column, line_from};
use crate::tui::effect::Effect;
use crate::tui::intent::Intent;
use crate::tui::keymap::{Keymap, Legend};
use crate::tui::layout::{Grid, Room};
use crate::tui::theme::Theme;

const PAGES: [&str; 6] = [
    "manual-example",
    "manual-rules",
    "manual-tips",
    "manual-keys",
    "manual-terms",
    "terminal-tab-habits",
];
const HABITS: usize = 5;
/// Few enough that the smallest window skips none.
const PAGE_LINES: u16 = 9;

#[derive(Clone, Copy)]
pub struct Help {
    rules: Rules,
    page: usize,
    step: usize,
    scroll: u16,
}

impl Help {
    /// Opens on the example, unless that shows another game than the one in play.
    pub fn new(rules: Rules) -> Self {
        Self { rules, page: usize::from(!RulesForm::of(rules).is_plain), step: 0, scroll: 0 }
    }

    pub fn update(&mut self, intent: Intent) -> Vec<Effect> {
        let Self { rules, page, step, scroll } = *self;
        let turn_to = |page: usize| Self { page: page % PAGES.len(), rules, step: 0, scroll: 0 };
        let is_stepping = page == 0 && step + 1 < Guide::default().example.len();
        match intent {
            Intent::Tab(page) => *self = turn_to(page),
            Intent::Item(step) => self.step = step,
            Intent::Down | Intent::Up if page == HABITS => {
                let count = Guide::default().habits.steps.len();
                self.step = (step + if intent == Intent::Down { 1 } else { count - 1 }) % count;
            }
            Intent::Right if is_stepping => self.step += 1,
            Intent::Left if step > 0 => self.step -= 1,
            Intent::Next | Intent::Right => *self = turn_to(page + 1),
            Intent::Previous | Intent::Left => *self = turn_to(page + PAGES.len() - 1),
            Intent::Down => self.scroll = scroll.saturating_add(1),
            Intent::PageDown => self.scroll = scroll.saturating_add(PAGE_LINES),
            Intent::PageUp => self.scroll = scroll.saturating_sub(PAGE_LINES),
            Intent::Up => self.scroll = scroll.saturating_sub(1),
            _ => {}
        }
        Vec::new()
    }

    pub fn draw(&mut self, canvas: &mut Canvas) {
        let forward = if self.page == 0 { Intent::Right } else { Intent::Down };
        let buttons = [Intent::Back, Intent::Next, forward];
        let body = column(canvas.frame(&text!("manual-title"), Line::default(), &buttons, 1), 74);
        let (theme, guide) = (canvas.theme, Guide::for_rules(self.rules));
        let [_, tabs, page] =
            Layout::vertical([Constraint::Length(1), Constraint::Length(2), Constraint::Fill(1)])
                .areas(body);
        canvas.tabs(tabs, &PAGES.map(|id| text!(id)), self.page);
        let lines = match self.page {
            0 => return draw_example(canvas, page, self.step),
            1 => rules(&guide, self.rules, theme),
            2 => guide.tips.iter().flat_map(|tip| [tip.as_str().into(), Line::default()]).collect(),
            3 => keys(theme),
            HABITS => return habits::draw(canvas, page, &guide.habits, self.step),
            _ => terms(guide, theme),
        };
        canvas.scrolled(page, lines, &mut self.scroll);
    }
}

/// The table's keys a line each, and then those of the other screens.
fn keys(theme: Theme) -> Vec<Line<'static>> {
    const SCREENS: [(&str, Keymap); 7] = [
        ("manual-in-autoplay", Keymap::Autoplay),
        ("manual-in-review", Keymap::Review),
        ("course-title", Keymap::Learn),
        ("tab-daily", Keymap::Daily),
        ("setup-title", Keymap::NewGame),
        ("options-title", Keymap::Options),
        ("scoreboard-title", Keymap::Statistics),
    ];
    let line = |Legend { keys, text }| {
        Line::from(vec![Span::styled(format!("{keys:<9} "), theme.accent()), text.into()])
    };
    let heading = |id| [Line::default(), Line::styled(text!(id), Style::new().bold().underlined())];
    let others = [
        ("key-mouse", "manual-mouse"),
        ("key-paste", "manual-paste"),
        ("key-control", "manual-control"),
    ];
    let others = others.map(|(keys, text)| Legend { keys: text!(keys), text: text!(text) });
    let mut lines: Vec<_> = Keymap::Table.help().chain(others).map(line).collect();
    lines.extend(heading("manual-in-practice"));
    let offers = OFFER_KEYS
        .iter()
        .map(|&(_, intent, id)| Legend { keys: Keymap::Table.key(intent), text: text!(id) });
    lines.extend(offers.map(line));
    for (name, keymap) in SCREENS {
        lines.extend(heading(name).into_iter().chain(keymap.help().map(line)));
    }
    lines
}

fn entry(name: String, about: String, theme: Theme) -> Line<'static> {
    let name = Span::styled(text!("manual-entry", name = name), theme.accent());
    Line::from(vec![name, " ".into(), about.into()])
}

fn terms(guide: Guide, theme: Theme) -> Vec<Line<'static>> {
    let term = |(name, meaning)| [entry(name, meaning, theme), Line::default()];
    guide.terms.into_iter().flat_map(term).collect()
}

/// The rules in force, and then every game.
fn rules(guide: &Guide, rules: Rules, theme: Theme) -> Vec<Line<'static>> {
    let form = RulesForm::of(rules);
    let games = form.variants.into_iter().chain(form.relatives);
    let rules =
        guide.prose.iter().flat_map(|rule| [line_from(rule, Style::new()), Line::default()]);
    rules.chain(games.map(|game| entry(game.name, game.about, theme))).collect()
}

/// The example has rules of its own, whatever the game's.
fn draw_example(canvas: &mut Canvas, area: Rect, step: usize) {
    let (guide, theme, keymap) = (Guide::default(), canvas.theme, canvas.keymap);
    let Some(ExampleStep { board, prose, .. }) = guide.example.get(step) else { return };
    let mut rest = area;
    // A small window keeps its lines for the cards and their caption.
    if area.height >= 14 {
        canvas.flow(&mut rest, line_from(&guide.prose[0], Style::new()));
    }
    let [table, caption] = Layout::vertical([Constraint::Max(9), Constraint::Min(5)]).areas(rest);
    board::draw(canvas, Grid::new(table, board, Room::of(board)), board, &Emphasis::of(board));
    canvas.on_click(table, Intent::Right);
    if prose.is_empty() {
        let over = text!("manual-example-over", key = keymap.key(Intent::Back));
        return canvas.wrapped(caption, Line::styled(over, theme.accent()).centered());
    }
    let (steps, key) = (guide.example.len() - 1, keymap.key(Intent::Right));
    let count = text!("manual-step", step = step + 1, steps = steps, key = key);
    let lines = vec![line_from(prose, theme.accent()), Line::styled(count, theme.quiet())];
    canvas.wrapped(caption, Text::from(lines).centered());
}
