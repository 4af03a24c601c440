//! The session: commands in, updates out. It only decides which mode hears a command, and which
//! is in front.

use accordion_core::{Action, Position, read};

use crate::context::{Context, News, Refusal};
use crate::game::Game;
use crate::history::History;
use crate::learn::Learn;
use crate::play::{Play, another_try_at};
use crate::practice::{Practice, Topic};
use crate::record::LAST_TIME;
use crate::review::Review;
use crate::view::{Preview, Study};
use crate::words::Prose;
use crate::work::{Answer, Found, Purpose};
use crate::{
    Command, Date, DealFilter, Link, PracticeStep, Record, Settings, Setup, Start, Update, View,
};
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
    /// To a game of the board's cards.
    PlayCards,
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
        Preview::of(&self.position(), action)
    }

    /// Reads moves, [as people write them](accordion_core::read::line), for the table in front.
    /// They are played by [`Command::PlayLine`].
    pub fn read_line(&mut self, text: &str) -> Result<Vec<Action>, Prose> {
        if let Screen::Play = self.screen {
            return self.play.read_line(text);
        }
        read::line(text, &self.position(), words::vocabulary()).map_err(|it| words::line_error(&it))
    }

    fn position(&self) -> Position {
        match &self.screen {
            Screen::Play => self.play.game().position,
            Screen::Review(review) => review.position(),
            Screen::Practice(practice, _) => practice.game().position,
        }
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
                play.configure(settings, matches!(screen, Screen::Play), cx)?;
            }
            (Loaded(loaded), _) => {
                history.take(loaded);
                return learn.take_history(history, cx);
            }
            (SetUp(setup), _) => return self.set_up(setup),
            (Guide(_), Screen::Practice(..)) if !cx.requests.wants(Purpose::Deal) => {
                return Err(say!("refused-practice-guard"));
            }
            (LookedUp(found), Screen::Review(review)) if review.has_asked_for(&found) => {
                review.take_lookup(&found, cx);
                return play.apply(LookedUp(found), cx);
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
            (command @ (NextGame | Restart), Screen::Review(_)) => return play.apply(command, cx),
            (command, Screen::Review(review)) => return review.apply(command, cx),
            (
                StudyStep(_) | StudyBestLine(_) | StudyLine(_) | StudyForget | StudyAdvice(_)
                | StudyReveal | StudyReview | StudyTry | StudyPlay | Turn(_),
                _,
            ) => return Err(say!("refused-no-review")),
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
            (
                Purpose::Review | Purpose::BoardHint | Purpose::Weigh,
                found,
                Screen::Review(review),
            ) => review.take_answer(found),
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
            None if let Screen::Review(board) = &mut self.screen
                && let Some(line) = board.line_of(link) =>
            {
                board.follow(line).map(|()| Next::Stay)
            }
            None if link.opens_board() => {
                self.open_board(Review::of_link(link, &self.play.game().record, self.cx.now)?)
            }
            None => self.play.open_link(link, &mut self.cx),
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
        let Game { record: current, position, .. } = self.play.game();
        // The finish on the table may not be the one that counts.
        let line = if position.is_over() { current.standing() } else { current.line() };
        let board = match (record, &self.screen) {
            (Some(record), _) => Review::of_game(record.clone(), record.line().to_vec()),
            (None, Screen::Practice(_, Some(_))) => return Ok(Next::Back),
            (None, Screen::Practice(..)) => return Err(say!("refused-practice-review")),
            (None, _) if current.is_finished() => Review::of_game(current.clone(), line.to_vec()),
            (None, _) => return Err(say!("refused-review-too-soon")),
        };
        self.open_board(board)
    }

    fn open_board(&mut self, mut board: Review) -> Result<Next, Refusal> {
        self.play.allow_board(&board)?;
        self.show(Screen::Play);
        board.open(&mut self.cx);
        self.screen = Screen::Review(Box::new(board));
        Ok(Next::Stay)
    }

    fn set_up(&mut self, setup: Setup) -> Result<Next, Refusal> {
        let board = Review::of_setup(setup.clone(), self.cx.now)?;
        self.play.allow_board(&board)?;
        match &mut self.screen {
            Screen::Review(open) if open.is_real() => {
                open.apply(Command::SetUp(setup), &mut self.cx)
            }
            _ => self.open_board(board),
        }
    }

    /// Puts a screen in front, and drops what the last one was waiting for.
    fn show(&mut self, screen: Screen) {
        let (cx, was_practice) = (&mut self.cx, matches!(self.screen, Screen::Practice(..)));
        self.learn.close(cx);
        cx.requests.cancel(&[Purpose::Review, Purpose::BoardHint, Purpose::Weigh, Purpose::Judge]);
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
            Next::PlayCards => self.play_cards(),
        }
        Ok(())
    }

    fn play_cards(&mut self) {
        let Self { screen: Screen::Review(board), play, cx, .. } = self else { return };
        let record = board.record();
        if board.is_own() && !record.is_finished() {
            play.resume(record.clone(), cx);
        } else {
            play.begin(another_try_at(record, false, cx), cx);
        }
        self.show(Screen::Play);
    }

    fn study(&self, review: &Review) -> Study {
        let shows_plan = self.cx.settings.show_plan || review.record().planned;
        review.view(self.cx.requests.wants(Purpose::Review), shows_plan)
    }

    fn view(&self) -> View {
        let (settings, game) = (self.cx.settings, self.play.game());
        let mut view = self.play.view(settings);
        match &self.screen {
            Screen::Play => {}
            Screen::Review(review) => {
                (view.study, view.settings) = (Some(self.study(review)), settings)
            }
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
        if let Screen::Review(review) = screen {
            review.watch(cx);
        }
        if let Screen::Review(review) | Screen::Practice(_, Some(review)) = screen {
            records.extend(play.follow_board(review, cx));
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
