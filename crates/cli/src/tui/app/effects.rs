//! Carrying out what the screens ask for, and taking in the session's answers.

use accordion_session::{Command, Update, View, say};

use super::{App, LOOKS, Screen};
use crate::language;
use crate::tui::effect::{Effect, Notice};
use crate::tui::intent::Page;
use crate::tui::motion::{Motion, narration};
use crate::tui::picture::save_picture;
use crate::tui::screens::{Daily, Help, Learn, NewGame, Options, Scoreboard};

impl App {
    /// Carries out effects in order, as far as the first that the session refuses.
    pub(super) fn apply(&mut self, effects: impl IntoIterator<Item = Effect>) {
        for effect in effects {
            match effect {
                Effect::Send(command) => {
                    let is_by_hand = matches!(
                        command,
                        Command::Play(_)
                            | Command::MovePile { .. }
                            | Command::Confirm
                            | Command::Redo
                    );
                    let update = self.engine.send(command);
                    self.take(update, is_by_hand);
                }
                Effect::Configure(change) => {
                    let update = self.engine.configure(self.view.settings, change);
                    self.take(update, false);
                }
                Effect::Restyle(looks) => {
                    self.engine.saver.keep_change(LOOKS, &self.looks, &looks);
                    self.looks = looks;
                }
                Effect::Speak(language) => {
                    language::set(&mut self.engine.saver, language);
                    // The view has its words, so a new one is needed.
                    self.table.streak = None;
                    self.apply([Effect::Send(Command::Refresh)]);
                }
                Effect::Say(notice) => self.notice = notice,
                Effect::Open(page) => self.open(page),
                Effect::Close => self.screen = None,
                Effect::SavePicture => {
                    let saved = save_picture(&mut self.engine.saver, &self.view);
                    self.apply([saved.map_or_else(Effect::refuse, Effect::tell)]);
                }
                Effect::Control(control) => self.controls.push(control),
            }
            if self.notice.is_refusal {
                return;
            }
        }
    }

    pub(super) fn open(&mut self, page: Page) {
        self.screen = match page {
            Page::NewGame => Some(Screen::NewGame(NewGame::new(&self.view))),
            Page::Daily => self.day.map(|day| {
                Screen::Daily(Daily::load(&mut self.engine.saver, day.date, &self.view.current))
            }),
            Page::Options => {
                Some(Screen::Options(Options::new(language::setting(&mut self.engine.saver))))
            }
            Page::Help => Some(Screen::Help(Help::new(self.view.rules))),
            Page::Statistics => {
                Scoreboard::load(&mut self.engine.saver, &self.view).map(Screen::Statistics)
            }
        };
        if self.screen.is_none() {
            let cause =
                if self.day.is_some() { "scoreboard-unreadable" } else { "terminal-no-date" };
            self.apply([Effect::refuse(say!(cause))]);
        }
    }

    pub(super) fn take(&mut self, update: Update, is_by_hand: bool) {
        let Update { view, steps, prose, refused, requests, pending, .. } = update;
        let before = std::mem::replace(&mut self.view, view);
        if before.board.piles != self.view.board.piles {
            self.mouse.let_go();
        }
        self.table.follow(&before, &self.view, &steps, refused, self.now);
        if self.view.course.is_none() {
            self.learn = Learn::default();
        }
        self.reviewer.follow(self.view.study.as_ref());
        // The table shows these itself: a result, a task, a reason, and a remark on a new deal.
        let result = |view: &View| view.outcome.as_ref().map(|it| it.slip.clone());
        let has_new_result = self.view.outcome.is_some() && result(&before) != result(&self.view);
        let is_shown_anyway = has_new_result && before.game == self.view.game && !refused
            || !steps.is_empty() && (self.view.outcome.is_some() || self.view.commentary.is_some())
            || !refused && self.view.practice.is_some()
            || before.game != self.view.game && self.view.notice.is_some();
        if is_shown_anyway {
            self.notice = Notice::default();
        } else if let [_, .., last] = &steps[..] {
            self.notice = Notice { prose: narration(last), is_refusal: false };
        } else if !prose.is_empty() {
            self.notice = Notice { prose, is_refusal: refused };
        }
        if !steps.is_empty() {
            let motion = Motion::new(before.board, steps, is_by_hand, self.looks.still, self.now);
            self.table.set_in_motion(motion);
        }
        self.requests.extend(requests);
        self.pending = pending;
        if self.table.streak.is_none() || self.view.outcome.is_none() {
            self.table.streak = self.engine.daily_streak(&self.view);
        }
        // Moving on from the offer declines it.
        if before.offers_quick_play
            && before.game != self.view.game
            && !self.view.settings.quick_offered
        {
            let update = self.engine.configure(self.view.settings, |it| it.quick_offered = true);
            self.view.settings = update.view.settings;
        }
    }
}
