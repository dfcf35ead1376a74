//! The report for a person at a terminal.

use std::fmt::{self, Write};

use anstyle::{AnsiColor, Style};

use super::prose;
use crate::diagnosis::Severity;
use crate::report::{Finding, Report};

const WIDTH: usize = 110;
const INDENT: &str = "            ";
const MOST_LISTED: usize = 10;
const BOLD: Style = Style::new().bold();
const DIM: Style = Style::new().dimmed();
const COMMAND: Style = AnsiColor::Cyan.on_default();

/// With colour escapes, for a stream that strips them where they are not wanted.
pub struct Terminal<'a>(pub &'a Report);

impl fmt::Display for Terminal<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let report = self.0;
        for finding in report.faults() {
            write_finding(out, finding, report)?;
        }
        writeln!(out, "{BOLD}{}{BOLD:#}", prose::headline(report))?;
        report.not_judged.iter().try_for_each(|sentence| wrap(out, "", "  ", sentence))?;
        write_suspected(out, report)?;
        prose::blind_spots(report).iter().try_for_each(|sentence| wrap(out, "", "  ", sentence))
    }
}

fn write_suspected(out: &mut impl Write, report: &Report) -> fmt::Result {
    if !report.suspected.is_empty() {
        writeln!(out, "Suspected, but it may still pass by itself:")?;
    }
    for suspected in report.suspected.iter().take(MOST_LISTED) {
        wrap(out, "  - ", "    ", &format!("{}.", suspected.finding.summary))?;
        writeln!(out, "    {DIM}{}{DIM:#}", prose::suspected_byline(suspected, report))?;
    }
    if report.suspected.len() > MOST_LISTED {
        writeln!(out, "  - and {} more, which -o json lists", report.suspected.len() - MOST_LISTED)?;
    }
    Ok(())
}

pub(super) fn write_finding(out: &mut impl Write, finding: &Finding, report: &Report) -> fmt::Result {
    let colour = match finding.severity {
        Severity::Critical => AnsiColor::Red,
        Severity::Warning => AnsiColor::Yellow,
        Severity::Info => AnsiColor::Blue,
    };
    let colour = colour.on_default().bold();
    let severity = finding.severity.to_string().to_uppercase();
    write!(out, "{colour}{severity:<8}{colour:#}{BOLD}")?;
    wrap(out, "    ", INDENT, &format!("{}.", finding.summary))?;
    writeln!(out, "{BOLD:#}{INDENT}{DIM}{}{DIM:#}", prose::byline(finding, report))?;

    let heading = |title: &str, index: usize| if index == 0 { format!("  {title:<10}") } else { INDENT.to_owned() };
    if let Some(rollout) = &finding.rollout {
        wrap(out, &heading("Rollout", 0), INDENT, &format!("{rollout}."))?;
    }
    for (index, line) in prose::changes(finding).enumerate() {
        wrap(out, &heading("Changed", index), &format!("{INDENT}  "), &line)?;
    }
    for (index, line) in finding.evidence.iter().enumerate() {
        wrap(out, &format!("{}- ", heading("Evidence", index)), &format!("{INDENT}  "), &line.to_string())?;
    }
    if let Some(excerpt) = &finding.excerpt {
        wrap(out, &heading("Log", 0), INDENT, &format!("{}:", excerpt.caption()))?;
        // The bar keeps a line of the log from passing for one of ours.
        for line in &excerpt.lines {
            wrap(out, &format!("{INDENT}| "), &format!("{INDENT}|   "), line)?;
        }
    }
    if let Some(held_up) = prose::held_up(finding, MOST_LISTED) {
        wrap(out, &heading("Holds up", 0), INDENT, &held_up)?;
    }
    for (index, step) in finding.fix.iter().enumerate() {
        let stop = if step.command.is_some() { ":" } else { "." };
        wrap(
            out,
            &format!("{}{}. ", heading("Fix", index), index + 1),
            &format!("{INDENT}   "),
            &format!("{}{stop}", step.text),
        )?;
        // Never wrapped, so that it can be copied whole.
        if let Some(command) = &step.command {
            writeln!(out, "{INDENT}     {COMMAND}{command}{COMMAND:#}")?;
        }
    }
    writeln!(out)
}

pub fn wrap(out: &mut impl Write, first: &str, rest: &str, text: &str) -> fmt::Result {
    out.write_str(first)?;
    let mut column = rest.len();
    for (index, word) in text.split(' ').enumerate() {
        let length = word.chars().count();
        if index > 0 && column + 1 + length > WIDTH {
            write!(out, "\n{rest}")?;
            column = rest.len();
        } else if index > 0 {
            out.write_char(' ')?;
            column += 1;
        }
        out.write_str(word)?;
        column += length;
    }
    writeln!(out)
}
