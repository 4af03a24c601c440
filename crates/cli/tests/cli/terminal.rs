//! The full-screen game, played through the real program in a pseudo-terminal.
#![cfg(unix)]

use crate::support::pty::Terminal;
use crate::support::{Home, PROGRAM, PUZZLE};
use accordion_core::{Action, DealNumber, Position, Rules};
use accordion_solver::search::{Budget, Solver};

const RIGHT: &str = "\x1b[C";
const HOME_KEY: &str = "\x1b[H";

/// Plays the best line of a deal under every set of rules, one action at a time with `act`.
fn play_every_game(home: &Home, act: impl Fn(&mut Terminal, &Position, Action)) {
    for (number, rules) in (1..).zip(Rules::all()) {
        let (variant, deal) = (rules.variant().to_string(), number.to_string());
        let args = ["--rules", &variant, "--deal", &deal, "--free-move"];
        let mut terminal = home.open(&args[..4 + usize::from(rules.free_move())]);
        let mut position = Position::new(rules, DealNumber::new(number).deck());
        let best = Solver::new().solve(&position, Budget::DEFAULT, &|| false);
        terminal.wait_for("q quit");
        for &action in &best.line {
            act(&mut terminal, &position, action);
            position.play(action).expect("a legal line");
            terminal.wait_for(&match action {
                _ if position.is_over() => "v review".to_owned(),
                Action::Deal => format!("Dealt {:#}.", position.row()[position.piles() - 1]),
                Action::Move(step) => format!("Moved {step:#}."),
            });
        }
        terminal.wait_for("chose well");
        terminal.press("q");
        assert_eq!(terminal.finish(), 0);
        assert_eq!(home.json(&["review"])["piles"], best.piles, "{rules}");
    }
    assert_eq!(home.counts()[0], 6);
}

#[test]
fn every_set_of_rules_plays_to_the_end_by_keyboard() {
    play_every_game(&Home::new(), |terminal, position, action| {
        let Action::Move(step) = action else { return terminal.press(" ") };
        if position.moves().count() == 1 {
            return terminal.press("\r");
        }
        let mut movers: Vec<_> = position.moves().map(|step| step.mover).collect();
        movers.dedup();
        let rights = RIGHT.repeat(movers.iter().position(|&mover| mover == step.mover).unwrap());
        let place = |card| position.row().place_of(card).unwrap();
        terminal.press(&format!("{HOME_KEY}{rights}{}", place(step.mover) - place(step.covered)));
    });
}

#[test]
fn every_set_of_rules_plays_to_the_end_by_mouse() {
    let home = Home::new();
    // Cards are found by reading the screen, so they must hold still.
    let mut terminal = home.open(&[]);
    terminal.click("options");
    terminal.click("Animation");
    terminal.wait_for("Cards fly");
    terminal.press(" q");
    terminal.click("quit");
    assert_eq!(terminal.finish(), 0);

    play_every_game(&home, |terminal, position, action| {
        let Action::Move(step) = action else { return terminal.click("░") };
        let (mover, covered) = (format!("{:#}", step.mover), format!("{:#}", step.covered));
        if position.piles() % 3 == 0 {
            return terminal.drag(&mover, &covered);
        }
        terminal.click(&mover);
        if position.moves().filter(|other| other.mover == step.mover).count() > 1 {
            terminal.click(&covered);
        }
    });
}

#[test]
fn a_killed_game_comes_back_with_its_undo_history() {
    let home = Home::new();
    let mut terminal = home.open(&["--rules", "lenient", "--deal", "617"]);
    terminal.wait_for("q quit");
    terminal.press("    u");
    terminal.wait_for("Undone.");
    terminal.signal("KILL");
    terminal.finish();

    let mut terminal = home.open(&[]);
    terminal.wait_for("Welcome back");
    terminal.wait_for("3 piles");
    terminal.press("r");
    terminal.wait_for("Dealt 4♣.");
    terminal.press("uuuu");
    terminal.wait_for("0 piles");
}

fn is_cooked(terminal: &Terminal) -> bool {
    let flags = format!("{:?}", terminal.master.get_termios().expect("a terminal").local_flags);
    flags.contains("ICANON")
}

fn is_given_back(screen: &vt100::Screen) -> bool {
    let mouse_is_off = screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None;
    mouse_is_off && !screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste()
}

#[test]
fn every_way_out_leaves_the_terminal_sane() {
    let home = Home::new();
    let panic = cfg!(debug_assertions).then_some(("\x1b[24~", 1));
    for (way, status) in [("q", 0), ("\x03", 0), ("TERM", 0), ("INT", 0)].into_iter().chain(panic) {
        let mut terminal =
            Terminal::open(PROGRAM, &[], home.0.path(), &[("ACCORDION_TEST_PANIC", "1")]);
        terminal.wait_for("q quit");
        assert!(!is_cooked(&terminal) && !is_given_back(terminal.screen()));
        if way.starts_with(char::is_uppercase) {
            terminal.signal(way)
        } else {
            terminal.press(way)
        }
        assert_eq!(terminal.finish(), status, "{way:?}");
        assert!(is_cooked(&terminal) && is_given_back(terminal.screen()), "{way:?}");
        assert_eq!(terminal.screen().contents().contains("internal error"), status == 1);
    }
}

