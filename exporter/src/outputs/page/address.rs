//! The page at `/findings/ID`, to which notifications link. It is often opened after the finding has gone.

use std::collections::HashSet;
use std::sync::Arc;

use maud::{Markup, html};

use super::findings::blind_spots;
use super::{card, layout, parameter};
use crate::diagnosis::{Cause, causes};
use crate::facts::{Key, Kind, ObjectRef};
use crate::outputs::alerts::Alert;
use crate::report::{Finding, Report};
use crate::text::span;

const ROOT: &str = "../";

pub fn one_finding(report: &Report, id: &str, query: &str) -> String {
    if let Some(finding) = report.findings.iter().find(|finding| finding.id == id) {
        return layout(&finding.summary, ROOT, html! { (blind_spots(report)) (card::live(finding, report, ROOT)) });
    }
    if let Some(cleared) = report.cleared.iter().find(|cleared| cleared.finding.id == id) {
        let (ago, lasted) = (report.time.duration_since(cleared.at), cleared.at.duration_since(cleared.finding.since));
        let content = html! {
            h1 { "This finding cleared " (span(ago)) " ago, after " (span(lasted)) "." }
            (blind_spots(report))
            (successors(report, &cleared.finding.concerns().collect()))
            (card::cleared(&cleared.finding, ROOT))
        };
        return layout("Cleared", ROOT, content);
    }
    let content = html! {
        @if report.is_ready {
            h1 { "This finding is not reported now." }
            p { "It cleared some time ago or before kubecause last started, or it is of another cluster." }
        } @else {
            h1 { "kubecause has not read the cluster yet, and cannot tell." }
        }
        (blind_spots(report))
        @if let Some((cause, object)) = identity(id, query) {
            p { "It was about " b { (object) } ". " (cause.title) "." }
            @if cause.wait.is_some() { p { a href={ (ROOT) "runbooks/" (Alert::Finding(cause).name()) } { "Runbook" } } }
            @if report.is_ready { (successors(report, &[&object].into())) }
        }
        p { a href=(ROOT) { "All findings" } }
    };
    layout("Not reported now", ROOT, content)
}

/// A finding also ends when its object gets another cause, which is no recovery.
fn successors(report: &Report, objects: &HashSet<&ObjectRef>) -> Markup {
    let shares_an_object = |finding: &&Arc<Finding>| finding.concerns().any(|object| objects.contains(object));
    let others: Vec<_> = report.faults().filter(shares_an_object).collect();
    html! {
        @if others.is_empty() {
            p { "No other finding is about the same objects." }
        } @else {
            p.blind { "Other findings are about the same objects:" }
            ul { @for other in others { li { a href=(other.id) { (other.summary) } } } }
        }
    }
}

/// What an alert's link says the finding was, if that is what `id` is the hash of.
fn identity(id: &str, query: &str) -> Option<(&'static Cause, ObjectRef)> {
    let [cause, kind, namespace, name, subject] =
        ["cause", "kind", "namespace", "name", "subject"].map(|name| parameter(query, name));
    let cause = causes::all().find(|known| known.id == cause)?;
    let object = Kind::new("v1", &kind).at(&Key::new(&namespace.as_str().into(), &name.as_str().into()));
    (Finding::id_of(cause, &object, &subject) == id).then_some((cause, object))
}
