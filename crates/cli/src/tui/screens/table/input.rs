//! What keys and clicks do on the table.

use std::time::Instant;

use accordion_session::{Command, PracticeStep, View, say};
use ratatui::layout::Rect;

use super::requests::request;
use super::spelling::{Spelling, rank_of};
use super::{Mode, Table, has_choice, play, practice, send};
use crate::tui::effect::Effect;
use crate::tui::intent::Intent;
use crate::tui::selection::{Row, Selection};
use crate::turn::{is_in_play, takes_moves};

impl Table {
    /// A question, or what a stuck pile needs, lasts until the next key.
    pub fn update(&mut self, intent: Intent, view: &View, area: Rect, now: Instant) -> Vec<Effect> {
        let stuck = self.stuck.take();
        let is_over = stuck.is_some() || view.question.is_some() && intent != Intent::Yes;
        let mut effects = if is_over { send(Command::Cancel) } else { Vec::new() };
        match intent {
            Intent::Back if is_over && self.spelling.is_none() => {}
            Intent::StuckLeft | Intent::StuckRight
                if self.mode == Mode::Playing && is_in_play(view) =>
            {
                let row = Row::of(view);
                self.selection = Selection::Nothing;
                effects.extend(match row.next_stuck(stuck, intent == Intent::StuckRight) {
                    Some(place) => self.show_needs(view, place),
                    None => vec![Effect::refuse(say!("terminal-none-stuck"))],
                });
            }
            _ => effects.extend(self.obey(intent, view, area, now)),
        }
        effects
    }

    /// The session refuses to move the pile, and marks what it needs.
    fn show_needs(&mut self, view: &View, place: usize) -> Vec<Effect> {
        self.stuck = Some(place);
        send(Command::MovePile { card: view.board.piles[place].card, key: None })
    }

    fn obey(&mut self, intent: Intent, view: &View, area: Rect, now: Instant) -> Vec<Effect> {
        let is_unseen = self.motion.take().is_some_and(|motion| motion.hides_the_end());
        self.awaits_hint = intent == Intent::Hint;
        if let Mode::Autoplay(due) = &mut self.mode {
            if intent == Intent::Next {
                *due = now;
                return Vec::new();
            }
            return self.pause();
        }
        match (std::mem::take(&mut self.mode), intent) {
            (Mode::Marking, Intent::Pile(place) | Intent::MarkLike(place)) => {
                send(Command::Mark(Some(view.board.piles[place].rank)))
            }
            (Mode::Marking, Intent::Type(letter)) => send(Command::Mark(rank_of(letter))),
            (Mode::Marking, _) => send(Command::Mark(None)),
            (Mode::Restarting, Intent::Confirm) => send(Command::Restart),
            (Mode::Restarting, _) => Vec::new(),
            _ if let Some(step) =
                view.practice.as_ref().and_then(|it| practice::offer(it, intent)) =>
            {
                practice::take(step)
            }
            (_, Intent::Confirm)
                if view.outcome.as_ref().is_some_and(|it| it.go_back.is_some()) =>
            {
                send(Command::BackToSlip)
            }
            (_, Intent::Type(letter)) if self.spelling.is_some() && is_in_play(view) => {
                self.spell(letter, view)
            }
            // The key only brings the cards to rest, so that the choice can be seen.
            (_, Intent::Deal | Intent::Confirm | Intent::Type(_))
                if is_unseen && has_choice(view) =>
            {
                Vec::new()
            }
            _ => self.play(intent, view, area, now),
        }
    }

