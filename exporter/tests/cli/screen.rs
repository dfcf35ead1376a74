//! What a person sees at a terminal of some size, and what a pipe gets.

use std::io::{BufRead, BufReader};

use kubecause_harness::recording::Recording;
use kubecause_harness::{read, repository};
use regex::Regex;
use rustix::pty::{OpenptFlags, ioctl_tiocgptpeer, openpt, unlockpt};
use rustix::termios::{Winsize, tcsetwinsize};

use super::*;

const WORST: &str = "StorageClass gp3";

/// The exit code, and all that it wrote. A demo is stopped once it serves.
pub fn show(command: &mut Command, columns: u16, rows: u16) -> (Option<i32>, String) {
    let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
    let screen = openpt(flags).unwrap();
    unlockpt(&screen).unwrap();
    tcsetwinsize(&screen, Winsize { ws_col: columns, ws_row: rows, ws_xpixel: 0, ws_ypixel: 0 }).unwrap();
    let mut child = command.stdout(ioctl_tiocgptpeer(&screen, flags).unwrap()).spawn().unwrap();
    // The end of the output comes as an error, once this process too has let go of the terminal.
    command.stdout(Stdio::null());
    let mut lines = BufReader::new(std::fs::File::from(screen));
    let (mut shown, mut line) = (String::new(), String::new());
    while lines.read_line(&mut line).is_ok_and(|bytes| bytes > 0) {
        if line.contains("Ctrl-C") {
            child.kill().unwrap();
        }
        shown += &std::mem::take(&mut line).replace('\r', "");
    }
    (child.wait().unwrap().code(), shown)
}

/// The lines that are still in sight above the prompt. Only a command may be wider than the screen.
fn in_sight(shown: &str, columns: u16, rows: u16) -> Vec<&str> {
    let mut taken = 0;
    let fits = |line: &&str| {
        let height = line.chars().count().div_ceil(columns.into()).max(1);
        assert!(height == 1 || line.trim_start().starts_with("kubectl "), "too wide: {line}");
        taken += height;
        taken < rows.into()
    };
    let mut lines = Vec::from_iter(shown.lines().rev().take_while(fits));
    lines.reverse();
    lines
}

fn index<'a>(lines: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
    let row = Regex::new("^[0-9a-f]{4,} +(critical|warning|info) ").unwrap();
    lines.into_iter().filter(|line| row.is_match(line)).collect()
}

fn headings(text: &str) -> Vec<&str> {
    text.lines().filter(|line| ["CRITICAL", "WARNING", "INFO"].iter().any(|word| line.contains(word))).collect()
}

/// The end of the demo's recording, which is quicker to judge.
fn snapshot(home: &Home) -> String {
    home.write("snapshot", Recording::parse(&read(demo_recording())).at_rest().text()).display().to_string()
}

#[test]
fn the_index_stays_in_sight_below_the_worst_finding_and_its_ids_pick_one() {
    let home = Home::new();
    let diagnose = ["diagnose", "-f", &snapshot(&home)];
    let total = findings(&home.report(&diagnose[1..])).len();
    let (_, shown) = show(&mut home.command(&diagnose), 80, 24);
    let lines = in_sight(&shown, 80, 24);
    let rows = index(lines.clone());
    assert!(total > 5 && rows.len() == total && rows[0].contains(WORST), "{shown}");
    assert!(headings(&shown).len() == total && headings(&shown)[total - 1].contains(WORST), "{shown}");
    assert!(lines.iter().any(|line| line.contains("create gp3 as a copy")), "{shown}");

    let advice = Vec::from_iter(lines[lines.len() - 1].split_once(": ").unwrap().1.split(' '));
    let Outcome { code, stdout, .. } = home.run(&[&diagnose[..], &advice].concat());
    assert!(code == 1 && headings(&stdout).len() == 1 && stdout.contains(WORST), "{stdout}");
    assert!(index(stdout.lines()).is_empty(), "{stdout}");
    home.assert_fails(&[&diagnose[..], &["--finding", "zz"]].concat(), "no finding has an id that begins with zz");
    home.assert_fails(&[&diagnose[..], &["--finding", "5"]].concat(), "several findings");

    let (_, shown) = show(&mut home.command(&diagnose), 80, 10);
    let lines = in_sight(&shown, 80, 10);
    let rows = index(lines.clone());
    assert!(rows[0].contains(WORST) && shown.contains(&format!("and {} more\n", total - rows.len())), "{shown}");
}

#[test]
fn a_pipe_gets_the_worst_first_and_each_severity_in_capitals_once() {
    let home = Home::new();
    let piped = home.run(&["diagnose", "-f", &snapshot(&home)]).stdout;
    let (details, rows) = (headings(&piped), index(piped.lines()));
    assert!(details.len() == rows.len() && details[0].contains(WORST) && rows[0].contains(WORST), "{piped}");
    assert!(piped.starts_with("CRITICAL") && piped.lines().last().unwrap().contains(" findings: "), "{piped}");
}

#[test]
fn the_demo_fits_one_screen_and_the_readme_quotes_it() {
    let home = Home::new();
    let demo = |columns, rows| {
        let (_, shown) = show(&mut home.command(&["demo", "--web.listen-address", "127.0.0.1:0"]), columns, rows);
        assert_eq!(in_sight(&shown, columns, rows).len(), shown.lines().count(), "{shown}");
        assert!(index(shown.lines()).len() == 10 && shown.contains("helm -n payments rollback"), "{shown}");
        shown
    };
    assert!(!demo(80, 24).contains("KeyError"));

    let varying = Regex::new(r"\b(\d+[ms])+\b|127.0.0.1:\d+").unwrap();
    let shown = varying.replace_all(&demo(100, 50), "_").into_owned();
    let readme = read(repository("README.md"));
    let quoted = readme.split_once("$ kubecause demo\n").unwrap().1.split_once("```").unwrap().0;
    let mut lines = shown.lines();
    for line in varying.replace_all(quoted, "_").lines().filter(|line| line.trim() != "...") {
        assert!(lines.any(|shown| shown == line), "the README has\n{line}\nwhich is not next in\n{shown}");
    }
    assert!(quoted.contains("KeyError"));
}
