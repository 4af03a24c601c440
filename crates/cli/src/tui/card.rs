//! Drawing one card, at any size.

use accordion_session::view::Pile;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::{Block, BorderType, Widget};

use super::canvas::Canvas;
use super::glyphs::LAST_CARD;
use super::theme::Role;

fn outline(canvas: &mut Canvas, area: Rect, border: BorderType, style: Style) {
    canvas.fill(area, style);
    Block::bordered()
        .border_type(border)
        .render(area.intersection(canvas.buffer.area), canvas.buffer);
}

pub fn draw_face(canvas: &mut Canvas, area: Rect, pile: &Pile, role: Role, is_marked: bool) {
    let theme = canvas.theme;
    let (face, ink) = (theme.face(role), theme.suit(pile.suit));
    let name_ink = if is_marked { ink.patch(theme.marked()) } else { ink };
    let name = format!("{:#}", pile.card);
    if area.height == 1 {
        canvas.fill(area, face);
        let emphasis = match role {
            Role::Resting => name_ink,
            Role::Movable => name_ink.underlined(),
            Role::Selected => name_ink.reversed(),
            Role::Target => name_ink.underlined().italic(),
        };
        canvas.put(area.x, area.y, &format!("{name:>3}"), emphasis);
        if pile.is_last {
            canvas.put(area.right(), area.y, LAST_CARD, theme.last_card());
        }
        return;
    }

    let border = match role {
        Role::Resting | Role::Movable => BorderType::Rounded,
        Role::Selected => BorderType::Thick,
        Role::Target => BorderType::Double,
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
    if is_marked {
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
}
