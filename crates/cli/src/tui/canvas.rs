//! A frame being drawn, and what a click on each part of it means.

use accordion_session::text;
use accordion_session::words::{self, Prose};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Clear, Paragraph, Widget, Wrap};

use super::intent::Intent;
use super::key_bar;
use super::keymap::{Keymap, Legend};
use super::theme::Theme;

#[derive(Debug, Default)]
pub struct Hits(Vec<(Rect, Intent)>);

impl Hits {
    pub fn at(&self, position: Position) -> Option<Intent> {
        self.0.iter().rev().find(|(area, _)| area.contains(position)).map(|&(_, hit)| hit)
    }
}

pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub theme: Theme,
    pub keymap: Keymap,
    pub hits: Hits,
}

/// Line `index` of an area; empty past its bottom.
pub fn line_of(area: Rect, index: u16) -> Rect {
    Rect { y: area.y.saturating_add(index), height: 1, ..area }.intersection(area)
}

/// Takes lines off the top of an area, as many of `count` as it has.
pub fn take_lines(area: &mut Rect, count: u16) -> Rect {
    let taken = Rect { height: count.min(area.height), ..*area };
    (area.y, area.height) = (taken.bottom(), area.height - taken.height);
    taken
}

/// How many lines a line takes once it is wrapped.
pub fn wrapped_height(line: &Line, width: u16) -> u16 {
    let (mut lines, mut used) = (1, 0);
    for word in line.to_string().split(' ') {
        let length = Span::raw(word).width();
        if used > 0 && used + length > width.into() {
            (lines, used) = (lines + 1, 0);
        }
        used += length + 1;
    }
    lines
}

pub fn height_of<'a>(lines: impl IntoIterator<Item = &'a Line<'a>>, width: u16) -> u16 {
    lines.into_iter().map(|line| wrapped_height(line, width)).sum()
}

/// The middle of an area, at most `width` wide, with a margin.
pub fn column(area: Rect, width: u16) -> Rect {
    let width = width.min(area.width.saturating_sub(2));
    Rect { x: area.x + (area.width - width) / 2, width, ..area }
}

/// Prose with its cards in bold.
pub fn line_from(prose: &Prose, style: Style) -> Line<'static> {
    let span = |span: &words::Span| match span {
        words::Span::Text(text) => Span::styled(text.clone(), style),
        words::Span::Card(card) => Span::styled(format!("{card:#}"), style.bold()),
        _ => Span::default(),
    };
    prose.spans().iter().map(span).collect()
}

