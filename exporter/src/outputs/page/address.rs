//! The page at `/findings/ID`, to which notifications link. It is often opened after the finding has gone.

use std::sync::Arc;

use maud::{Markup, html};

use super::alerts::Firing;
use super::detail::{Detail, State};
use super::ending::Ending;
use super::frame::{Frame, sight};
use super::inline::{clock, object, with_code};
use super::links::Links;
use super::{parameter, rows};
use crate::diagnosis::{Cause, causes};
use crate::facts::{Key, Kind, ObjectRef};
use crate::report::{Finding, Report};
use crate::text::{one_line, span};

const LINKS: Links = Links::Served("../");
const MOST_RELATED: usize = 10;
const MOST_NAME_CHARS: usize = 320;
/// Fewer letters of an id than this say too little of which finding was meant.
const SHORTEST_STUB: usize = 6;

pub fn one_finding(report: &Report, id: &str, query: &str, firing: &Firing) -> String {
    let detail = |finding| Detail { level: 1, ..Detail::among_others(finding, report, LINKS) };
    let (title, content) = if let Some(finding) = report.findings.iter().find(|finding| finding.id == id) {
        let stale = if finding.stale { "Stale: " } else { "" };
        // A blind spot that does not touch this finding must not push its fix down.
        let (notice, afterword) = if finding.stale { (sight(report), html! {}) } else { (html! {}, sight(report)) };
        let detail = Detail { notice, firing: Some(firing), ..detail(finding) };
        (format!("{stale}{}", finding.summary), html! { (detail.render()) (afterword) })
    } else if let Some(one) = report.suspected.iter().find(|one| one.finding.id == id) {
        let detail = Detail { state: State::Suspected(one.counts_at), notice: sight(report), ..detail(&one.finding) };
        (format!("Suspected: {}", one.finding.summary), detail.render())
    } else if let Some(one) = report.cleared.iter().find(|one| one.finding.id == id) {
        let others = Vec::from_iter(report.sharing(one.finding.concerns()).take(MOST_RELATED));
        let ending = Ending { at: one.at, is_recovery: others.is_empty() };
        let notice = epilogue(ending, &one.finding, &others, report);
        let detail = Detail { state: State::Over(ending), notice, ..detail(&one.finding) };
        (format!("{}: {}", ending.word(), one.finding.summary), detail.render())
    } else {
        unlisted(report, id, query)
    };
    let content = html! { p #back { a href="../" { span aria-hidden="true" { "← " } "All findings" } } (content) };
    Frame::new(&title, LINKS, Some(report)).around(content)
}

/// `others` are about the same objects.
fn epilogue(ending: Ending, finding: &Finding, others: &[&Arc<Finding>], report: &Report) -> Markup {
    let (ago, lasted) = (report.time.duration_since(ending.at), ending.at.duration_since(finding.since));
    html! {
        div #ending.notice.blind[!ending.is_recovery].good[ending.is_recovery] {
            p {
                b { "This finding " (ending.word().to_lowercase()) " " (span(ago)) " ago, after " (span(lasted)) ". " }
                @if ending.is_recovery {
                    "No other finding is about the same objects. What follows is its history, without its commands."
                } @else {
                    "That may be no recovery: the same objects are not well yet."
                }
            }
        }
        (listed(others, report))
        (sight(report))
    }
}

/// Its title and its content. Not knowing a finding never shows that it has cleared.
fn unlisted(report: &Report, id: &str, query: &str) -> (String, Markup) {
    let told = identity(query);
    let id_told = told.as_ref().map(|(cause, object, subject)| Finding::id_of(cause, object, subject));
    let known = told.as_ref().filter(|_| id_told.as_deref() == Some(id));
    let is_out_of_sight = report.faulty_sources().next().is_some()
        || known.is_some_and(|(_, object, _)| !report.watches(&object.key.namespace));
    let (title, text) = match known {
        _ if !Finding::is_id(id) => {
            ("Unknown finding", "This is not the id of a finding. The link may have been cut or changed.")
        }
        _ if !report.is_ready => {
            ("Cannot tell yet", "This page shows the finding as soon as kubecause has read the cluster.")
        }
        _ if is_out_of_sight => (
            "Cannot see this finding",
            "kubecause does not report it, but it cannot see all that the finding may rest on. It may well still be so.",
        ),
        Some(_) => (
            "Not reported now",
            "kubecause does not find this fault here, and has no history of it. It is either over, or of another cluster.",
        ),
        None => (
            "Unknown finding",
            "kubecause knows no finding with this id. It may only have been suspected, or the link may be mistyped, old, or of another cluster.",
        ),
    };
    let (related, relation) = match known {
        Some((_, object, _)) => {
            (report.sharing([object]).take(MOST_RELATED).collect(), "Findings about the same object")
        }
        None => (meant(report, id, id_told.as_deref()), "Did you mean this one?"),
    };
    let content = html! {
        div #unlisted {
            h1 { (title) }
            p { (text) }
            @if let Some((cause, about, _)) = known {
                p { "The link says that it was about " (object(about)) ". " (with_code(cause.title)) "." }
                @if let Some(address) = LINKS.runbook(cause) { p.actions { a.button href=(address) { "Runbook" } } }
            }
            @if let Some(since) = report.ready_since.filter(|_| Finding::is_id(id)) { p.quiet { "kubecause has watched this cluster since " (clock(since, report.time)) "." } }
        }
        (sight(report))
        @if !related.is_empty() { h2 { (relation) } (listed(&related, report)) }
    };
    (title.into(), content)
}

fn listed(findings: &[&Arc<Finding>], report: &Report) -> Markup {
    let row = |finding: &Finding| match report.suspected.iter().find(|one| one.finding.id == finding.id) {
        Some(suspected) => rows::suspected(suspected, report, LINKS),
        None => rows::live(finding, report, LINKS, None),
    };
    html! { @if !findings.is_empty() { (rows::rows(html! { @for one in findings { (row(one)) } })) } }
}

/// For a link that a chat has cut short, or run together with what follows it.
fn meant<'r>(report: &'r Report, id: &str, id_told: Option<&str>) -> Vec<&'r Arc<Finding>> {
    let stub = id.get(..SHORTEST_STUB).map(str::to_lowercase);
    let fits = |id: &str| Some(id) == id_told || stub.as_ref().is_some_and(|stub| id.starts_with(stub));
    report.findings.iter().filter(|finding| fits(&finding.id)).take(1).collect()
}

/// What an alert's link says the finding was: its cause, object and subject.
fn identity(query: &str) -> Option<(&'static Cause, ObjectRef, String)> {
    let [cause, kind, namespace, name, subject] = ["cause", "kind", "namespace", "name", "subject"]
        .map(|name| one_line(&parameter(query, name), MOST_NAME_CHARS).into_owned());
    let cause = causes::all().find(|known| known.id == cause)?;
    let object = Kind::new("v1", &kind).at(&Key::new(&namespace.as_str().into(), &name.as_str().into()));
    Some((cause, object, subject))
}
