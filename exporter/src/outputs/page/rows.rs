//! Findings in a list, one row for each.

use maud::{Markup, html};

use super::ending::Ending;
use super::inline::{badge, with_code};
use super::links::Links;
use crate::diagnosis::Certainty;
use crate::report::{Cleared, Finding, Report, Suspected};
use crate::text::{count, list, span};

const MOST_NAMES: usize = 3;

pub fn rows(content: Markup) -> Markup {
    html! { ol.rows { (content) } }
}

/// `note` is a further line.
pub fn live(finding: &Finding, report: &Report, links: Links, note: Option<&str>) -> Markup {
    let age = span(report.time.duration_since(finding.since));
    let age = match finding.onset_known {
        true => format!("for {age}"),
        false if finding.since < report.time => format!("for {age} or more"),
        false => "age unknown".into(),
    };
    let held_up = || finding.held_up();
    let held_up = match (held_up().filter(|object| object.kind.is_workload()).count(), held_up().count()) {
        (_, 0) => None,
        (0, objects) => Some(count(objects, "object")),
        (workloads, _) => Some(count(workloads, "workload")),
    };
    let extent = html! { span { (age) } @if let Some(held_up) = held_up { span { "holds up " (held_up) } } };
    Row { state: badge(finding.severity), tags: tags(finding), note, extent }.of(finding, report, links)
}

pub fn suspected(Suspected { finding, counts_at }: &Suspected, report: &Report, links: Links) -> Markup {
    let when = counts_at.map(|time| format!("counts within {}", span(time.duration_since(report.time))));
    let extent = html! { (when.as_deref().unwrap_or("counts if it goes on")) };
    Row { state: html! { span.badge.suspected { "Suspected" } }, extent, ..Row::default() }.of(finding, report, links)
}

pub fn cleared(Cleared { at, finding }: &Cleared, report: &Report, links: Links) -> Markup {
    let extent = html! { (span(report.time.duration_since(*at))) " ago" };
    let other = report.sharing(finding.concerns()).next();
    let state = Ending { at: *at, is_recovery: other.is_none() }.badge();
    let note = other.map(|other| format!("That may be no recovery: see {} on {}.", other.cause.id, other.object));
    Row { state, note: note.as_deref(), extent, ..Row::default() }.of(finding, report, links)
}

#[derive(Default)]
struct Row<'a> {
    state: Markup,
    tags: Markup,
    note: Option<&'a str>,
    /// How long, and how far.
    extent: Markup,
}

impl Row<'_> {
    fn of(self, finding: &Finding, report: &Report, links: Links) -> Markup {
        let namespaces = finding.namespaces();
        html! {
            li.row id={ "row-" (finding.id) } {
                div.state { (self.state) }
                div.what {
                    p.about { a href=(links.finding(&finding.id)) { (finding.object) } code { (finding.cause.id) } (self.tags) }
                    p { (with_code(&finding.summary)) "." }
                    @if let Some(note) = self.note { p.quiet { (note) } }
                }
                div.where {
                    span { @if namespaces.is_empty() { "in no namespace" } @else { "in " (list(namespaces, MOST_NAMES)) } }
                    @for name in &report.copied_labels {
                        @let values = report.label_values(finding, name);
                        @if !values.is_empty() { span.quiet { (name) ": " (list(values, MOST_NAMES)) } }
                    }
                }
                div.extent { (self.extent) }
            }
        }
    }
}

/// What sets this finding apart from a plain, confirmed one.
pub fn tags(finding: &Finding) -> Markup {
    html! {
        @if finding.stale { span.tag.stale { "Stale: cannot see it now" } }
        @if finding.recovering { span.tag { "Not seen now, not yet recovered" } }
        @if finding.outage.is_some() { span.tag { "Outage" } }
        @if finding.certainty == Certainty::Likely { span.tag { "Likely cause" } }
        @if !finding.changes.is_empty() { span.tag.change { "After a change" } }
        @if finding.muted_by.is_some() { span.tag { "Muted" } }
    }
}
