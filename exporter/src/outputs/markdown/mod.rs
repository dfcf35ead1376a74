//! Findings as Markdown, for tickets, pull requests, job summaries and chat.

pub mod text;

use self::text::{fenced, inline};
use super::prose;
use crate::diagnosis::Step;
use crate::facts::Source;
use crate::report::{Finding, ReleaseStatus, Report};
use crate::text::{capitalized, count};

/// GitHub refuses a comment of over 65,536 characters. The rest is left for whoever posts it.
const MOST_BYTES: usize = 60_000;
/// There are four lists at the most, so they leave room for details.
const MOST_LIST_BYTES: usize = 10_000;
const MOST_COMMAND_BYTES: usize = 4_000;
const MOST_HELD_UP: usize = 10;
const WHERE_ALL_ARE: &str = "`kubecause diagnose -o json` has them all.";

/// The headline, what could not be seen, a line for each finding, and the details of as many as fit.
pub fn report(report: &Report) -> String {
    let is_blind = !report.has_trouble() && !report.can_see(Source::Pods);
    let warning = if is_blind { "**This is no all-clear: pods cannot be seen.** " } else { "" };
    with_findings(format!("## {}\n\n{warning}{}.\n", inline(&prose::title(report)), as_of(report)), report)
}

/// The end of `--wait`.
pub fn release(status: &ReleaseStatus, report: &Report) -> String {
    let verdict = prose::verdict(status);
    let tally = if report.findings.is_empty() { String::new() } else { inline(&prose::headline(report)) + " " };
    let rollouts = list("Workloads", prose::workloads(status).map(|line| inline(&line)), "");
    with_findings(format!("## {verdict}\n\n{tally}{}.\n{rollouts}", as_of(report)), report)
}

/// One finding for an incident's channel: the sentence and the fix, with no evidence and no lines of a log.
pub fn finding(finding: &Finding, report: &Report) -> String {
    let byline = inline(&prose::byline(finding, report));
    format!("{}\n{}{}\n{byline}. {}.\n", line(finding), fix(finding), context(finding), as_of(report))
}

fn with_findings(mut out: String, report: &Report) -> String {
    let unseen = report.not_judged.iter().cloned().chain(prose::blind_spots(report));
    out += &list("Not seen", unseen.map(|sentence| inline(&sentence)), "");
    let total = report.faults().count();
    if total > 1 {
        out += &list("Findings, worst first", report.faults().map(|finding| line(finding)), WHERE_ALL_ARE);
    }
    let suspected = report.suspected.iter().map(|suspected| {
        inline(&format!("{} ({}).", suspected.finding.summary, prose::suspected_byline(suspected, report)))
    });
    out += &list("Suspected, but it may still pass by itself", suspected, WHERE_ALL_ARE);
    for (shown, finding) in report.faults().enumerate() {
        let details = details(finding, report);
        if out.len() + details.len() > MOST_BYTES {
            return out
                + &format!("\nThe details of {} do not fit. {WHERE_ALL_ARE}\n", count(total - shown, "finding"));
        }
        out += &details;
    }
    out
}

fn as_of(report: &Report) -> String {
    let place = report.cluster.as_ref().map(|cluster| format!(" in {}", inline(cluster))).unwrap_or_default();
    format!("Seen by kubecause{place} at {} UTC", report.time.strftime("%Y-%m-%d %H:%M:%S"))
}

fn severity(finding: &Finding) -> String {
    capitalized(finding.severity.to_string())
}

fn line(finding: &Finding) -> String {
    format!("**{}:** {}{}.", severity(finding), prose::states(finding), inline(&finding.summary))
}

fn details(finding: &Finding, report: &Report) -> String {
    let mut out = format!("\n### {}: {}\n", severity(finding), inline(&finding.summary));
    out += &format!("\n{}.\n{}{}", inline(&prose::byline(finding, report)), fix(finding), context(finding));
    out += &list("Evidence", finding.evidence.iter().map(|item| inline(&item.to_string())), "");
    if let Some(excerpt) = &finding.excerpt {
        out += &format!("\n{}:\n\n{}", inline(&excerpt.caption()), fenced("text", &excerpt.lines.join("\n"), ""));
    }
    out
}

/// What changed, and what is hurt.
fn context(finding: &Finding) -> String {
    let rollout = finding.rollout.iter().map(|rollout| ("Rollout:", rollout.to_string()));
    let changes = prose::changes(finding).map(|change| ("Changed", change));
    let held_up = prose::held_up(finding, MOST_HELD_UP).map(|objects| ("Holds up", objects));
    let paragraph = |(title, text): (&str, String)| format!("\n**{title}** {}.\n", inline(text.trim_end_matches('.')));
    rollout.chain(changes).chain(held_up).map(paragraph).collect()
}

fn fix(finding: &Finding) -> String {
    let steps = String::from_iter(finding.fix.iter().zip(1..).map(|(one, number)| step(one, number)));
    let doubt = prose::doubt(finding).map(|[state, advice]| format!("\n**{state}** {advice}\n")).unwrap_or_default();
    if steps.is_empty() { doubt } else { format!("{doubt}\n**Fix**\n\n{steps}") }
}

fn step(step: &Step, number: usize) -> String {
    let loss = if step.destructive { "**Destructive.** " } else { "" };
    let placeholder = if step.has_placeholder() { "**Fill in before running.** " } else { "" };
    let marker = format!("{number}. ");
    let start = format!("{marker}{loss}{placeholder}{}", inline(&step.text));
    match &step.command {
        None => format!("{start}.\n"),
        // Half a command could do harm.
        Some(command) if command.len() > MOST_COMMAND_BYTES => {
            format!("{start}. The command is too long to show here, and `kubecause diagnose` prints it.\n")
        }
        Some(command) => format!("{start}:\n{}", fenced("sh", command, &" ".repeat(marker.len()))),
    }
}

/// As many of the items as fit, and a count of the rest. Nothing if there are none.
fn list(title: &str, mut items: impl Iterator<Item = String>, about_the_rest: &str) -> String {
    let mut out = String::new();
    while let Some(item) = items.next() {
        if out.len() + item.len() > MOST_LIST_BYTES {
            out += format!("- And {} more. {about_the_rest}", items.count() + 1).trim_end();
            out.push('\n');
            break;
        }
        out += &format!("- {item}\n");
    }
    if out.is_empty() { out } else { format!("\n**{title}**\n\n{out}") }
}
