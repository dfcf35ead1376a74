//! The page at `/`: all findings, worst first, with a filter.

use maud::{Markup, html};

use super::{card, layout, parameter};
use crate::outputs::prose;
use crate::report::{Finding, Report};
use crate::text::span;

const MOST_FINDINGS: usize = 500;
const MOST_CLEARED: usize = 10;

pub fn findings(report: &Report, query: &str) -> String {
    let filter = parameter(query, "q");
    let words: Vec<String> = filter.split_whitespace().map(str::to_lowercase).collect();
    let shown: Vec<_> = report.faults().filter(|finding| matches(finding, &words)).collect();
    let cleared: Vec<_> = report.cleared.iter().filter(|cleared| matches(&cleared.finding, &words)).collect();
    let headline = prose::headline(report);
    let content = html! {
        h1 { (headline) }
        (blind_spots(report))
        form role="search" {
            input type="search" name="q" value=(filter) aria-label="Filter" placeholder="namespace, name, cause or severity";
            button { "Filter" }
        }
        @if !words.is_empty() {
            p { "The filter keeps " (shown.len()) " of " (report.faults().count()) ". " a href="./" { "Show all" } }
        }
        @for finding in shown.iter().take(MOST_FINDINGS) { (card::live(finding, report, "./")) }
        @if shown.len() > MOST_FINDINGS {
            p { "These are the worst " (MOST_FINDINGS) ". The filter and the JSON reach all of them." }
        }
        @if !cleared.is_empty() {
            h3 { "Lately cleared" }
            ul {
                @for cleared in cleared.iter().take(MOST_CLEARED) {
                    li {
                        a href={ "findings/" (cleared.finding.id) } { (cleared.finding.summary) }
                        " (" (span(report.time.duration_since(cleared.at))) " ago)"
                    }
                }
            }
        }
    };
    layout(headline.trim_end_matches('.'), "./", content)
}

pub fn blind_spots(report: &Report) -> Markup {
    html! { @for sentence in prose::blind_spots(report) { p.blind { (sentence) } } }
}

/// Whether each word is somewhere in what the finding is about.
fn matches(finding: &Finding, words: &[String]) -> bool {
    if words.is_empty() {
        return true;
    }
    let Finding { id, cause, family, severity, subject, summary, .. } = finding;
    let mut text = format!("{id} {} {family} {severity} {subject} {summary}", cause.id);
    text.extend(finding.concerns().map(|object| format!(" {object}")));
    text.extend(finding.audience.labels.iter().map(|(name, value)| format!(" {name}={value}")));
    let text = text.to_lowercase();
    words.iter().all(|word| text.contains(word))
}
