//! Carrying out what the screens ask for, and taking in the session's answers.

use accordion_session::view::PracticeState;
use accordion_session::{Command, Date, Start, Update, View, say};

use super::{App, LOOKS, Screen};
use crate::tui::effect::{Effect, Notice};
use crate::tui::intent::Page;
use crate::tui::motion::{Motion, narration};
use crate::tui::picture::save_picture;
use crate::tui::screens::{Daily, Help, Learn, NewGame, Options, Scoreboard};
use crate::{daily, language};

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
                    match command {
                        Command::Learn(Start::DailyPuzzle(date, _)) => self.puzzle_day = Some(date),
                        Command::Learn(_) | Command::OpenLink(_) => self.puzzle_day = None,
                        _ => {}
                    }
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
            Page::Daily => self.day.and_then(|day| self.daily(day.date)),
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

    fn daily(&mut self, date: Date) -> Option<Screen> {
        let (today, scores) = (self.day?.date, daily::scores(&mut self.engine.saver));
        // What was said of the table is no news here.
        self.notice = Notice::default();
        self.note_due();
        Some(Screen::Daily(Box::new(Daily::new(scores, today, date, self.view.current.honest))))
    }

    pub(super) fn note_due(&mut self) {
        self.table.is_daily_due =
            self.day.is_some_and(|day| daily::is_due(&mut self.engine.saver, day.date));
    }

    pub(super) fn take(&mut self, update: Update, is_by_hand: bool) {
        let Update { view, steps, prose, refused, requests, pending, day, .. } = update;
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
        let result =
            |view: &View| view.outcome.as_ref().map(|it| [it.prose.clone(), it.slip.clone()]);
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
            self.table.streak = daily::streak(&mut self.engine.saver, &self.view);
        }
        let task = self.view.practice.as_ref().map(|task| task.state);
        if self.table.is_daily_due && (has_new_result || task == Some(PracticeState::Done)) {
            self.note_due();
        }
        // A day's puzzle is left for the day that it was opened from.
        let left = self.puzzle_day.take_if(|_| before.practice.is_some() && task.is_none());
        if let Some(date) = day.or(left.filter(|_| before.current.id == self.view.current.id)) {
            self.screen = self.daily(date);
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
