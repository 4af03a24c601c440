//! The coach's hint and the worth of every move, which the board asks for while advice is on.

use accordion_core::{Action, Table};

use crate::context::Context;
use crate::view::Worth;
use crate::work::{Advice, Found, Job, Purpose, Route};

/// So many positions are remembered, which makes stepping back and forth instant.
const MOST_KNOWN: usize = 128;

#[derive(Debug)]
pub(super) struct Weighed {
    table: Table,
    pub hint: Option<Advice>,
    /// None until the first look at all the moves has come.
    pub worths: Option<Vec<(Action, Worth)>>,
    /// The moves that the first look left open, each to get a search of its own, last first.
    open: Vec<Action>,
}

#[derive(Debug, Default)]
pub(super) struct Adviser {
    pub is_on: bool,
    /// The position on show is the last.
    known: Vec<Weighed>,
}

impl Adviser {
    pub fn switched(is_on: bool) -> Self {
        Self { is_on, known: Vec::new() }
    }

    pub fn of(&self, table: Table) -> Option<&Weighed> {
        self.known.last().filter(|it| self.is_on && it.table == table)
    }

    /// Asks for whatever is not known of the position on show, if there is one to advise on.
    pub fn watch(&mut self, shown: Option<(Table, Route)>, cx: &mut Context) {
        let shown = shown.filter(|_| self.is_on);
        if shown.as_ref().is_none_or(|(table, _)| self.of(*table).is_none()) {
            cx.requests.cancel(&[Purpose::BoardHint, Purpose::Weigh]);
        }
        let Some((table, route)) = shown else { return };
        let weighed = match self.known.iter().position(|it| it.table == table) {
            Some(place) => self.known.remove(place),
            None => Weighed { table, hint: None, worths: None, open: Vec::new() },
        };
        let next = weighed.open.last().copied();
        if (weighed.worths.is_none() || next.is_some()) && !cx.requests.wants(Purpose::Weigh) {
            cx.requests.ask(Purpose::Weigh, Job::Weigh(route.clone(), next));
        }
        if weighed.hint.is_none() && !cx.requests.wants(Purpose::BoardHint) {
            cx.requests.ask(Purpose::BoardHint, Job::Advise(route, Vec::new()));
        }
        self.known.drain(..self.known.len().saturating_sub(MOST_KNOWN));
        self.known.push(weighed);
    }

    pub fn take(&mut self, found: Option<Found>) {
        let Some(weighed) = self.known.last_mut() else { return };
        match (found, &mut weighed.worths) {
            (Some(Found::Advice(advice)), _) => weighed.hint = Some(advice),
            (Some(Found::Worths(mut worths)), None) => {
                // Whether a move wins matters more than how badly it loses.
                for (action, worth) in worths.iter_mut().rev() {
                    match *worth {
                        Worth::Unknown => {
                            *worth = Worth::Thinking;
                            weighed.open.push(*action);
                        }
                        Worth::Leaves(_, true) => weighed.open.insert(0, *action),
                        _ => {}
                    }
                }
                weighed.worths = Some(worths);
            }
            (Some(Found::Worths(later)), Some(worths)) => {
                weighed.open.pop();
                for (action, worth) in later {
                    worths.iter_mut().filter(|it| it.0 == action).for_each(|it| it.1 = worth);
                }
            }
            _ => self.is_on = false,
        }
    }
}
