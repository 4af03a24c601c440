//! The analysis board: its own state, and what keys and clicks do there.

mod draw;
mod graph;

use accordion_core::Action;
use accordion_session::view::Study;
use accordion_session::{Command, say};

use super::table::rank_of;
use crate::tui::effect::{Control, Effect};
use crate::tui::intent::Intent;
use crate::tui::keymap::Keymap;
use crate::tui::layout::Room;
use crate::tui::selection::attempt;
use crate::typed;

const LONGEST_TEXT: usize = 4_096;

#[derive(Default)]
pub struct Reviewer {
    room: Room,
    /// Whether the next key names a rank.
    is_marking: bool,
    /// What has been typed, while the prompt is open.
    typed: Option<String>,
    /// The move that Enter would make.
    chosen: Option<Action>,
    is_open: bool,
}

impl Reviewer {
    pub fn follow(&mut self, study: Option<&Study>) {
        let Some(study) = study else { return *self = Self::default() };
        self.room.hold(&study.board);
        self.chosen.take_if(|chosen| study.prospects.iter().all(|it| it.action != *chosen));
        // Whoever follows real cards has one to type at once.
        if !std::mem::replace(&mut self.is_open, true) && study.needs_card {
            self.typed = Some(String::new());
        }
    }

    pub fn keymap(&self) -> Keymap {
        match self.typed {
            _ if self.is_marking => Keymap::Marking,
            Some(_) => Keymap::Prompt,
            None => Keymap::Review,
        }
    }

    /// Takes a paste, or what was typed, as cards, moves or a whole game.
    pub fn enter(&mut self, study: &Study, text: &str) -> Vec<Effect> {
        match typed::on_board(text, study) {
            Ok((commands, remark)) => {
                self.typed.iter_mut().for_each(String::clear);
                let remark = (!remark.is_empty()).then(|| Effect::tell(remark));
                commands.into_iter().map(Effect::Send).chain(remark).collect()
            }
            Err(reason) => vec![Effect::refuse(reason)],
        }
    }

    pub fn update(&mut self, study: &Study, intent: Intent) -> Vec<Effect> {
        let mark = |rank| send(Command::Mark(rank));
        match (std::mem::take(&mut self.is_marking), intent, &mut self.typed) {
            (_, Intent::MarkLike(place), _) | (true, Intent::Pile(place), _) => {
                return mark(
                    Some(study.board.piles[place].rank).filter(|&it| Some(it) != study.marked),
                );
            }
            (true, Intent::Type(letter), _) => return mark(rank_of(letter)),
            (true, ..) => return mark(None),
            (_, Intent::Mark, _) => self.is_marking = true,
            (_, Intent::TypeCards, typed) => *typed = Some(String::new()),
            (_, Intent::Type(letter), Some(typed)) if typed.len() < LONGEST_TEXT => {
                typed.push(letter)
            }
            (_, Intent::Erase, Some(typed)) => _ = typed.pop(),
            (_, Intent::Back, typed @ Some(_)) => *typed = None,
            (_, Intent::Confirm, Some(typed)) if !typed.is_empty() => {
                let text = typed.clone();
                return self.enter(study, &text);
            }
            (_, Intent::Confirm, _) => {
                return send(self.action(study).map_or(Command::Redo, Command::Play));
            }
            (_, Intent::Up | Intent::Down, _) => self.choose(study, intent == Intent::Down),
            (_, Intent::Pile(place), _) => return self.click(study, place),
            _ => {
                self.chosen = None;
                return request(study, intent);
            }
        }
        Vec::new()
    }

    /// The move that is chosen, or else the one that the board points at, or else the only one.
    fn action(&self, study: &Study) -> Option<Action> {
        let board = &study.board;
        let arrow =
            board.arrows.iter().find(|it| it.kind == accordion_session::view::MarkKind::Hint);
        let pointed =
            arrow.and_then(|it| attempt(board, board.place_of(it.from)?, board.place_of(it.to)?));
        let is_forced = study.prospects.len() == 1 && study.step == study.moves.len();
        self.chosen.or(pointed).or(study
            .prospects
            .first()
            .filter(|_| is_forced)
            .map(|it| it.action))
    }

