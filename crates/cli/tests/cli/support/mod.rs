//! Running the real program, with a data directory of its own.
#![cfg_attr(not(unix), allow(dead_code))]

pub mod pty;

use std::path::PathBuf;

use assert_cmd::Command;
use serde_json::Value;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_accordion");

/// Under the open rules: won by [`WIN`], and left at two piles by [`LOSS`].
pub const PUZZLE: [&str; 4] = ["--rules", "open", "--cards", "6S 9H KC 9C 6H"];
pub const WIN: &str = "9C>KC\n6H>6S\n9H>6H\n9C>9H\n";
pub const LOSS: &str = "6H>9H\n6H>6S\n9C>KC\n";

pub struct Home(pub tempfile::TempDir);

impl Home {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn database(&self) -> PathBuf {
        self.0.path().join("accordion.db")
    }

    pub fn connect(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.database()).unwrap()
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(PROGRAM);
        command.args(args).env("ACCORDION_HOME", self.0.path());
        command
    }

    /// The standard output of a run that succeeds.
    pub fn run(&self, args: &[&str], input: &str) -> String {
        let run = self.command(args).write_stdin(input).assert().success();
        String::from_utf8(run.get_output().stdout.clone()).unwrap()
    }

    /// The standard error of a run that fails with `status`.
    pub fn fail(&self, args: &[&str], input: &str, status: i32) -> String {
        let run = self.command(args).write_stdin(input).assert().code(status).stdout("");
        String::from_utf8(run.get_output().stderr.clone()).unwrap()
    }

    pub fn json(&self, args: &[&str]) -> Value {
        serde_json::from_str(&self.run(&[args, &["--json"]].concat(), "")).unwrap()
    }

    /// Finished games, wins and abandoned games.
    pub fn counts(&self) -> [u64; 3] {
        let statistics = self.json(&["stats"]);
        ["games", "wins", "abandoned"].map(|name| statistics[name].as_u64().unwrap())
    }

    pub fn open(&self, args: &[&str]) -> pty::Terminal {
        pty::Terminal::open(PROGRAM, args, self.0.path(), &[])
    }
}
