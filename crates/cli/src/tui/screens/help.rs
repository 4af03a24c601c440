//! How to play: the rules with a worked example, tips, and the keys.

use accordion_core::Position;
use accordion_session::Guide;
use accordion_session::view::Board;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Paragraph, Widget, Wrap};

use crate::tui::board::{self, Emphasis};
use crate::tui::canvas::{Canvas, column, line_of};
use crate::tui::effect::Effect;
use crate::tui::intent::Intent;
use crate::tui::keymap::Keymap;
use crate::tui::theme::Theme;

const PAGES: [&str; 4] = ["Example", "Rules", "Tips", "Keys"];

const MOUSE: (&str, &str) = ("Mouse", "Click or drag a pile; right-click marks its rank");

#[derive(Clone, Copy, Default)]
pub struct Help {
    page: usize,
    step: usize,
    scroll: u16,
}

impl Help {
    pub fn update(&mut self, intent: Intent) -> Vec<Effect> {
        const FURTHEST_SCROLL: u16 = 20;
        let Self { page, step, scroll } = *self;
        let turn_to = |page: usize| Self { page: page % PAGES.len(), ..Self::default() };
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
        let body = column(canvas.frame("How to play", Line::default(), &buttons, 1), 74);
        let (theme, guide) = (canvas.theme, Guide::default());
        let [_, tabs, page] =
            Layout::vertical([Constraint::Length(1), Constraint::Length(2), Constraint::Fill(1)])
                .areas(body);
        let mut x = tabs.x;
        for (index, name) in PAGES.iter().enumerate() {
            let style = if index == self.page { theme.chosen() } else { theme.quiet() };
            let tab = canvas.put(x, tabs.y, &format!(" {name} "), style);
            canvas.on_click(tab, Intent::Item(index));
            x = tab.right() + 1;
        }
        let lines = match self.page {
            0 => return draw_example(canvas, page, &guide, self.step),
            1 => rules(&guide, theme),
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
    keys.chain([(MOUSE.0.to_owned(), MOUSE.1)])
        .map(|(keys, text)| {
            vec![Span::styled(format!("{keys:<7}"), theme.accent()), text.into()].into()
        })
        .collect()
}

fn rules(guide: &Guide, theme: Theme) -> Vec<Line<'_>> {
    let mut lines: Vec<Line> =
        guide.rules.iter().flat_map(|rule| [rule.as_str().into(), Line::default()]).collect();
    let variants =
        guide.variants.iter().map(|(variant, about)| (variant.to_string(), about.as_str()));
    for (name, about) in variants {
        lines.push(Line::from(vec![
            Span::styled(format!("{name}: "), theme.accent()),
            about.into(),
        ]));
    }
    lines
}

fn draw_example(canvas: &mut Canvas, area: Rect, guide: &Guide, step: usize) {
    let Ok(deck) = guide.example_cards.parse() else { return };
    let line: Vec<_> = guide.example[..step].iter().map(|lesson| lesson.action).collect();
    let Ok(position) = Position::new(guide.example_rules, deck).after(&line) else { return };
    let [rule, table, caption] =
        Layout::vertical([Constraint::Length(3), Constraint::Max(9), Constraint::Min(2)])
            .areas(area);
    canvas.wrapped(rule, guide.rules[0].as_str());

    let (board, lesson) = (Board::of(&position), guide.example.get(step));
    let pointer = lesson.map(|lesson| lesson.action.into()).unwrap_or_default();
    board::draw(canvas, table, &board, &Emphasis::pointing(&board, pointer));
    canvas.on_click(table, Intent::Right);
    let text = lesson.map_or("That is the whole game. Press Esc to play.", |lesson| &lesson.text);
    canvas.wrapped(caption, Text::styled(text, canvas.theme.accent()).centered());
    if lesson.is_some() {
        let count = format!("Move {} of {}. Press → to make it.", step + 1, guide.example.len());
        canvas.line(line_of(caption, 2), Line::styled(count, canvas.theme.quiet()).centered());
    }
}
