//! The session: commands in, updates out. It only decides which mode hears a command, and which
//! is in front.

use accordion_core::Action;

use crate::context::{Context, News, Refusal};
use crate::history::History;
use crate::learn::Learn;
use crate::play::{Play, another_try_at};
use crate::practice::{Practice, Topic};
use crate::record::LAST_TIME;
use crate::review::{Retry, Review};
use crate::view::{Preview, Study};
use crate::work::{Answer, Found, Purpose};
use crate::{Command, Date, DealFilter, Link, PracticeStep, Record, Settings, Start, Update, View};
use crate::{say, words};

/// A game in progress, with its coach and its review.
#[derive(Debug)]
pub struct Session {
    screen: Screen,
    play: Play,
    learn: Learn,
    history: History,
    cx: Context,
}

/// What is in front. The player's game waits behind the others.
#[derive(Debug, Default)]
enum Screen {
    #[default]
    Play,
    Review(Box<Review>),
    /// A mistake has its review to return to.
    Practice(Box<Practice>, Option<Box<Review>>),
}

/// Where a mode's command leads.
pub(crate) enum Next {
    Stay,
    /// Nowhere yet: a worker is finding a deal.
    Wait,
    /// To the player's game.
    Game,
    /// To an open game of the course.
    Deal {
        grade: DealFilter,
        guided: bool,
    },
    Practice(Box<Practice>),
    /// To the game, with this day's results in front of it.
    Day(Date),
    /// To whatever follows the task on the table.
    Onward,
    /// To what is behind the task on the table.
    Back,
    /// To a game, from the position under review.
    PlayOn,
}

impl Next {
    pub const GUIDED: Self = Self::Deal { grade: DealFilter::Easy, guided: true };
}

impl Session {
    /// Resumes a game, or with none deals a classic one. `seed` should differ on every run, as
    /// it decides deals and ids. Times are Unix milliseconds.
    pub fn start(
        seed: u64,
        now: u64,
        settings: Settings,
        resumed: Option<Record>,
    ) -> (Self, Update) {
        let mut cx = Context::new(seed, now.min(LAST_TIME), settings);
        let (play, (screen, learn, history)) = (Play::start(resumed, &mut cx), Default::default());
        let mut session = Self { screen, play, learn, history, cx };
        let update = session.report(Ok(()));
        (session, update)
    }

    /// Carries out a command at the time `now`.
    pub fn apply(&mut self, command: Command, now: u64) -> Update {
        self.cx.now = now.min(LAST_TIME);
        let outcome = self.dispatch(command).and_then(|next| self.go(next));
        self.report(outcome)
    }

    /// Where a move would lead. It changes nothing, and is not help.
    pub fn preview(&self, action: Action) -> Option<Preview> {
        let game = self.practice().map_or(self.play.game(), Practice::game);
        Preview::of(&game.position, action)
    }

    fn practice(&self) -> Option<&Practice> {
        if let Screen::Practice(practice, _) = &self.screen { Some(practice) } else { None }
    }

    fn dispatch(&mut self, command: Command) -> Result<Next, Refusal> {
        use Command::*;
        let Self { screen, play, learn, history, cx } = self;
        if let Cancel = command {
            learn.cancel(cx);
            cx.requests.cancel(&[Purpose::Advice, Purpose::Rewind, Purpose::Deal]);
        }
        match (command, screen) {
            (Answer(answer), _) => return self.take_answer(answer),
            (Learn(start), _) => return self.open_course(start, None),
            (OpenLink(link), _) => return self.open_link(&link),
            (Study(record), _) => return self.open_review(record),
            (Today(date), _) => cx.today = Some(date),
            (Configure(settings), screen) => {
                play.configure(settings, !matches!(screen, Screen::Practice(..)), cx)?;
            }
            (Loaded(loaded), _) => {
                history.take(loaded);
                return learn.take_history(history, cx);
            }
            (command @ Mark(_), Screen::Review(review)) => return review.apply(command, cx),
            (Guide(_), Screen::Practice(..)) if !cx.requests.wants(Purpose::Deal) => {
                return Err(say!("refused-practice-guard"));
            }
            (StudyClose, Screen::Review(_)) => return Ok(Next::Game),
            (
                command @ (StudyStep(_) | StudyBestLine(_) | StudyReveal | StudyRetry | StudyTry),
                screen,
            ) => {
                let Screen::Review(review) = screen else { return Err(say!("refused-no-review")) };
                return review.apply(command, cx);
            }
            (
                command @ (NewGame { .. }
                | Resume(_)
                | SetAside(_)
                | PreviousGame
                | Guide(_)
                | Refresh
                | LookedUp(_)),
                _,
            ) => {
                return play.apply(command, cx);
            }
            (command, Screen::Practice(practice, _)) => {
                // Whoever has begun a lesson must not be taken elsewhere by a slow store.
                if learn.awaits_lesson() {
                    learn.cancel(cx);
                }
                return practice.apply(command, history, cx);
            }
            (command, _) => return play.apply(command, cx),
        }
        Ok(Next::Stay)
    }