    fn play(&mut self, intent: Intent, view: &View, area: Rect, now: Instant) -> Vec<Effect> {
        let typed = self.spelling.filter(|typed| typed.rank.is_some());
        // Enter must not stand in for the rest of a card.
        if intent == Intent::Confirm && typed.is_some() && self.selection == Selection::Nothing {
            return Vec::new();
        }
        self.forget_typed();
        let columns = self.grid(view, area).columns;
        let (board, row, selection) = (&view.board, Row::of(view), &mut self.selection);
        let is_to_find = view.practice.is_some() && *selection == Selection::Nothing;
        match intent {
            Intent::Type(_) if !takes_moves(view) => {}
            Intent::Confirm | Intent::Type(_) if is_to_find => {}
            Intent::Right | Intent::Down if is_to_find => {
                *selection = Selection::chosen_near(row, 0)
            }
            Intent::TypeCards => self.spelling = self.spelling.xor(Some(Spelling::default())),
            Intent::Erase => *selection = Selection::Nothing,
            Intent::Left | Intent::Right => selection.step(row, intent == Intent::Right),
            Intent::Up | Intent::Down => {
                selection.change_line(row, columns, intent == Intent::Down)
            }
            Intent::First => *selection = Selection::chosen_near(row, 0),
            Intent::Last => *selection = Selection::chosen_near(row, board.piles.len()),
            Intent::Back if view.waiting.is_some() => return send(Command::Cancel),
            Intent::Back => {
                // Each press undoes one thing: a card in hand, typing, and then the task itself.
                let pointed = view.practice.as_ref().map(|_| Selection::hinted(row));
                let is_held = selection.aim().is_some() && pointed != Some(*selection);
                let was_typing = |it: &mut Option<_>| is_in_play(view) && it.take().is_some();
                let is_used = typed.is_some() || is_held || was_typing(&mut self.spelling);
                if !is_used && view.practice.is_some() {
                    return practice::take(PracticeStep::Leave);
                }
                *selection = Selection::offered_near(row, selection.pile().unwrap_or(0))
            }
            Intent::Lift(place) => *selection = Selection::chosen_at(row, place),
            Intent::Autoplay => (self.mode, self.reason) = (Mode::Autoplay(now), None),
            Intent::Mark => self.mode = Mode::Marking,
            Intent::Restart => self.mode = Mode::Restarting,
            Intent::Confirm => return self.confirm(view),
            Intent::Type(key) => return self.move_by_key(view, key),
            Intent::Pile(place) if takes_moves(view) => {
                return match selection.click(row, place) {
                    Some(Command::MovePile { .. }) => self.show_needs(view, place),
                    command => command.map(send).unwrap_or_default(),
                };
            }
            _ => return request(intent, view),
        }
        Vec::new()
    }

    fn spell(&mut self, letter: char, view: &View) -> Vec<Effect> {
        let Some(spelling) = &mut self.spelling else { return Vec::new() };
        self.selection = spelling.take(letter, Row::of(view), self.selection);
        match spelling.card {
            // It cannot move, so this is refused with the reason.
            Some(card) if self.selection == Selection::Nothing => {
                self.stuck = view.board.place_of(card);
                send(Command::MovePile { card, key: None })
            }
            _ => Vec::new(),
        }
    }

    fn confirm(&mut self, view: &View) -> Vec<Effect> {
        match self.selection.confirm(Row::of(view)) {
            None if self.selection == Selection::Nothing && view.outcome.is_none() => {
                vec![Effect::refuse(say!("terminal-no-move"))]
            }
            // With the arrows hidden, the cursor may be on a pile that is stuck.
            None if let Some(place) = self.selection.pile()
                && view.board.piles[place].targets.is_empty() =>
            {
                self.show_needs(view, place)
            }
            action => action.map(play).unwrap_or_default(),
        }
    }

    /// A digit that no target shows is still taken as a distance, so that it gets its reason.
    fn move_by_key(&mut self, view: &View, key: char) -> Vec<Effect> {
        let is_shown = self.selection.targets(&view.board).iter().any(|target| target.key == key);
        match self.selection.pile() {
            _ if !is_shown && !key.is_ascii_digit() => Vec::new(),
            Some(pile) => {
                send(Command::MovePile { card: view.board.piles[pile].card, key: Some(key) })
            }
            None => self.confirm(view),
        }
    }
}
