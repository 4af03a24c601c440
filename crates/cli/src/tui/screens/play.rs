//! The table, as it is drawn during a game.

use accordion_core::{Rating, Variant};
use accordion_session::View;
use accordion_session::view::{Outcome, VerdictState};
use ratatui::crossterm::event::KeyCode::{self, Char};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};

use crate::report::{self, counted};
use crate::tui::app::App;
use crate::tui::board::{self, Emphasis};
use crate::tui::canvas::{Canvas, Hit, Key, column};
use crate::tui::card::draw_stock;
use crate::tui::motion::Motion;
use crate::tui::theme::Theme;

const PANEL_HEIGHT: u16 = 3;
const STOCK_WIDTH: u16 = 8;
const KEY_LINES: u16 = 2;

/// Between the bars: the table, a line for the verdict or a warning, and the panel.
pub fn areas(whole: Rect) -> [Rect; 3] {
    let body = Rect { y: 1, height: whole.height - 1 - KEY_LINES, ..whole };
    Layout::vertical([Constraint::Fill(1), Constraint::Length(1), Constraint::Length(PANEL_HEIGHT)])
        .areas(body)
}

pub fn draw(canvas: &mut Canvas, app: &App) {
    let (view, theme) = (&app.view, canvas.theme);
    canvas.frame(&view.title, status(view, theme), &keys(app), KEY_LINES);
    let [table, banner, panel] = areas(app.area);
    let panel = column(panel, 110);
    let stock = Rect { width: STOCK_WIDTH, ..panel };
    let has_stock = view.rules.variant() != Variant::Open;
    let indent = if has_stock { STOCK_WIDTH + 2 } else { 0 };
    if has_stock {
        draw_stock(canvas, stock, view.board.stock);
        canvas.on_click(stock, Hit::Key(Char(' ')));
    }
    draw_banner(canvas, column(banner, 110), app);

    if let Some(flight) = app.motion.as_ref().and_then(Motion::flight) {
        board::draw_flight(canvas, table, stock, &flight, view.marked);
    } else if view.board.piles.is_empty() {
        draw_welcome(canvas, table, view);
    } else {
        board::draw(canvas, table, &view.board, &emphasis(app));
    }
    board::listen(canvas, table, &view.board);
    // Last, so that a card leaving the stock never hides the words.
    canvas.wrapped(
        Rect { x: panel.x + indent, width: panel.width - indent, ..panel },
        words(app, theme),
    );
}

fn emphasis(app: &App) -> Emphasis {
    let pile = app.selection.pile.and_then(|place| app.view.board.piles.get(place));
    let targets: Vec<_> =
        pile.iter().flat_map(|pile| &pile.targets).map(|target| target.place).collect();
    let aimed = app.selection.aim.and_then(|aim| targets.get(aim)).copied();
    Emphasis {
        selected: app.selection.pile,
        targets,
        aimed,
        marked: app.view.marked,
        is_live: true,
    }
}

fn status(view: &View, theme: Theme) -> Line<'static> {
    let marks = [("honest", view.honest), ("assisted", view.assisted), ("replayed", view.replayed)];
    let marks = marks
        .iter()
        .filter(|mark| mark.1)
        .map(|mark| Span::styled(format!("{} · ", mark.0), theme.quiet()));
    marks
        .chain([Span::styled(counted(view.board.piles.len(), "pile"), Style::new().bold())])
        .collect()
}

fn draw_welcome(canvas: &mut Canvas, table: Rect, view: &View) {
    let theme = canvas.theme;
    let reach = report::reaches(view.rules);
    let lines = vec![
        Line::styled("♠ ♥  A C C O R D I O N  ♦ ♣", theme.accent()),
        Line::default(),
        "Move a pile onto the same suit or rank,".into(),
        format!("{reach} places to its left.").into(),
        Line::default(),
        Line::styled("Finish with as few piles as you can.", theme.quiet()),
    ];
    let y = table.y + table.height.saturating_sub(lines.len() as u16).div_ceil(2);
    canvas.wrapped(Rect { y, ..table }.intersection(table), Text::from(lines).centered());
    canvas.on_click(table, Hit::Key(Char(' ')));
}

fn draw_banner(canvas: &mut Canvas, area: Rect, app: &App) {
    let theme = canvas.theme;
    let verdict = app.view.verdict.as_ref().map(|verdict| {
        let offer = if verdict.can_go_back { " · b goes back" } else { "" };
        let style = match verdict.state {
            VerdictState::Winnable => theme.good(),
            VerdictState::Unwinnable => theme.bad(),
            _ => theme.quiet(),
        };
        Line::from(vec![
            Span::styled(verdict.text.as_str(), style),
            Span::styled(offer, theme.quiet()),
        ])
    });
    match (app.engine.keeper.trouble(), verdict) {
        (Some(trouble), None) => canvas.line(area, Line::styled(trouble, theme.bad())),
        (trouble, Some(verdict)) => {
            canvas.line(area, verdict.right_aligned());
            canvas.line(area, Span::styled(trouble.map_or("", |_| "Not saving. "), theme.bad()));
        }
        (None, None) => {}
    }
}