    fn take_answer(&mut self, answer: Answer) -> Result<Next, Refusal> {
        let Self { screen, play, learn, history, cx } = self;
        let Some(purpose) = cx.requests.settle(answer.id) else { return Ok(Next::Stay) };
        match (purpose, answer.found, screen) {
            (Purpose::Puzzle, found, screen) => {
                let front = if let Screen::Practice(it, _) = screen { Some(&**it) } else { None };
                return learn.take_answer(found, front, history, cx);
            }
            (_, Some(Found::Review(findings)), Screen::Review(review)) => {
                review.take_findings(findings)
            }
            (_, Some(Found::Advice(advice)), Screen::Practice(it, _)) => {
                it.take_advice(advice, cx)?
            }
            (Purpose::Judge, found, Screen::Practice(it, _)) => it.take_judgement(match found {
                Some(Found::Judgement(judgement)) => judgement,
                _ => Default::default(),
            }),
            (purpose, found, _) => return play.take_answer(purpose, found, cx),
        }
        Ok(Next::Stay)
    }

    fn open_link(&mut self, link: &Link) -> Result<Next, Refusal> {
        let open = self.practice().and_then(|it| Topic::of(&it.game().record)).map(Link::to_topic);
        match &link.topic {
            &Some(ref friend @ Topic::Friend(date, results)) => {
                self.cx.allow_day(date, true)?;
                self.cx.news.records.extend(results.record(friend, self.cx.now));
                Ok(Next::Day(date))
            }
            Some(_) if open.as_ref() == Some(link) => Ok(Next::Stay),
            Some(topic) => self.open_course(topic.into(), Some(topic.clone())),
            None if link.line.is_empty() => self.play.open_link(link, &mut self.cx),
            None => {
                let record = self.play.game_of(link, &mut self.cx)?;
                Ok(self.review(record, true))
            }
        }
    }

    fn open_course(&mut self, start: Start, link: Option<Topic>) -> Result<Next, Refusal> {
        let is_task_done = self.practice().is_some_and(Practice::is_done);
        match &start {
            Start::Continue if is_task_done && !self.learn.is_menu_open() => {
                return self.dispatch(Command::Practise(PracticeStep::Next));
            }
            Start::Close => {
                self.learn.close(&mut self.cx);
                return Ok(Next::Stay);
            }
            &Start::DailyPuzzle(date, _) => self.cx.allow_day(date, link.is_some())?,
            Start::Lesson(name) => {
                let first = Learn::first_task(name, &mut self.cx)?;
                if !matches!(first, Next::Practice(_)) {
                    return Ok(first);
                }
                self.show(Screen::Play);
                self.go(first)?;
            }
            _ => {}
        }
        self.learn.ask(start, link, &mut self.cx);
        Ok(Next::Stay)
    }

    fn open_review(&mut self, record: Option<Record>) -> Result<Next, Refusal> {
        let current = &self.play.game().record;
        match (record, &self.screen) {
            (Some(record), _) => Ok(self.review(record, false)),
            (None, Screen::Practice(_, Some(_))) => Ok(Next::Back),
            (None, Screen::Practice(..)) => Err(say!("refused-practice-review")),
            (None, _) if current.is_finished() => Ok(self.review(current.as_on_table(), false)),
            (None, _) => Err(say!("refused-review-too-soon")),
        }
    }

    fn review(&mut self, record: Record, is_from_link: bool) -> Next {
        self.show(Screen::Play);
        self.screen = Screen::Review(Box::new(Review::open(record, is_from_link, &mut self.cx)));
        Next::Stay
    }

    /// Puts a screen in front, and drops what the last one was waiting for.
    fn show(&mut self, screen: Screen) {
        let (cx, was_practice) = (&mut self.cx, matches!(self.screen, Screen::Practice(..)));
        self.learn.close(cx);
        cx.requests.cancel(&[Purpose::Review, Purpose::Judge]);
        if was_practice || matches!(screen, Screen::Practice(..)) {
            self.play.pause(cx);
        }
        if was_practice && matches!(screen, Screen::Play) {
            // Another window may have played the game while it waited.
            cx.news.lookup = Some(crate::Lookup::of(&self.play.game().record));
        }
        self.screen = screen;
    }

    /// Takes the review from the screen, having told it how the try at a mistake went.
    fn take_review(&mut self) -> Option<Box<Review>> {
        if let Screen::Practice(practice, review) = &mut self.screen {
            let mut review = review.take()?;
            review.note_try(practice.is_done(), practice.is_found());
            return Some(review);
        }
        if let Screen::Review(review) = std::mem::take(&mut self.screen) {
            Some(review)
        } else {
            None
        }
    }

