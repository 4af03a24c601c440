//! The words under the table: what has just happened, and what can be done next.

use accordion_core::{Action, Rating};
use accordion_session::view::{
    Guard, Hint, MarkKind, Outcome, Practice, PracticeState, Preview, Target,
};
use accordion_session::words::{self, Prose};
use accordion_session::{View, say, text};
use ratatui::layout::Size;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::prompt::key;
use super::{Mode, Table, buttons, foresight, practice};
use crate::tui::board;
use crate::tui::canvas::{height_of, line_from};
use crate::tui::effect::Notice;
use crate::tui::intent::Intent;
use crate::tui::keymap::Keymap;
use crate::tui::motion::narration;
use crate::tui::selection::{Row, Selection};
use crate::tui::theme::Theme;
use crate::turn::takes_moves;

/// How much a line is needed. The least go first when there is no room for all.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Need {
    Aside,
    Context,
    Prompt,
    News,
}

pub struct Words(Vec<(Need, Line<'static>)>);

impl Words {
    pub fn height(&self, width: u16) -> u16 {
        height_of(self.0.iter().map(|(_, line)| line), width)
    }

    pub fn fitted(mut self, room: Size) -> Vec<Line<'static>> {
        while self.0.len() > 1 && self.height(room.width) > room.height {
            let least = (0..self.0.len()).rev().min_by_key(|&index| self.0[index].0);
            self.0.remove(least.unwrap_or(0));
        }
        self.0.into_iter().map(|(_, line)| line).collect()
    }

    fn add(&mut self, need: Need, line: impl Into<Line<'static>>) {
        self.0.extend(Some((need, line.into())).filter(|(_, line)| line.width() > 0));
    }
}

impl Table {
    pub(super) fn words(
        &self,
        view: &View,
        notice: &Notice,
        previews: &[(Target, Preview)],
        theme: Theme,
    ) -> Words {
        let mut words = Words(Vec::new());
        // The guard's words last as long as their position, and so are not said twice.
        let guard = view.guard.as_ref().filter(|guard| !guard.prose.is_empty());
        let is_guards = |guard: &Guard| notice.prose.to_string().contains(&guard.prose.to_string());
        let said = match guard.is_some_and(is_guards) {
            true => Line::default(),
            false if notice.is_refusal => line_from(&notice.prose, theme.bad()),
            false => line_from(&notice.prose, theme.quiet()),
        };
        // A hint stays only while Enter would follow it. A task has it in its feedback.
        let hint = view.hint.as_ref().filter(|_| {
            view.practice.is_none()
                && !notice.is_refusal
                && self.selection == Selection::hinted(Row::of(view))
        });
        let reason = view.commentary.as_ref().map(|reason| line_from(reason, theme.accent()));
        if let Some(task) = &view.practice {
            add_task(&mut words, task, view, notice.is_refusal, theme);
        }
        match (self.mode, &view.waiting, &view.outcome, hint) {
            (Mode::Autoplay(_), ..) => {
                let last = self.reason.as_ref().map(|reason| line_from(reason, theme.accent()));
                words.add(Need::News, reason.or(last).unwrap_or(said));
                words.add(Need::Aside, text!("terminal-autoplay"));
            }
            // The end of a run is not given away while it is being played out.
            _ if let Some(flight) = self.flight().filter(|flight| flight.is_in_run) => {
                let step = flight.step;
                let is_told = flight.progress.is_some() || step.action != Action::Deal;
                let told = if is_told { narration(step) } else { Prose::default() };
                words.add(Need::News, line_from(&told, theme.quiet()));
            }
            (Mode::Marking, ..) => words.add(Need::News, text!("terminal-which-rank")),
            (Mode::Restarting, ..) => {
                words.add(Need::News, Line::styled(text!("terminal-restart"), theme.accent()));
                words.add(Need::News, text!("terminal-restart-keys", key = key(Intent::Confirm)));
            }
            (_, Some(waiting), ..) => {
                words.add(Need::News, Line::styled(waiting.clone(), theme.quiet()))
            }
            _ if let Some(question) = &view.question => {
                words.add(Need::News, line_from(&question.prose, theme.bad()));
                let key = Keymap::Asking.key(Intent::Yes);
                words.add(Need::News, text!("terminal-offer", key = key, label = &question.label));
            }
            (.., Some(outcome), _) => {
                self.add_result(&mut words, view, outcome, said, theme);
                guard.inspect(|guard| words.add(Need::Context, guard_line(guard, theme)));
            }
            _ if !takes_moves(view) => {
                words.add(Need::News, said);
                let offer = view.practice.as_ref().and_then(practice::primary);
                let offer = offer.map(|it| {
                    text!("terminal-offer", key = key(Intent::Confirm), label = &it.label)
                });
                words.add(Need::Context, Line::styled(offer.unwrap_or_default(), theme.quiet()));
            }
            (.., Some(hint)) => add_advice(&mut words, hint, theme),
            _ => {
                words.add(Need::News, reason.filter(|_| !notice.is_refusal).unwrap_or_default());
                let has_news = notice.is_refusal && said.width() > 0;
                words.add(if has_news { Need::News } else { Need::Context }, said);
                if let Some(guard) = guard.filter(|_| !has_news) {
                    words.add(Need::News, guard_line(guard, theme));
                }
                let style = if view.practice.is_some() { theme.quiet() } else { Style::new() };
                words.add(Need::Prompt, line_from(&self.prompt(view), style));
                for (target, preview) in previews {
                    let preview = foresight::preview(target, preview, previews.len() > 1);
                    words.add(Need::Aside, line_from(&preview, theme.quiet()));
                }
                words.add(Need::Context, line_from(&view.tried, theme.quiet()));
                words.add(Need::Context, line_from(&self.opening(view), theme.accent()));
            }
        }
        if view.outcome.is_none() {
            let plan = line_from(view.plan.as_ref().unwrap_or(&Prose::default()), theme.quiet());
            words.add(Need::Context, plan);
            words.add(Need::Aside, board::key_to_marks(&view.board, theme));
        }
        words
    }

    /// What is worth saying before the first action. An empty table shows the notice itself.
    fn opening(&self, view: &View) -> Prose {
        match view.notice.as_ref().filter(|_| !view.board.piles.is_empty()) {
            _ if view.touched || view.practice.is_some() => Prose::default(),
            Some(notice) => notice.into(),
            None if self.has_replaced_game => say!("terminal-last-game", key = key(Intent::Undo)),
            None if self.is_newcomer && view.guard.is_none() => {
                say!("terminal-newcomer", key = key(Intent::Learn))
            }
            None => Prose::default(),
        }
    }

    fn add_result(
        &self,
        words: &mut Words,
        view: &View,
        outcome: &Outcome,
        said: Line<'static>,
        theme: Theme,
    ) {
        let is_praised =
            outcome.counts && outcome.slip.is_empty() && outcome.rating <= Rating::Good;
        let praise = if is_praised { theme.chosen().bold() } else { theme.accent() };
        let style = if outcome.new_best { theme.good() } else { Style::new() };
        let mut headline = line_from(&outcome.prose, praise);
        let standing = Prose::from(&outcome.challenge_text).then(&outcome.standing);
        headline.extend([" ".into(), Span::styled(standing.to_string(), style)]);
        words.add(Need::News, headline);
        words.add(Need::News, line_from(&outcome.slip, Style::new()));
        let skill = Prose::from(outcome.waiting.as_ref().unwrap_or(&outcome.skill_text))
            .then(self.streak.as_deref().unwrap_or_default());
        words.add(Need::Prompt, line_from(&skill, Style::new()));
        if said.width() > 0 {
            return words.add(Need::News, said);
        }
        if view.offers_quick_play {
            let offer = text!("terminal-offer-quick", key = key(Intent::QuickPlay));
            words.add(Need::Prompt, Line::styled(offer, theme.accent()));
        }
        if let Some((_, main)) = buttons::main_actions(outcome).next() {
            let offer = text!("terminal-offer", key = main.keys, label = main.text);
            words.add(Need::Context, Line::styled(offer, theme.accent()));
        }
    }
}

fn guard_line(guard: &Guard, theme: Theme) -> Line<'static> {
    let style = if guard.has_stopped { theme.bad() } else { theme.accent() };
    let mut line = line_from(&guard.prose, style);
    let hint = Span::styled(format!(" ({})", key(Intent::Hint)), theme.accent());
    line.extend(guard.offers_hint.then_some(hint));
    line
}

