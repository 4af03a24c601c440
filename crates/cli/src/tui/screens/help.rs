//! How to play: the rules with a worked example, tips, and the keys.

use accordion_core::{Position, Rules};
use accordion_session::view::Board;
use accordion_session::{Guide, RulesForm, text};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget, Wrap};

use crate::tui::board::{self, Emphasis};
use crate::tui::canvas::{Canvas, column, line_from, line_of};
use crate::tui::effect::Effect;
use crate::tui::intent::Intent;
use crate::tui::keymap::Keymap;
use crate::tui::layout::{Grid, Room};
use crate::tui::theme::Theme;

const PAGES: [&str; 4] = ["manual-example", "manual-rules", "manual-tips", "manual-keys"];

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
        const FURTHEST_SCROLL: u16 = 40;
        let Self { rules, page, step, scroll } = *self;
        let turn_to = |page: usize| Self { page: page % PAGES.len(), rules, step: 0, scroll: 0 };
        let is_stepping = page == 0 && step < Guide::default().example.len();
        match intent {
            Intent::Item(page) => *self = turn_to(page),
            Intent::Right if is_stepping => self.step += 1,
            Intent::Left if step > 0 => self.step -= 1,
            Intent::Next | Intent::Right => *self = turn_to(page + 1),
            Intent::Previous | Intent::Left => *self = turn_to(page + PAGES.len() - 1),
            Intent::Down => self.scroll = (scroll + 1).min(FURTHEST_SCROLL),
            Intent::Up => self.scroll = scroll.saturating_sub(1),
            _ => {}
        }
        Vec::new()
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let forward = if self.page == 0 { Intent::Right } else { Intent::Down };
        let buttons = [Intent::Back, Intent::Next, forward];
        let body = column(canvas.frame(&text!("manual-title"), Line::default(), &buttons, 1), 74);
        let (theme, guide) = (canvas.theme, Guide::for_rules(self.rules));
        let [_, tabs, page] =
            Layout::vertical([Constraint::Length(1), Constraint::Length(2), Constraint::Fill(1)])
                .areas(body);
        let mut x = tabs.x;
        for (index, name) in PAGES.iter().enumerate() {
            let style = if index == self.page { theme.chosen() } else { theme.quiet() };
            let tab = canvas.put(x, tabs.y, &format!(" {} ", text!(name)), style);
            canvas.on_click(tab, Intent::Item(index));
            x = tab.right() + 1;
        }
        let lines = match self.page {
            0 => return draw_example(canvas, page, self.step),
            1 => rules(&guide, self.rules, theme),
            2 => guide.tips.iter().flat_map(|tip| [tip.as_str().into(), Line::default()]).collect(),
            _ => keys(theme),
        };
        Paragraph::new(lines)
            .wrap(Wrap { trim: true })
            .scroll((self.scroll, 0))
            .render(page, canvas.buffer);
    }
}

fn keys(theme: Theme) -> Vec<Line<'static>> {
    let keys = Keymap::Table.help().map(|legend| (legend.keys, legend.text));
    keys.chain([(text!("key-mouse"), text!("manual-mouse"))])
        .map(|(keys, text)| {
            vec![Span::styled(format!("{keys:<7}"), theme.accent()), text.into()].into()
        })
        .collect()
}

/// The rules in force, and then every game.
fn rules(guide: &Guide, rules: Rules, theme: Theme) -> Vec<Line<'static>> {
    let form = RulesForm::of(rules);
    let games = form.variants.into_iter().chain(form.relatives).map(|game| {
        let name = Span::styled(text!("manual-entry", name = game.name), theme.accent());
        Line::from(vec![name, " ".into(), game.about.into()])
    });
    let rules =
        guide.prose.iter().flat_map(|rule| [line_from(rule, Style::new()), Line::default()]);
    rules.chain(games).collect()
}

/// The example has rules of its own, whatever the game's.
fn draw_example(canvas: &mut Canvas, area: Rect, step: usize) {
    let (guide, theme, keymap) = (Guide::default(), canvas.theme, canvas.keymap);
    let Ok(deck) = guide.example_cards.parse() else { return };
    let line: Vec<_> = guide.example[..step].iter().map(|lesson| lesson.action).collect();
    let Ok(position) = Position::new(guide.example_rules, deck).after(&line) else { return };
    let [rule, table, caption] =
        Layout::vertical([Constraint::Length(3), Constraint::Max(9), Constraint::Min(2)])
            .areas(area);
    canvas.wrapped(rule, line_from(&guide.prose[0], Style::new()));

    let (board, lesson) = (Board::of(&position), guide.example.get(step));
    let pointer = lesson.map(|lesson| lesson.pointer).unwrap_or_default();
    let grid = Grid::new(table, &board, Room::of(&board));
    board::draw(canvas, grid, &board, &Emphasis::pointing(&board, pointer));
    canvas.on_click(table, Intent::Right);
    let Some(lesson) = lesson else {
        let over = text!("manual-example-over", key = keymap.key(Intent::Back));
        return canvas.wrapped(caption, Line::styled(over, theme.accent()).centered());
    };
    canvas.wrapped(caption, line_from(&lesson.prose, theme.accent()).centered());
    let (steps, key) = (guide.example.len(), keymap.key(Intent::Right));
    let count = text!("manual-step", step = step + 1, steps = steps, key = key);
    canvas.line(line_of(caption, 2), Line::styled(count, theme.quiet()).centered());
}
