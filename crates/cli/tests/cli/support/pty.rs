//! A pseudo-terminal, and the screen that a program has drawn in it.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Terminal {
    pub child: Box<dyn Child + Send + Sync>,
    pub master: Box<dyn MasterPty + Send>,
    /// Every byte that the program has written.
    pub output: Vec<u8>,
    parser: vt100::Parser,
    input: Box<dyn Write + Send>,
    chunks: Receiver<Vec<u8>>,
}

impl Terminal {
    pub fn open(program: &str, args: &[&str], home: &Path, environment: &[(&str, &str)]) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(program);
        command.args(args);
        command.env("ACCORDION_HOME", home);
        let usual = [
            ("TERM", "xterm-256color"),
            ("LC_ALL", "C.UTF-8"),
            ("LANGUAGE", ""),
            ("NO_COLOR", ""),
            ("COLORTERM", ""),
        ];
        usual.iter().chain(environment).for_each(|(name, value)| command.env(name, value));
        let child = pair.slave.spawn_command(command).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, chunks) = mpsc::channel();
        std::thread::spawn(move || {
            let mut chunk = [0; 16_384];
            while let Ok(count @ 1..) = reader.read(&mut chunk) {
                let _ = sender.send(chunk[..count].to_vec());
            }
        });
        let (input, parser) = (pair.master.take_writer().unwrap(), vt100::Parser::new(24, 80, 0));
        Self { child, master: pair.master, output: Vec::new(), parser, input, chunks }
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn press(&mut self, keys: &str) {
        self.input.write_all(keys.as_bytes()).unwrap();
    }

    pub fn wait_until(&mut self, what: &str, is_ready: impl Fn(&vt100::Screen) -> bool) {
        while !is_ready(self.screen()) {
            let Ok(chunk) = self.chunks.recv_timeout(PATIENCE) else {
                panic!("waited in vain for {what:?}:\n{}", self.screen().contents());
            };
            self.parser.process(&chunk);
            self.output.extend(chunk);
        }
    }

    pub fn wait_for(&mut self, text: &str) {
        self.wait_until(text, |screen| screen.contents().contains(text));
    }

    /// The screen once `keys` have been drawn. Ctrl-L draws it afresh, which shows when that is.
    pub fn after(&mut self, keys: &str) -> String {
        let start = self.output.len();
        self.press(&format!("{keys}\x0c"));
        let rest = |bytes: &[u8], text: &[u8]| bytes.windows(text.len()).position(|it| it == text);
        let is_drawn = |bytes: &[u8]| {
            rest(bytes, b"\x1b[2J").is_some_and(|at| rest(&bytes[at..], b"\x1b[?25l").is_some())
        };
        while !is_drawn(&self.output[start..]) {
            let chunk = self.chunks.recv_timeout(PATIENCE).unwrap();
            self.parser.process(&chunk);
            self.output.extend(chunk);
        }
        self.screen().rows(0, u16::MAX).map(|line| line + "\n").collect()
    }

    /// The column and line, from 1 as a mouse counts, where `text` first appears.
    pub fn find(&mut self, text: &str) -> (usize, usize) {
        self.wait_for(text);
        let mut lines = self.screen().rows(0, u16::MAX).enumerate();
        lines
            .find_map(|(y, line)| Some((line[..line.find(text)?].chars().count() + 1, y + 1)))
            .unwrap()
    }

    pub fn drag(&mut self, from: &str, to: &str) {
        let ((x, y), (end_x, end_y)) = (self.find(from), self.find(to));
        // The pointer comes from elsewhere, so that two clicks are not one double click.
        self.press(&format!("\x1b[<35;1;1M\x1b[<0;{x};{y}M\x1b[<0;{end_x};{end_y}m"));
    }

    pub fn click(&mut self, text: &str) {
        self.drag(text, text);
    }

    pub fn resize(&mut self, cols: u16, rows: u16) {
        self.parser = vt100::Parser::new(rows, cols, 0);
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
    }

    pub fn signal(&self, name: &str) {
        let order = format!("kill -{name} {}", self.child.process_id().unwrap());
        assert!(std::process::Command::new("sh").args(["-c", &order]).status().unwrap().success());
    }

    /// Waits for the program to end, and returns its exit status.
    pub fn finish(&mut self) -> u32 {
        while let Ok(chunk) = self.chunks.recv_timeout(PATIENCE) {
            self.parser.process(&chunk);
        }
        self.child.wait().unwrap().exit_code()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}