/// What has just happened, and what can be done next.
fn words(app: &App, theme: Theme) -> Vec<Line<'_>> {
    let (view, notice) = (&app.view, &app.notice);
    if let Some(waiting) = view.waiting.as_ref().filter(|_| app.autoplay.is_none()) {
        return vec![Line::styled(waiting.as_str(), theme.quiet())];
    }
    if app.is_marking {
        return vec![
            "Mark which rank? Press A, 2 to 9, T, J, Q or K; any other key clears.".into(),
        ];
    }
    let said = Line::styled(
        notice.text.as_str(),
        if notice.is_refusal { theme.bad() } else { theme.quiet() },
    );
    let is_stuck =
        app.selection.pile.is_some_and(|place| view.board.piles[place].targets.is_empty());
    match (&view.outcome, &view.hint) {
        (Some(outcome), _) => result(app, outcome, said, theme),
        (_, Some(hint)) if !notice.is_refusal && !is_stuck => {
            let mut lines = vec![Line::styled(hint.text.as_str(), theme.accent())];
            if hint.choices.len() > 1 {
                // Closed up, so that three choices fit on one line.
                let choices = hint.choices.join(" · ").replace(" onto ", "→").replace(':', "");
                lines.push(format!("Expected piles: {choices}").into());
            }
            lines
        }
        _ => vec![said, prompt(app).into()],
    }
}

fn result<'a>(app: &App, outcome: &'a Outcome, said: Line<'a>, theme: Theme) -> Vec<Line<'a>> {
    let headline = match outcome.rating {
        Rating::Win => format!("★ {} ★", outcome.headline),
        _ => outcome.headline.clone(),
    };
    let standing = Span::styled(
        outcome.standing.as_str(),
        if outcome.new_best { theme.good() } else { Style::new() },
    );
    let is_said = app.notice.text.contains(&outcome.headline);
    let offer = Line::styled("Press n for another deal, or v to review this one.", theme.quiet());
    vec![
        Line::from(vec![
            Span::styled(
                headline,
                if outcome.rating <= Rating::Good { theme.chosen().bold() } else { theme.accent() },
            ),
            " ".into(),
            standing,
        ]),
        format!("{} {}", outcome.par_text, app.streak.as_deref().unwrap_or_default()).into(),
        if is_said || said.width() == 0 { offer } else { said },
    ]
}

fn prompt(app: &App) -> String {
    let view = &app.view;
    if app.autoplay.is_some() {
        return "The coach is playing. Any key pauses.".to_owned();
    }
    let Some(place) = app.selection.pile else {
        return "Press Space, or click the stock, to deal.".to_owned();
    };
    let pile = &view.board.piles[place];
    let covered = |place: usize| view.board.piles[place].card;
    let has_others = view.board.piles.iter().filter(|pile| !pile.targets.is_empty()).count() > 1;
    let others = if has_others { "; ←→ picks another pile" } else { "" };
    match (&pile.targets[..], app.selection.aim) {
        ([], _) => format!("{:#} matches no pile that it can reach.", pile.card),
        ([only], _) if view.can_deal => {
            format!("Enter moves {:#}{others}; Space deals.", only.action)
        }
        ([only], _) => format!("Enter moves {:#}{others}.", only.action),
        (targets, Some(aim)) => {
            format!("Enter moves {:#}; ←→ picks another target.", targets[aim].action)
        }
        (targets, None) => {
            let choice = |target: &accordion_session::view::Target| {
                format!("{} for {:#}", place - target.place, covered(target.place))
            };
            let choices: Vec<_> = targets.iter().map(choice).collect();
            format!("{:#} has a choice: press {}{others}.", pile.card, choices.join(", or "))
        }
    }
}

fn keys(app: &App) -> Vec<Key> {
    let view = &app.view;
    let is_over = view.outcome.is_some();
    // A key stays put while it is briefly idle, so that the bar does not dance under the mouse.
    let may_help = view.can_hint || is_over;
    let keys = [
        (is_over, (Char('n'), "new deal")),
        (is_over, (Char('v'), "review")),
        (is_over, (Char('c'), "copy result")),
        (!is_over && view.rules.variant() != Variant::Open, (Char(' '), "deal")),
        (!is_over, (KeyCode::Enter, "move")),
        (!is_over, (KeyCode::Right, "pile")),
        (app.area.width < 78, (Char('?'), "help")),
        (app.area.width < 78, (Char('q'), "quit")),
        (may_help || view.can_undo, (Char('u'), "undo")),
        (may_help, (Char('r'), "redo")),
        (view.can_hint, (Char('h'), "hint")),
        (view.can_hint, (Char('a'), "auto")),
        (!is_over, (Char('m'), "mark")),
        (view.can_hint, (Char('w'), "winnable?")),
        (!is_over, (Char('n'), "new")),
        (true, (Char('R'), "restart")),
        (true, (Char('g'), "setup")),
        (true, (Char('s'), "stats")),
        (true, (Char('o'), "options")),
        (app.area.width >= 78, (Char('?'), "help")),
        (app.area.width >= 78, (Char('q'), "quit")),
    ];
    keys.into_iter().filter(|key| key.0).map(|key| key.1).collect()
}