    fn choose(&mut self, study: &Study, is_onward: bool) {
        let (moves, action) = (&study.prospects, self.action(study));
        let place = match moves.iter().position(|it| Some(it.action) == action) {
            Some(place) => (place + if is_onward { 1 } else { moves.len() - 1 }) % moves.len(),
            None if is_onward => 0,
            None => moves.len().saturating_sub(1),
        };
        self.chosen = moves.get(place).map(|it| it.action);
    }

    fn click(&mut self, study: &Study, place: usize) -> Vec<Effect> {
        let pile = &study.board.piles[place];
        if let Some(Action::Move(chosen)) = self.chosen.take()
            && let Some(action) = study
                .board
                .place_of(chosen.mover)
                .and_then(|from| attempt(&study.board, from, place))
            && study.prospects.iter().any(|it| it.action == action)
        {
            return send(Command::Play(action));
        }
        // A pile with several moves is refused with the question which, and the next click answers.
        self.chosen = pile.targets.first().filter(|_| pile.targets.len() > 1).map(|it| it.action);
        send(Command::MovePile { card: pile.card, key: None })
    }
}

fn send(command: Command) -> Vec<Effect> {
    vec![Effect::Send(command)]
}

/// The steps at which mistakes were made.
fn mistakes(study: &Study) -> impl Iterator<Item = usize> {
    study.review.iter().flat_map(|review| &review.mistakes).map(|mistake| mistake.step)
}

/// The step at which the game left the habits.
fn departure(study: &Study) -> Option<usize> {
    study.review.as_ref()?.left_method
}

fn request(study: &Study, intent: Intent) -> Vec<Effect> {
    let step = study.step;
    let reviewed_step = match intent {
        Intent::Item(step) => Some(step),
        Intent::Next => mistakes(study).min_by_key(|&at| (at <= step, at)),
        Intent::LeftMethod => departure(study),
        Intent::Previous => mistakes(study).max_by_key(|&at| (at < step, at)),
        _ => None,
    };
    if let Some(step) = reviewed_step {
        return [Command::StudyBestLine(false), Command::StudyStep(step)].map(Effect::Send).into();
    }
    let copy = |text, said| vec![Effect::Control(Control::Copy(text)), Effect::tell(said)];
    send(match intent {
        Intent::Right => Command::StudyStep(step + 1),
        Intent::Left => Command::StudyStep(step.saturating_sub(1)),
        Intent::PageDown => Command::StudyStep(step + 10),
        Intent::PageUp => Command::StudyStep(step.saturating_sub(10)),
        Intent::First => Command::StudyStep(0),
        Intent::Last => Command::StudyStep(usize::MAX),
        Intent::Tab(step) => Command::StudyStep(step),
        Intent::Deal => Command::Play(Action::Deal),
        Intent::Drop { from, onto } if let Some(action) = attempt(&study.board, from, onto) => {
            Command::Play(action)
        }
        Intent::Hint => Command::StudyAdvice(!study.is_advising),
        Intent::NextLine => {
            let shown = study.lines.iter().position(|line| line.is_shown);
            Command::StudyLine(shown.map_or(0, |place| (place + 1) % study.lines.len()))
        }
        Intent::ForgetLine => Command::StudyForget,
        Intent::Review => Command::StudyReview,
        Intent::Reveal => Command::StudyReveal,
        Intent::BestLine | Intent::OwnLine => Command::StudyBestLine(!study.on_best_line),
        Intent::FindBetter => return vec![Effect::Send(Command::StudyTry), Effect::Close],
        Intent::PlayOn => return vec![Effect::Send(Command::StudyPlay), Effect::Close],
        Intent::CopyResult => return copy(study.link.listed(), say!("terminal-moves-copied")),
        Intent::CopyLink => {
            return copy(format!("#{}", study.link), say!("terminal-position-copied"));
        }
        Intent::Back => Command::StudyClose,
        _ => return Vec::new(),
    })
}
