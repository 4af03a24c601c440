//! How to play: the rules with a worked example, tips, and the keys.

use accordion_core::Position;
use accordion_session::Guide;
use accordion_session::view::Board;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Paragraph, Widget, Wrap};

use super::Screen;
use crate::tui::board::{self, Emphasis};
use crate::tui::canvas::{Canvas, Hit, column, line_of};
use crate::tui::theme::Theme;

const PAGES: [&str; 4] = ["Example", "Rules", "Tips", "Keys"];

const KEYS: [(&str, &str); 16] = [
    ("Space", "Deal a card"),
    ("Enter", "Move the selected pile"),
    ("1 2 3", "Move it that many places"),
    ("←→↑↓ ", "Select another pile that can move"),
    ("Mouse", "Click or drag a pile; right-click marks its rank"),
    ("u r  ", "Undo, redo"),
    ("m    ", "Mark every card of a rank"),
    ("h    ", "Hint: the pile; again for the move and why"),
    ("a .  ", "The coach plays on, or takes one step"),
    ("w b  ", "Can I still win? Go back to where I could"),
    ("v c  ", "Review the finished game; copy its result"),
    ("n R  ", "New deal; restart this one"),
    ("g    ", "Setup: choose the rules, the daily deal, a number"),
    ("s o  ", "Statistics and past games; options"),
    ("Esc  ", "Back"),
    ("q    ", "Quit. The game is saved after every action"),
];

#[derive(Clone, Copy, Default)]
pub struct State {
    page: usize,
    step: usize,
    scroll: u16,
}

pub fn draw(canvas: &mut Canvas, state: &State) {
    let forward =
        if state.page == 0 { (KeyCode::Right, "step") } else { (KeyCode::Down, "scroll") };
    let keys = [(KeyCode::Esc, "back"), (KeyCode::Tab, "next page"), forward];
    let body = column(canvas.frame("How to play", Line::default(), &keys, 1), 74);
    let (theme, guide) = (canvas.theme, Guide::default());
    let [_, tabs, page] =
        Layout::vertical([Constraint::Length(1), Constraint::Length(2), Constraint::Fill(1)])
            .areas(body);
    let mut x = tabs.x;
    for (index, name) in PAGES.iter().enumerate() {
        let style = if index == state.page { theme.chosen() } else { theme.quiet() };
        let tab = canvas.put(x, tabs.y, &format!(" {name} "), style);
        canvas.on_click(tab, Hit::Item(index));
        x = tab.right() + 1;
    }
    let lines = match state.page {
        0 => return draw_example(canvas, page, &guide, state.step),
        1 => rules(&guide, theme),
        2 => {
            guide.tips.iter().flat_map(|tip| [Line::from(tip.as_str()), Line::default()]).collect()
        }
        _ => KEYS
            .map(|(keys, action)| {
                Line::from(vec![Span::styled(keys, theme.accent()), "  ".into(), action.into()])
            })
            .into(),
    };
    Paragraph::new(lines)
        .wrap(Wrap { trim: true })
        .scroll((state.scroll, 0))
        .render(page, canvas.buffer);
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
    canvas.on_click(table, Hit::Key(KeyCode::Right));
    let text = lesson.map_or("That is the whole game. Press Esc to play.", |lesson| &lesson.text);
    canvas.wrapped(caption, Text::styled(text, canvas.theme.accent()).centered());
    if lesson.is_some() {
        let count = format!("Move {} of {}. Press → to make it.", step + 1, guide.example.len());
        canvas.line(line_of(caption, 2), Line::styled(count, canvas.theme.quiet()).centered());
    }
}

pub fn act(state: State, hit: Hit) -> Screen {
    const FURTHEST_SCROLL: u16 = 20;
    let State { page, step, scroll } = state;
    let turn_to = |page: usize| State { page: page % PAGES.len(), ..State::default() };
    let is_stepping = page == 0 && step < Guide::default().example.len();
    Screen::Help(match hit {
        Hit::Item(page) => turn_to(page),
        Hit::Key(KeyCode::Right | KeyCode::Enter | KeyCode::Char(' ')) if is_stepping => {
            State { step: step + 1, ..state }
        }
        Hit::Key(KeyCode::Left) if step > 0 => State { step: step - 1, ..state },
        Hit::Key(KeyCode::Tab | KeyCode::Right | KeyCode::Enter | KeyCode::Char(' ')) => {
            turn_to(page + 1)
        }
        Hit::Key(KeyCode::BackTab | KeyCode::Left) => turn_to(page + PAGES.len() - 1),
        Hit::Key(KeyCode::Down) => State { scroll: (scroll + 1).min(FURTHEST_SCROLL), ..state },
        Hit::Key(KeyCode::Up) => State { scroll: scroll.saturating_sub(1), ..state },
        Hit::Key(KeyCode::Char('?')) => return Screen::Play,
        _ => state,
    })
}
