//! `accordion learn`

use accordion_session::{Command, Session, Settings, Start};
use clap::builder::{PossibleValue, PossibleValuesParser};

use super::front_end::FrontEndArgs;
use super::puzzles::{parse_level, parse_number};

/// Take the lessons and solve puzzles, from where you left off
#[derive(clap::Args)]
#[command(after_help = "Examples:
  accordion learn
  accordion learn --lesson chains
  accordion learn --level 3 --puzzle 17")]
pub struct Args {
    /// Open a lesson, by its name or its number
    #[arg(long, value_name = "ID", value_parser = lessons(), ignore_case = true)]
    #[arg(conflicts_with_all = ["level", "puzzle"])]
    lesson: Option<String>,
    /// Open your next puzzle of a level, from 1 to 10
    #[arg(long, value_name = "L", value_parser = parse_level)]
    level: Option<u8>,
    /// Open this puzzle of the level instead
    #[arg(long, value_name = "K", value_parser = parse_number, requires = "level")]
    puzzle: Option<u32>,
    #[command(flatten)]
    front_end: FrontEndArgs,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let start = match (self.lesson, self.level, self.puzzle) {
            (Some(lesson), ..) => Start::Lesson(lesson.to_lowercase()),
            (_, Some(level), Some(number)) => Start::Puzzle(level, number),
            (_, Some(level), None) => Start::Level(level),
            _ => Start::Menu,
        };
        self.front_end.run(vec![Command::Learn(start)], false)
    }
}

/// The lessons' ids, for help, errors and completions. Each also answers to its number.
fn lessons() -> PossibleValuesParser {
    // This session is never saved, so the seed and the time do not matter.
    let (mut session, _) = Session::start(0, 0, Settings::default(), None);
    session.apply(Command::Learn(Start::Menu), 0);
    let course = session.apply(Command::Loaded(Default::default()), 0).view.course;
    let entries = course.into_iter().flat_map(|course| course.lessons);
    PossibleValuesParser::new((1..).zip(entries).filter_map(|(number, entry)| match entry.start {
        Start::Lesson(id) => Some(PossibleValue::new(id).alias(number.to_string())),
        _ => None,
    }))
}
