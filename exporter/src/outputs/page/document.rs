//! `diagnose -o html`: the overview and each finding, in one file that asks for nothing.

use maud::html;

use super::detail::Detail;
use super::frame::{Frame, sight};
use super::links::Links;
use super::rows;
use crate::outputs::prose;
use crate::report::{ReleaseStatus, Report};

/// A browser is slow to open many more.
const MOST_FINDINGS: usize = 500;
const LINKS: Links = Links::InFile;

/// `release` is the one that `--wait` followed.
pub fn document(report: &Report, release: Option<&ReleaseStatus>) -> String {
    let headline = release.map_or_else(|| prose::title(report), |status| prose::verdict(status).into());
    let total = report.faults().count();
    let shown = || report.faults().take(MOST_FINDINGS);
    let content = html! {
        h1 { (headline) }
        p.quiet { "This is a snapshot, and does not update." }
        @if let Some(status) = release.filter(|status| !status.rollouts.is_empty()) {
            section.card {
                h2 { "Workloads" }
                ul { @for line in prose::workloads(status).take(MOST_FINDINGS) { li { (line) } } }
            }
        }
        @if let Some(sentence) = &report.not_judged { p.notice { (sentence) } }
        (sight(report))
        @if total > MOST_FINDINGS { p.notice { "These are the worst " (MOST_FINDINGS) ". " code { "-o json" } " has all of them." } }
        @if total > 1 { (rows::rows(html! { @for finding in shown() { (rows::live(finding, report, LINKS, None)) } })) }
        @if !report.suspected.is_empty() {
            section.card {
                h2 { "Suspected, but may still pass" }
                ul {
                    @for one in report.suspected.iter().take(MOST_FINDINGS) {
                        li { (one.finding.summary) ". " span.quiet { (prose::suspected_byline(one, report)) } }
                    }
                }
            }
        }
        @for finding in shown() {
            (Detail::among_others(finding, report, LINKS).render())
            @if total > 1 { p { a href="#content" { span aria-hidden="true" { "↑ " } "All findings" } } }
        }
    };
    Frame::new(&headline, LINKS, Some(report)).around(content)
}