impl Canvas<'_> {
    pub fn fill(&mut self, area: Rect, style: Style) {
        let area = area.intersection(self.buffer.area);
        Clear.render(area, self.buffer);
        self.buffer.set_style(area, style);
    }

    pub fn line<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) {
        let line = line.into();
        let is_cut = line.to_string().trim_end().chars().count() > area.width.into();
        line.render(area.intersection(self.buffer.area), self.buffer);
        self.note_cut(area, is_cut);
    }

    /// Text that is cut short ends in an ellipsis.
    fn note_cut(&mut self, area: Rect, is_cut: bool) {
        let area = area.intersection(self.buffer.area);
        if is_cut && !area.is_empty() {
            self.buffer[(area.right() - 1, area.bottom() - 1)].set_symbol("…");
        }
    }

    /// Writes at a point, and returns the area written on.
    pub fn put(&mut self, x: u16, y: u16, text: &str, style: Style) -> Rect {
        let span = Span::styled(text, style);
        let area = Rect::new(x, y, span.width() as u16, 1);
        self.line(area, span);
        area
    }

    pub fn wrapped<'t>(&mut self, area: Rect, text: impl Into<Text<'t>>) {
        let text = text.into();
        let is_cut = height_of(&text.lines, area.width) > area.height;
        Paragraph::new(text)
            .wrap(Wrap { trim: true })
            .render(area.intersection(self.buffer.area), self.buffer);
        self.note_cut(area, is_cut);
    }

    /// Wraps a line at the top of `rest`, and leaves `rest` as what is under it.
    pub fn flow(&mut self, rest: &mut Rect, line: Line) -> Rect {
        let area = take_lines(rest, wrapped_height(&line, rest.width));
        self.wrapped(area, line);
        area
    }

    /// Wraps lines from line `scroll` on, which is first kept from passing their end.
    pub fn scrolled(&mut self, area: Rect, lines: Vec<Line>, scroll: &mut u16) {
        let furthest = height_of(&lines, area.width).saturating_sub(area.height);
        *scroll = furthest.min(*scroll);
        Paragraph::new(lines)
            .wrap(Wrap { trim: true })
            .scroll((*scroll, 0))
            .render(area.intersection(self.buffer.area), self.buffer);
        if *scroll < furthest {
            self.put(area.right(), area.bottom() - 1, "↓", self.theme.accent());
        }
    }

    pub fn tabs(&mut self, area: Rect, names: &[String], chosen: usize) {
        let width = |name: &String| Span::raw(name).width() + 2;
        let fits = |&first: &usize| {
            names[first..=chosen].iter().map(width).sum::<usize>() <= area.width.into()
        };
        let (mut x, first) = (area.x, (0..chosen).find(fits).unwrap_or(chosen));
        for (index, name) in names.iter().enumerate().skip(first) {
            let (name, style) = match index == chosen {
                true => (format!("[{name}]"), self.theme.accent()),
                false => (format!(" {name} "), self.theme.quiet()),
            };
            if index > chosen && usize::from(x) + name.chars().count() > usize::from(area.right()) {
                let more = self.put(x, area.y, "▸", style);
                return self.on_click(more, Intent::Tab(index));
            }
            let tab = self.put(x, area.y, &name, style);
            self.on_click(tab, Intent::Tab(index));
            x = tab.right();
        }
    }

    pub fn on_click(&mut self, area: Rect, hit: Intent) {
        self.hits.0.push((area, hit));
    }

    /// Draws the bars at the top and bottom of a screen, and returns the area between them.
    pub fn frame(&mut self, title: &str, status: Line, keys: &[Intent], key_lines: u16) -> Rect {
        self.frame_with(title, status, self.keymap.buttons(keys), key_lines)
    }

    pub fn frame_with(
        &mut self,
        title: &str,
        status: Line,
        keys: Vec<(Intent, Legend)>,
        key_lines: u16,
    ) -> Rect {
        let whole = self.buffer.area;
        let (top, bottom) =
            (line_of(whole, 0), Rect { y: whole.bottom() - key_lines, height: key_lines, ..whole });
        self.fill(whole, self.theme.table());
        self.fill(top, self.theme.rail());
        self.fill(bottom, self.theme.rail());

        let top = column(top, u16::MAX);
        let left = Rect { width: top.width.saturating_sub(status.width() as u16 + 1), ..top };
        let name = Span::styled(text!("terminal-product") + "  ", self.theme.accent());
        let has_room = usize::from(left.width) >= name.width() + title.chars().count();
        self.line(
            left,
            Line::from_iter(has_room.then_some(name).into_iter().chain([title.into()])),
        );
        self.line(top, status.right_aligned());
        key_bar::draw(self, column(bottom, u16::MAX), keys);
        Rect { y: 1, height: whole.height - 1 - key_lines, ..whole }
    }

    /// A bar of `eighths` eighths of a line, standing on the bottom of `area`.
    pub fn bar(&mut self, area: Rect, eighths: u32, style: Style) {
        const BLOCKS: [&str; 8] = ["▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
        for (level, y) in (0..eighths.div_ceil(8)).zip((area.y..area.bottom()).rev()) {
            let block = BLOCKS[(eighths - 8 * level).min(8) as usize - 1];
            self.put(area.x, y, &block.repeat(area.width.into()), style);
        }
    }
}