#[test]
fn suspending_gives_the_terminal_back_until_the_game_goes_on() {
    let home = Home::new();
    let mut terminal = home.open(&PUZZLE);
    terminal.wait_for("q quit");
    terminal.press("\x1a");
    terminal.wait_until("the shell's screen", is_given_back);
    let state = || {
        std::process::Command::new("ps")
            .args(["-o", "state=", "-p", &terminal.child.process_id().unwrap().to_string()])
            .output()
            .unwrap()
            .stdout
    };
    while !state().starts_with(b"T") {
        std::thread::yield_now();
    }
    assert!(is_cooked(&terminal));
    terminal.signal("CONT");
    terminal.wait_for("q quit");
    terminal.press("\r");
    terminal.wait_for("Moved 9♣ onto K♣.");
}

#[test]
fn a_tiny_window_says_so_and_can_still_quit() {
    let home = Home::new();
    let mut terminal = home.open(&PUZZLE);
    terminal.wait_for("q quit");
    terminal.resize(10, 3);
    terminal.wait_for("q quits");
    terminal.resize(120, 40);
    terminal.wait_for("Enter moves 9♣ onto K♣");
    terminal.resize(10, 3);
    terminal.wait_for("Too small.");
    terminal.press("\rq");
    assert_eq!(terminal.finish(), 0);
    assert_eq!(home.run(&["export"], ""), "");
}

#[test]
fn plainer_terminals_get_only_what_they_can_show() {
    let drawn = |environment: &[(&str, &str)]| {
        let home = Home::new();
        let mut terminal = Terminal::open(PROGRAM, &PUZZLE, home.0.path(), environment);
        terminal.wait_for("q quit");
        let cells = (0..24).flat_map(|y| (0..80).map(move |x| (y, x)));
        let mut colours = cells
            .filter_map(|(y, x)| terminal.screen().cell(y, x))
            .flat_map(|cell| [cell.fgcolor(), cell.bgcolor()]);
        let has_colour = colours.any(|colour| colour != vt100::Color::Default);
        let output = String::from_utf8_lossy(&terminal.output);
        (has_colour, output.contains("8;5;"), output.is_ascii())
    };
    assert_eq!(drawn(&[]), (true, true, false));
    assert_eq!(drawn(&[("TERM", "xterm")]), (true, false, false));
    assert_eq!(drawn(&[("NO_COLOR", "1"), ("LC_ALL", "C")]), (false, false, true));
}

#[test]
fn the_game_plays_itself_and_is_reviewed() {
    let home = Home::new();
    let mut terminal = home.open(&PUZZLE);
    terminal.wait_for("q quit");
    terminal.press("a");
    for piles in [4, 3, 2] {
        terminal.wait_for(&format!(" {piles} piles"));
        terminal.press(RIGHT);
    }
    terminal.wait_for("v review");
    terminal.press("v");
    terminal.wait_for("1 pile, par 1.");
}

#[test]
fn learn_opens_where_the_player_left_off() {
    let home = Home::new();
    let mut terminal = home.open(&["learn"]);
    terminal.wait_for("Up next: Slide and leap");
    terminal.press("\r");
    terminal.wait_for("Lesson 1 of");
}

#[test]
fn a_long_paste_is_read_to_its_end_with_no_key_after_it() {
    let home = Home::new();
    let mut terminal = home.open(&PUZZLE);
    terminal.wait_for("q quit");
    terminal.press(&format!("{}\r", RIGHT.repeat(1_000)));
    terminal.wait_for("Moved 9♣ onto K♣.");
    terminal.press(&format!("g\x1b[200~AS{}2S 3S\x1b[201~\r", " ".repeat(1_500)));
    terminal.wait_for("only 3 cards");
}

#[test]
fn a_key_that_comes_with_a_resize_is_not_held_back() {
    let home = Home::new();
    let mut terminal = home.open(&["--rules", "lenient", "--deal", "617"]);
    terminal.wait_for("q quit");
    for piles in 2..=50 {
        terminal.resize(80 + piles, 24);
        terminal.press(if piles == 2 { "  " } else { " " });
        terminal.wait_for(&format!(" {piles} piles"));
    }
}

#[test]
fn a_deck_pasted_as_keys_on_two_lines_is_one_deck() {
    let home = Home::new();
    let mut terminal = home.open(&PUZZLE);
    terminal.wait_for("q quit");
    terminal.press("g\x1b[A\x1b[A\x1b[D");
    terminal.wait_for("[Own deck]");
    terminal.press("AS 2S 3S\rQH KH 4D\r");
    terminal.wait_for("only 6 cards");
}

#[test]
fn after_a_piped_deck_keys_come_from_the_terminal() {
    let home = Home::new();
    let args = ["-c", "echo 6S 6H | \"$0\" play - --rules open", PROGRAM];
    let mut terminal = Terminal::open("sh", &args, home.0.path(), &[]);
    terminal.wait_for("q quit");
    terminal.press("\r");
    terminal.wait_for("you win");
}

#[test]
fn a_busy_history_keeps_nobody_from_leaving_and_loses_nothing() {
    for way in ["q", "\x03", "TERM"] {
        let home = Home::new();
        let mut terminal = home.open(&PUZZLE);
        terminal.wait_for("q quit");
        let other = rusqlite::Connection::open(home.database()).unwrap();
        other.execute_batch("BEGIN IMMEDIATE").unwrap();
        terminal.press("\r");
        terminal.wait_for("Moved 9♣ onto K♣.");
        if way == "TERM" {
            terminal.signal(way)
        } else {
            terminal.press(way)
        }
        terminal.wait_until("the shell's screen", is_given_back);
        assert_eq!(terminal.finish(), 0);
        assert!(is_cooked(&terminal));
        drop(other);
        assert!(home.run(&[], "").contains("4 piles"), "{way:?}");
    }
}
