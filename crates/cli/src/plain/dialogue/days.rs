//! Carrying out `daily` and `stats`.

use accordion_session::words::Prose;
use accordion_session::{Command, Date, DayChoice, DayView, say, text};

use super::Dialogue;
use crate::plain::daily::{DayPart, day};
use crate::{daily, notation, report};

/// `accordion stats` lists more.
const PAST_GAMES: usize = 5;

impl Dialogue {
    fn day_view(&mut self, today: Date, mut choice: DayChoice) -> DayView {
        if self.engine.is_script {
            choice.guided.get_or_insert(false);
        }
        DayView::of(&daily::scores(&mut self.engine.saver), today, choice)
    }

    pub(super) fn daily(&mut self, part: DayPart, choice: DayChoice) -> Result<(), Prose> {
        let today = notation::date(&[])?;
        let shown = self.day_view(today, choice);
        let next = shown.puzzles.iter().position(|puzzle| !puzzle.is_solved);
        match part {
            DayPart::Puzzle(place) if let Some(place) = place.or(next) => {
                self.send(Command::Learn(shown.puzzles[place].start.clone()));
            }
            DayPart::Deal => {
                // The guard must not be switched in another game, if this one is refused.
                let commands = daily::play_deal(&shown, self.view.current.honest);
                let _ = commands.into_iter().all(|command| self.send(command));
            }
            DayPart::Share => self.say(daily::share(&shown)?),
            _ if shown.date > today => {
                return Err(say!("refused-future-day", date = shown.date.to_string()));
            }
            _ => self.say_all(day(&shown, today)),
        }
        Ok(())
    }

    pub(super) fn say_day(&mut self, date: Date) {
        let (today, choice) =
            (self.today.unwrap_or(date), DayChoice { date: Some(date), ..DayChoice::default() });
        let shown = self.day_view(today, choice);
        self.say_all(day(&shown, today));
    }

    pub(super) fn stats(&mut self) -> Result<(), Prose> {
        let (today, playing) = (notation::date(&[])?, self.view.current.id.clone());
        let read = self.engine.saver.attempt(|store| {
            Ok((store.statistics(&playing, today)?, store.page("", 0, PAST_GAMES)?))
        });
        let (statistics, games) = read.ok_or_else(|| say!("scoreboard-unreadable"))?;
        let entry = |name: &str, about: Prose| say!("plain-entry", name = name, about = about);
        let growth = &statistics.growth;
        let weeks =
            growth.series.iter().map(|it| say!("figure-line", label = &it.name, value = &it.text));
        let weeks = if growth.series.is_empty() { (&growth.empty).into() } else { weeks.collect() };
        self.say(entry(&growth.title, weeks));
        for tab in &statistics.tabs {
            self.say(entry(
                &tab.name,
                Prose::from(report::figures(&tab.figures)).then(&tab.caption),
            ));
            self.say_all(tab.skill.iter().map(|skill| entry(&skill.title, (&skill.text).into())));
            for tally in report::tallies(&statistics, tab) {
                self.say(entry(
                    &tally.title,
                    report::tally(tally).into_iter().map(Prose::from).collect(),
                ));
                self.say_all(&tally.note);
            }
        }
        self.say_all(games.first().map(|_| text!("past-games")));
        self.say_all(games.iter().map(|it| report::past_game(&it.describe(it.id() == playing))));
        Ok(())
    }
}
