//! One finding in full.

use anstyle::{AnsiColor, Style};

use super::{BOLD, DIM, MOST_LISTED, Sheet, colour};
use crate::outputs::prose;
use crate::report::{Finding, Report};

const INDENT: &str = "            ";
const COMMAND: Style = AnsiColor::Cyan.on_default();

pub fn write(out: &mut Sheet, finding: &Finding, report: &Report) {
    write_summary(out, finding);
    out.line(format_args!("{INDENT}{DIM}{}{DIM:#}", prose::byline(finding, report)));
    if let Some(rollout) = &finding.rollout {
        out.wrap(&heading("Rollout", 0), INDENT, &format!("{rollout}."));
    }
    write_changes(out, finding);
    for (index, line) in finding.evidence.iter().enumerate() {
        out.wrap(&format!("{}- ", heading("Evidence", index)), &format!("{INDENT}  "), &line.to_string());
    }
    if let Some(excerpt) = &finding.excerpt {
        out.wrap(&heading("Log", 0), INDENT, &format!("{}:", excerpt.caption()));
        // The bar keeps a line of the log from passing for one of ours.
        for line in &excerpt.lines {
            out.wrap(&format!("{INDENT}| "), &format!("{INDENT}|   "), line);
        }
    }
    if let Some(held_up) = prose::held_up(finding, MOST_LISTED) {
        out.wrap(&heading("Holds up", 0), INDENT, &held_up);
    }
    write_steps(out, finding, usize::MAX);
    out.line("");
}

/// Only its sentence, what changed, and the first step.
pub fn write_briefly(out: &mut Sheet, finding: &Finding) {
    write_summary(out, finding);
    write_changes(out, finding);
    write_steps(out, finding, 1);
    out.line("");
}

fn heading(title: &str, index: usize) -> String {
    if index == 0 { format!("  {title:<10}") } else { INDENT.to_owned() }
}

fn write_summary(out: &mut Sheet, finding: &Finding) {
    let (colour, severity) = (colour(finding.severity), finding.severity.to_string().to_uppercase());
    out.wrap(&format!("{colour}{severity:<8}{colour:#}{BOLD}    "), INDENT, &format!("{}.", finding.summary));
    out.add(format_args!("{BOLD:#}"));
}

fn write_changes(out: &mut Sheet, finding: &Finding) {
    for (index, line) in prose::changes(finding).enumerate() {
        out.wrap(&heading("Changed", index), &format!("{INDENT}  "), &line);
    }
}

fn write_steps(out: &mut Sheet, finding: &Finding, most: usize) {
    for (index, step) in finding.fix.iter().take(most).enumerate() {
        let stop = if step.command.is_some() { ":" } else { "." };
        let number = format!("{}{}. ", heading("Fix", index), index + 1);
        let loss = if step.destructive { "Destructive. " } else { "" };
        out.wrap(&number, &format!("{INDENT}   "), &format!("{loss}{}{stop}", step.text));
        // Never wrapped, so that it can be copied whole.
        if let Some(command) = &step.command {
            out.line(format_args!("{INDENT}     {COMMAND}{command}{COMMAND:#}"));
        }
    }
}