    fn go(&mut self, next: Next) -> Result<(), Refusal> {
        match next {
            Next::Stay => {}
            Next::Wait => self.learn.cancel(&mut self.cx),
            Next::Game => self.show(Screen::Play),
            Next::Day(date) => {
                self.show(Screen::Play);
                self.cx.news.day = Some(date);
            }
            Next::Deal { grade, guided } => {
                let next = self.play.open_grade(grade, guided, &mut self.cx);
                return self.go(next);
            }
            Next::Practice(practice) => {
                let review = self.take_review().filter(|_| practice.is_mistake());
                self.show(Screen::Practice(practice, review));
            }
            Next::Onward if let Some(mut review) = self.take_review() => {
                let screen = match review.next_mistake(&mut self.cx) {
                    Some(practice) => Screen::Practice(Box::new(practice), Some(review)),
                    None => Screen::Review(review),
                };
                self.show(screen);
            }
            Next::Onward => {
                let Screen::Practice(practice, _) = &self.screen else { return Ok(()) };
                let next = self.learn.after(practice, &self.history, &mut self.cx)?;
                return self.go(next);
            }
            Next::Back if let Some(review) = self.take_review() => {
                self.show(Screen::Review(review))
            }
            Next::Back => {
                self.show(Screen::Play);
                let title = words::rules::title(self.play.game().record.terms());
                self.cx.say(say!("back-to-game", title = title));
            }
            Next::PlayOn => self.play_on()?,
        }
        Ok(())
    }

    fn play_on(&mut self) -> Result<(), Refusal> {
        let Self { screen: Screen::Review(review), play, cx, .. } = self else { return Ok(()) };
        match review.retry(&play.game().record) {
            Retry::Current => {}
            Retry::Resumed => drop(play.resume(review.record().clone(), cx)),
            Retry::Another => drop(play.begin(another_try_at(review.record(), false, cx), cx)),
        }
        if review.has_helped() {
            play.count_answers();
        }
        play.go_to(review.replayed(), cx)?;
        cx.say(say!("your-move"));
        self.show(Screen::Play);
        Ok(())
    }

    fn study(&self, review: &Review) -> Study {
        let game = self.play.game();
        let is_help = match review.retry(&game.record) {
            Retry::Current => {
                let is_elsewhere = review.replayed() != game.record.standing();
                is_elsewhere && self.play.is_unaided() && !game.forbids_help()
            }
            Retry::Resumed => false,
            Retry::Another => !review.replayed().is_empty(),
        };
        let is_honest =
            game.forbids_help() && review.record().terms().deck == game.record.terms().deck;
        let shows_plan = (self.cx.settings.show_plan || review.record().planned) && !is_honest;
        review.view(self.cx.requests.wants(Purpose::Review), is_help, shows_plan)
    }

    fn view(&self) -> View {
        let (settings, game) = (self.cx.settings, self.play.game());
        let mut view = self.play.view(settings);
        match &self.screen {
            Screen::Play => {}
            Screen::Review(review) => view.study = Some(self.study(review)),
            Screen::Practice(practice, _) => {
                let task = practice.view(&game.record, self.history.progress(), settings);
                view = View { current: view.current, previous: view.previous, ..task };
            }
        }
        View { course: self.learn.view(&self.history), waiting: self.cx.requests.waiting(), ..view }
    }

    fn report(&mut self, outcome: Result<(), Refusal>) -> Update {
        let Self { screen, play, learn, history, cx } = self;
        let mut records = std::mem::take(&mut cx.news.records);
        if let Screen::Review(review) | Screen::Practice(_, Some(review)) = screen
            && review.has_helped()
            && review.record().is_same_game(&play.game().record)
        {
            play.count_answers();
        }
        if let Screen::Practice(practice, _) = screen {
            practice.watch(cx);
            if !learn.awaits_lesson() {
                records.extend(practice.take_changes(cx));
            }
            records.iter().cloned().for_each(|attempt| history.add(attempt));
        } else {
            play.watch(cx);
        }
        let (save, view) = (play.take_changes(cx), self.view());
        let News { steps, mut sentences, lookup, revealed, queries, day, .. } =
            std::mem::take(&mut self.cx.news);
        if let Some(outcome) = view.outcome.as_ref().filter(|_| !steps.is_empty()) {
            let result = say!("game-over").then(&outcome.prose).then(&outcome.challenge_text);
            sentences.push(result.then(&outcome.standing));
        }
        if let (Screen::Practice(practice, _), Some(shown)) = (&mut self.screen, &view.practice) {
            sentences.extend(practice.news(shown));
        }
        Update {
            view,
            steps,
            refused: outcome.is_err(),
            prose: outcome.err().unwrap_or_else(|| sentences.into_iter().collect()),
            save,
            records,
            requests: self.cx.requests.take_new(),
            pending: self.cx.requests.pending(),
            lookup,
            revealed,
            queries,
            day,
        }
    }
}
