//! What a tab says, as lines.

use accordion_session::{Figure, Growth, Statistics, Tab};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::report;
use crate::tui::theme::Theme;

/// From this width, a measure's name, plot and figures have a column each.
const WIDE: u16 = 76;

pub fn lines<'a>(all: &'a Statistics, tab: &'a Tab, theme: Theme, width: u16) -> Vec<Line<'a>> {
    let quiet = |text: &'a String| Line::styled(text.as_str(), theme.quiet());
    let mut lines = Vec::new();
    if tab.category.is_empty() {
        lines.extend(growth(&all.growth, theme, width));
        lines.push(Line::default());
    }
    // A tab's only tally has the same figures.
    if report::tallies(all, tab).count() != 1 {
        lines.extend(side_by_side(&tab.figures, theme, width));
    }
    lines.extend(Some(&tab.caption).filter(|it| !it.is_empty()).map(quiet));
    for tally in report::tallies(all, tab) {
        lines.extend((!lines.is_empty()).then(Line::default));
        lines.push(Line::styled(tally.title.as_str(), theme.accent()));
        lines.extend(side_by_side(tally.figures.iter().chain(&tally.streaks), theme, width));
        // Where skill has been measured, it takes the place of a trend that luck sways.
        let skill = tab.skill.as_ref().filter(|_| !tally.assisted).map(|skill| &skill.text);
        lines.extend(skill.or(tally.trend.as_ref()).into_iter().chain(&tally.note).map(quiet));
    }
    lines
}

fn growth(growth: &Growth, theme: Theme, width: u16) -> Vec<Line<'_>> {
    let mut lines = vec![Line::styled(growth.title.as_str(), theme.accent())];
    lines.extend(growth.series.is_empty().then(|| growth.empty.as_str().into()));
    let longest = growth.series.iter().map(|it| it.name.chars().count()).max().unwrap_or(0);
    for series in &growth.series {
        let plot = Span::styled(report::plot(series) + "  ", theme.good());
        let text = Span::styled(series.text.as_str(), theme.quiet());
        if width >= WIDE {
            let name = Span::styled(format!("{:<longest$}  ", series.name), Style::new());
            lines.push(vec![name, plot, text].into());
        } else {
            lines.extend([series.name.as_str().into(), vec![plot, text].into()]);
        }
    }
    lines
}

/// No figure is split across lines, unless it is longer than one.
fn side_by_side<'a>(
    figures: impl IntoIterator<Item = &'a Figure>,
    theme: Theme,
    width: u16,
) -> Vec<Line<'a>> {
    let mut lines: Vec<Line> = Vec::new();
    for Figure { label, value, .. } in figures {
        let value = Span::styled(value.as_str(), theme.accent());
        let figure = Line::from(vec![label.as_str().into(), " ".into(), value]);
        match lines.last_mut() {
            Some(line) if line.width() + 3 + figure.width() <= width.into() => {
                line.spans.extend(["   ".into()].into_iter().chain(figure));
            }
            _ => lines.push(figure),
        }
    }
    lines
}