/// `has_news` says whether a refusal matters more than the task.
fn add_task(words: &mut Words, task: &Practice, view: &View, has_news: bool, theme: Theme) {
    let is_guided = view.board.marked(MarkKind::Hint).is_some() && view.hint.is_none();
    let style = match task.state {
        PracticeState::Wrong => theme.bad(),
        PracticeState::Done => theme.good(),
        _ => theme.accent(),
    };
    let need = match task.feedback.is_empty() {
        true if !has_news => Need::News,
        // Once the task is under way, its plan says more than its opening words.
        false if view.can_undo && view.plan.is_some() && !is_guided => Need::Aside,
        _ => Need::Context,
    };
    if task.state == PracticeState::Done {
        words.add(Need::News, line_from(&task.prose, style));
    } else {
        words.add(need, line_from(&task.prose, Style::new()));
    }
    let need = if has_news { Need::Context } else { Need::News };
    words.add(need, line_from(&task.feedback, style));
    // The answer to the last move comes before the guide to the next.
    if task.state == PracticeState::Playing && is_guided {
        words.0.reverse();
    }
}

fn add_advice(words: &mut Words, hint: &Hint, theme: Theme) {
    words.add(Need::News, line_from(&hint.prose, theme.accent()));
    if hint.choices.len() > 1 {
        let expected = say!("terminal-expected", choices = words::series(&hint.choices));
        words.add(Need::Prompt, line_from(&expected, Style::new()));
    }
}
