//! One finding, as every page shows it.

use maud::{Markup, html};

use super::{command, with_code};
use crate::outputs::alerts::Alert;
use crate::outputs::prose;
use crate::report::{Finding, Report};

const MOST_HELD_UP: usize = 50;

pub fn live(finding: &Finding, report: &Report, root: &str) -> Markup {
    html! {
        article id=(finding.id) class=(finding.severity) {
            h2 { a href={ (root) "findings/" (finding.id) } { (finding.summary) } }
            p.byline {
                b { (finding.severity) } " " (prose::byline(finding, report))
                @for (name, value) in &finding.audience.labels { ", " (name) "=" (value) }
                @if !finding.audience.paging { ", in no namespace that may page" }
            }
            @if let Some(outage) = &finding.part_of {
                p.blind { "This has become a part of " a href={ (root) "findings/" (outage) } { "a wider outage" } "." }
            }
            @if let Some(rollout) = &finding.rollout { p { b { (rollout) "." } } }
            (changes(finding))
            (chain(finding))
            (evidence(finding))
            h3 { "Fix" }
            ol {
                @for step in &finding.fix {
                    li {
                        @if step.destructive { b.destructive { "Destructive. " } }
                        (step.text)
                        @if let Some(text) = &step.command { (command(text)) }
                    }
                }
            }
            (about(finding, root))
        }
    }
}

/// Without its commands: run on what has healed, they could do harm.
pub fn cleared(finding: &Finding, root: &str) -> Markup {
    html! {
        article.cleared {
            h2 { (finding.summary) }
            p.byline { b { "was " (finding.severity) } " " (finding.cause.id) }
            (changes(finding))
            (chain(finding))
            (evidence(finding))
            (about(finding, root))
        }
    }
}

fn changes(finding: &Finding) -> Markup {
    html! {
        @if !finding.changes.is_empty() { h3 { "Changed" } ul { @for line in prose::changes(finding) { li { (line) } } } }
    }
}

fn chain(finding: &Finding) -> Markup {
    let held_up: Vec<_> = finding.affects.iter().filter(|object| **object != finding.object).collect();
    html! {
        h3 { @if held_up.is_empty() { "Object" } @else { "The root, and what it holds up" } }
        ol.chain {
            li { b { (finding.object) } @if !finding.subject.is_empty() { " (" (finding.subject) ")" } }
            @for object in held_up.iter().take(MOST_HELD_UP) { li { (object) } }
            @if held_up.len() > MOST_HELD_UP { li { "and " (held_up.len() - MOST_HELD_UP) " more" } }
        }
    }
}

fn evidence(finding: &Finding) -> Markup {
    html! {
        h3 { "Evidence" }
        ul { @for line in finding.evidence.iter() { li { (line) } } }
        @if let Some(excerpt) = &finding.excerpt {
            h3 { "Log" }
            p { (excerpt.caption()) ":" }
            pre.log { (excerpt.lines.join("\n")) }
        }
    }
}

fn about(finding: &Finding, root: &str) -> Markup {
    html! {
        details {
            summary { "About this cause" }
            p { (with_code(finding.cause.meaning)) }
            @if finding.cause.wait.is_some() {
                p { a href={ (root) "runbooks/" (Alert::Finding(finding.cause).name()) } { "Runbook" } }
            }
        }
    }
}
