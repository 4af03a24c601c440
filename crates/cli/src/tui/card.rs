//! Drawing one card, at any size.

use accordion_session::text;
use accordion_session::view::{Board, MarkKind, Pile};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Widget};

use super::canvas::{Canvas, line_of};
use super::glyphs::{self, LAST_CARD};
use super::theme::Stress;

fn outline(canvas: &mut Canvas, area: Rect, border: BorderType, style: Style) {
    canvas.fill(area, style);
    Block::bordered()
        .border_type(border)
        .render(area.intersection(canvas.buffer.area), canvas.buffer);
}

/// There is room for one sign: a label, or else the most pressing mark's. A hint and its target
/// need none while their borders show them.
fn sign(board: &Board, pile: &Pile, stress: Stress) -> Option<(String, MarkKind)> {
    use MarkKind::*;
    let marks = || board.marks_on(pile.card);
    let label = marks().find(|mark| !mark.label.is_empty()).map(|it| (it.label.clone(), it.kind));
    let is_bordered = matches!(stress, Stress::Selected | Stress::Target);
    let kind = [Warning, Sweeper, Hint, Target, Behind].into_iter().find(|&kind| {
        marks().any(|mark| mark.kind == kind) && !(is_bordered && matches!(kind, Hint | Target))
    });
    label.or_else(|| Some((glyphs::of_mark(kind?).to_owned(), kind?)))
}

pub fn draw_face(canvas: &mut Canvas, area: Rect, board: &Board, pile: &Pile, stress: Stress) {
    let (theme, sign) = (canvas.theme, sign(board, pile, stress));
    let is_marked = board.marks_on(pile.card).any(|mark| mark.kind == MarkKind::Marked);
    let (face, ink) = (theme.face(stress), theme.suit(pile.suit));
    let name_ink = if is_marked { ink.patch(theme.marked()) } else { ink };
    let name = format!("{:#}", pile.card);
    if area.height == 1 {
        canvas.fill(area, face);
        let emphasis = match stress {
            Stress::Resting => name_ink,
            Stress::Movable => name_ink.underlined(),
            Stress::Selected => name_ink.reversed(),
            Stress::Target => name_ink.underlined().italic(),
        };
        canvas.put(area.x, area.y, &format!("{name:>3}"), emphasis);
        if pile.is_last {
            canvas.put(area.right(), area.y, LAST_CARD, theme.last_card());
        } else if let Some((sign, kind)) = &sign {
            // One cell holds the 2 of `+2`, but the 2 of `+12` would mislead.
            let short = sign.chars().nth(usize::from(sign.chars().count() == 2)).unwrap_or(' ');
            canvas.put(area.right(), area.y, &short.to_string(), theme.mark(*kind));
        }
        return;
    }

    let border = match stress {
        Stress::Resting | Stress::Movable => BorderType::Rounded,
        Stress::Selected => BorderType::Thick,
        Stress::Target => BorderType::Double,
    };
    outline(canvas, area, border, face);
    let (left, right, bottom) = (area.x + 1, area.right() - 1, area.bottom() - 1);
    let name_width = name.chars().count() as u16;
    canvas.put(left, area.y + 1, &name, name_ink);
    let pip = pile.suit.symbol().to_string();
    if area.height >= 5 {
        canvas.put(area.x + area.width / 2, area.y + area.height / 2, &pip, ink);
        canvas.put(right - name_width, bottom - 1, &name, name_ink);
    } else if area.height == 4 {
        canvas.put(right - 1, bottom - 1, &pip, ink);
    }
    if pile.is_last {
        canvas.put(left, area.y, &format!("{LAST_CARD} "), theme.last_card());
    }
    if let Some((sign, kind)) = &sign {
        canvas.put(area.x + area.width / 2 - 1, area.y, &format!("{sign:^3}"), theme.mark(*kind));
    } else if is_marked {
        canvas.put(right - 1, area.y, "★", face.patch(name_ink));
    }
    if pile.depth > 1 {
        let depth = format!("×{}", pile.depth);
        canvas.put(right - depth.chars().count() as u16, bottom, &depth, theme.depth());
    }
}

/// The stock, with its count; an empty outline once it is all dealt.
pub fn draw_stock(canvas: &mut Canvas, area: Rect, count: usize) {
    let theme = canvas.theme;
    let style = if count > 0 { theme.back() } else { theme.table().patch(theme.quiet()) };
    let label = if count > 0 { format!("░{count:^4}░") } else { format!("{count:^6}") };
    outline(canvas, area, BorderType::Rounded, style);
    canvas.put(area.x + 1, area.y + area.height / 2, &label, style.bold());
    let left = text!("terminal-stock");
    canvas.line(line_of(area, area.height - 1), Line::from(left).centered());
}
