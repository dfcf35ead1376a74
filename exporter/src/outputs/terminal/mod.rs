//! The report for a person at a terminal: each finding in full, and then an index, which is what stays on the screen.

mod detail;
mod index;
mod sheet;

use std::fmt;

use anstyle::{AnsiColor, Style};

pub use self::sheet::{Screen, Sheet};
use super::prose;
use crate::diagnosis::Severity;
use crate::report::{Finding, Report};

const MOST_LISTED: usize = 10;
pub(super) const BOLD: Style = Style::new().bold();
const DIM: Style = Style::new().dimmed();

pub struct Terminal<'a>(pub &'a Report);

/// For a pipe.
impl fmt::Display for Terminal<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.on(None, false).fmt(out)
    }
}

impl Terminal<'_> {
    /// `can_pick` is whether the same command with `--finding` would show one finding.
    pub fn on(&self, screen: Option<Screen>, can_pick: bool) -> Sheet {
        let report = self.0;
        let (mut out, mut end) = (Sheet::new(screen), Sheet::new(screen));
        let findings = Vec::from_iter(report.faults().map(|finding| (&**finding, None)));
        let indexed = findings.first().filter(|_| screen.is_some() && findings.len() > 1);
        write_headline(&mut end, report);
        match indexed {
            // They would push the index off the screen.
            Some(_) if !report.suspected.is_empty() => {
                write_suspected(&mut out, report);
                out.line("");
                end.line(format_args!("And {} suspected, at the very top.", report.suspected.len()));
            }
            _ => write_suspected(&mut end, report),
        }
        prose::blind_spots(report).iter().for_each(|sentence| end.wrap("", "  ", sentence));
        if let Some((worst, _)) = indexed.filter(|_| can_pick) {
            let id = index::short_id(worst, report);
            end.wrap("", "  ", &format!("Each is in full above. For one alone, add its id: --finding {id}"));
        }
        write_findings(&mut out, &findings, report, &end);
        out
    }

    /// The demo's one screen: `example` in as much detail as fits, the index, and `closing`.
    pub fn sample(&self, screen: Option<Screen>, example: &Finding, closing: &str) -> Sheet {
        let report = self.0;
        let (mut end, mut index) = (Sheet::new(screen), Sheet::new(screen));
        write_headline(&mut end, report);
        if let Some(worst) = report.faults().next() {
            let id = index::short_id(worst, report);
            end.wrap("", "  ", &format!("For any one in full: kubecause demo --finding {id}"));
        }
        end.wrap("", "  ", closing);
        index::write(&mut index, &Vec::from_iter(report.faults().map(|finding| &**finding)), report, &end);
        let with = |write: &dyn Fn(&mut Sheet)| {
            let mut out = Sheet::new(screen);
            write(&mut out);
            out.add(format_args!("{index}{end}"));
            out
        };
        let whole = with(&|out| detail::write(out, example, report));
        if whole.rows_left() == Some(0) { with(&|out| detail::write_briefly(out, example)) } else { whole }
    }
}

/// Each finding in full below its preface, an index if there are several, and `end`. They are given worst first.
pub(super) fn write_findings(out: &mut Sheet, findings: &[(&Finding, Option<String>)], report: &Report, end: &Sheet) {
    let mut in_order = Vec::from_iter(findings);
    // A file is read from its start, and a screen from its end.
    if out.screen.is_some() {
        in_order.reverse();
    }
    for (finding, preface) in in_order {
        preface.iter().for_each(|preface| out.wrap("", "  ", preface));
        detail::write(out, finding, report);
    }
    if findings.len() > 1 {
        index::write(out, &Vec::from_iter(findings.iter().map(|(finding, _)| *finding)), report, end);
    }
    out.add(end);
}

fn write_headline(out: &mut Sheet, report: &Report) {
    out.line(format_args!("{BOLD}{}{BOLD:#}", prose::headline(report)));
    report.not_judged.iter().for_each(|sentence| out.wrap("", "  ", sentence));
}

fn write_suspected(out: &mut Sheet, report: &Report) {
    if !report.suspected.is_empty() {
        out.line("Suspected, but it may still pass by itself:");
    }
    for suspected in report.suspected.iter().take(MOST_LISTED) {
        out.wrap("  - ", "    ", &format!("{}.", suspected.finding.summary));
        out.line(format_args!("    {DIM}{}{DIM:#}", prose::suspected_byline(suspected, report)));
    }
    if report.suspected.len() > MOST_LISTED {
        out.line(format_args!("  - and {} more, which -o json lists", report.suspected.len() - MOST_LISTED));
    }
}

fn colour(severity: Severity) -> Style {
    let colour = match severity {
        Severity::Critical => AnsiColor::Red,
        Severity::Warning => AnsiColor::Yellow,
        Severity::Info => AnsiColor::Blue,
    };
    colour.on_default().bold()
}
