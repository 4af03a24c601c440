//! Measures the terminal game through a pseudo-terminal, for `docs/benchmarks.md`. Linux only.
//!
//! `cargo build --release && cargo run --release --example measure -- target/release/accordion`

#[allow(dead_code, clippy::unwrap_used)]
#[path = "../tests/cli/support/pty.rs"]
mod pty;

use std::io::{BufRead, BufReader, BufWriter, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use accordion_core::{Action, DealNumber, Position, Random, Rules};
use accordion_session::{DealChoice, Session, Settings};
use anyhow::{Context, Result, ensure};
use pty::Terminal;

fn main() -> Result<()> {
    let program =
        std::env::args().nth(1).context("give the path of a release build of accordion")?;
    let program = std::fs::canonicalize(program)?.to_string_lossy().into_owned();
    let scratch = tempfile::tempdir()?;
    let home = |name: &str| scratch.path().join(name);

    report(
        "first frame, first run",
        (0..30).map(|run| first_frame(&program, &home(&format!("new{run}")))),
    );
    report("first frame, no history", (0..30).map(|_| first_frame(&program, &home("new0"))));
    play(&program, &home("new0"))?;
    for games in [10_000, 100_000] {
        import(&program, &home(&games.to_string()), games)?;
    }
    let long = home("100000");
    report("first frame, 100,000 games", (0..30).map(|_| first_frame(&program, &long)));
    let mut terminal = Terminal::open(&program, &["--deal", "1"], &long, &[]);
    report(
        "statistics, 100,000 games",
        (0..20).map(|_| {
            terminal.wait_for("q quit");
            let time = timed(&mut terminal, "s", "Past games");
            // The frame may come in pieces, with the table's keys still under the first.
            terminal.wait_until("the keys", |screen| !screen.contents().contains("q quit"));
            terminal.press("q");
            time
        }),
    );
    play(&program, &long)?;
    kill_at_random(&program, &home("killed"))
}

fn report(what: &str, times: impl IntoIterator<Item = Duration>) {
    let mut times: Vec<_> = times.into_iter().collect();
    times.sort();
    let [median, high, most] =
        [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    println!("{what}: median {median:.1?}, p99 {high:.1?}, most {most:.1?} (of {})", times.len());
}

fn timed(terminal: &mut Terminal, keys: &str, awaited: &str) -> Duration {
    let start = Instant::now();
    terminal.press(keys);
    terminal.wait_for(awaited);
    start.elapsed()
}

fn first_frame(program: &str, home: &Path) -> Duration {
    let start = Instant::now();
    let mut terminal = Terminal::open(program, &[], home, &[]);
    // A returning player is shown Daily, and a new one the table.
    terminal.wait_until("the keys", |screen| {
        ["q quit", "Esc back"].iter().any(|key| screen.contents().contains(key))
    });
    let time = start.elapsed();
    terminal.press("\x03");
    terminal.finish();
    time
}

/// Plays and reviews classic games, then reads the memory used and the idle CPU.
fn play(program: &str, home: &Path) -> Result<()> {
    let mut times = Vec::new();
    let (mut peak_kb, mut idle_switches) = (0, 0);
    for number in 1..=10 {
        let mut terminal = Terminal::open(program, &["--deal", &number.to_string()], home, &[]);
        terminal.wait_for("q quit");
        let mut position = Position::new(Rules::CLASSIC, DealNumber::new(number).deck());
        loop {
            let Some(action) = position.actions().next() else { break };
            let (keys, said) = match action {
                Action::Deal => (" ".to_owned(), format!("Dealt {:#}.", position.stock()[0])),
                Action::Move(step) => {
                    let [from, to] = [step.mover, step.covered]
                        .map(|card| position.row().place_of(card).unwrap_or(0));
                    (format!("\x1b[H{}", from - to), format!("Moved {step:#}."))
                }
            };
            position.play(action)?;
            times.push(timed(
                &mut terminal,
                &keys,
                if position.is_over() { "v review" } else { &said },
            ));
        }
        terminal.press("v");
        terminal.wait_for("in reach");
        std::thread::sleep(Duration::from_millis(200));
        let process = terminal.child.process_id().context("no process")?;
        let switches =
            || Ok::<u64, anyhow::Error>(status(process, "voluntary_ctxt_switches:")?.iter().sum());
        let before = switches()?;
        std::thread::sleep(Duration::from_millis(500));
        idle_switches += switches()? - before;
        peak_kb = peak_kb.max(status(process, "VmHWM:")?[0]);
    }
    report("key to frame, saving included", times);
    println!(
        "peak resident, review included: {:.1} MB; wake-ups in 5 idle seconds: {idle_switches}",
        peak_kb as f64 / 1e3
    );
    Ok(())
}

/// A figure from the kernel's account of each of a process's threads.
fn status(process: u32, name: &str) -> Result<Vec<u64>> {
    let mut figures = Vec::new();
    for thread in std::fs::read_dir(format!("/proc/{process}/task"))? {
        let text = std::fs::read_to_string(thread?.path().join("status"))?;
        let figure =
            text.lines().find_map(|line| line.strip_prefix(name)?.split_whitespace().next());
        figures.push(figure.context("no such figure")?.parse()?);
    }
    Ok(figures)
}

fn import(program: &str, home: &Path, games: u64) -> Result<()> {
    let path = home.with_extension("jsonl");
    let mut file = BufWriter::new(std::fs::File::create(&path)?);
    // A thousand games are played, and stored again and again under new ids and times.
    let played: Vec<_> = (0..1_000).map(finished_game).collect::<Result<_>>()?;
    for (index, record) in (0..games).zip(played.iter().cycle()) {
        let mut record = record.clone();
        record["id"] = format!("{index:027x}").into();
        record["result"]["at"] = (index * 60_000).into();
        writeln!(file, "{record}")?;
    }
    file.flush()?;
    let start = Instant::now();
    let run = Command::new(program).arg("import").arg(path).env("ACCORDION_HOME", home).output()?;
    ensure!(run.status.success(), "{}", String::from_utf8_lossy(&run.stderr));
    println!("import of {games} games: {:.2?}", start.elapsed());
    Ok(())
}

fn finished_game(number: u64) -> Result<serde_json::Value> {
    use accordion_session::Command::{NewGame, Play};

    let (mut session, _) = Session::start(number, 0, Settings::default(), None);
    let deal = DealChoice::Number(DealNumber::new(1_000 + number));
    let mut update = session.apply(NewGame { rules: Rules::CLASSIC, honest: false, deal }, 0);
    while update.view.outcome.is_none() {
        let first = update.view.board.piles.iter().find_map(|pile| pile.targets.first());
        update = session.apply(Play(first.map_or(Action::Deal, |target| target.action)), 0);
    }
    Ok(serde_json::from_str(&update.save.context("nothing was saved")?.to_string())?)
}

/// Kills a game that is dealing as fast as it can, and checks what comes back.
fn kill_at_random(program: &str, home: &Path) -> Result<()> {
    const KILLS: usize = 1_000;
    let run = |args: &[&str]| {
        let mut command = Command::new(program);
        command.args(args).env("ACCORDION_HOME", home).stdin(Stdio::piped()).stdout(Stdio::piped());
        command
    };
    let mut random = Random::new(1);
    let (mut span, mut mid_game) = (Duration::from_millis(100), 0);
    for round in 0..KILLS {
        // Starting afresh now and then puts some kills inside the database's creation.
        if round % 10 == 1 {
            std::fs::remove_dir_all(home)?;
        }
        let start = Instant::now();
        let mut child = run(&["--rules", "lenient", "--deal", &round.to_string()]).spawn()?;
        child.stdin.take().context("no input")?.write_all("deal\n".repeat(52).as_bytes())?;
        if round == 0 {
            child.wait()?;
            span = start.elapsed();
        }
        std::thread::sleep(span * random.below(1_000) / 1_000);
        child.kill()?;
        child.wait()?;
        let lines = BufReader::new(child.stdout.take().context("no output")?).lines();
        let acknowledged =
            lines.map_while(Result::ok).filter(|line| line.starts_with("Dealt")).count();
        mid_game += usize::from((1..52).contains(&acknowledged));

        let said = String::from_utf8(run(&[]).stdin(Stdio::null()).output()?.stdout)?;
        ensure!(
            !said.contains("Not saving") && said.contains("You can play"),
            "kill {round}: {said}"
        );
        let piles =
            said.lines().find_map(|line| line.split_once(" pile")?.0.parse().ok()).unwrap_or(0);
        let is_whole = said.contains(&format!("Deal {round}.")) && piles >= acknowledged;
        ensure!(
            acknowledged == 0 || is_whole,
            "kill {round} lost some of {acknowledged} deals: {said}"
        );
    }
    println!("{KILLS} kills, {mid_game} of them in mid-game: every acknowledged action came back");
    Ok(())
}
