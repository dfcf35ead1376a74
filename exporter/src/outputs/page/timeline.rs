//! A finding's story in order: what changed, when it began, and how it stands now.

use jiff::Timestamp;
use maud::{Markup, html};

use super::detail::State;
use super::inline::clock;
use crate::report::Finding;
use crate::text::{capitalized, span};

pub fn timeline(finding: &Finding, state: State, now: Timestamp) -> Markup {
    let changes = finding.changes.iter().map(|change| {
        let lead = finding.since.duration_since(change.time);
        let title = match lead.as_secs() {
            1.. if finding.onset_known => format!("Changed, {} before it began", span(lead)),
            _ => "Changed".into(),
        };
        (change.time, "change", title, Some(capitalized(change.sentence(&finding.object))))
    });
    let onset = match finding.onset_known {
        true => (finding.since, "onset", "Began".into(), None),
        false => (finding.since, "onset", "First seen".into(), Some("The cluster does not tell when it began".into())),
    };
    let lasted = |end: Timestamp| span(end.duration_since(finding.since));
    let end = match state {
        State::Over(end) => (end.at, end.class(), format!("{}, after {}", end.word(), lasted(end.at)), None),
        State::Suspected(_) => (now, "open", "Suspected".into(), None),
        State::Live if finding.stale => (now, "open", "Cannot be seen".into(), Some("It may have healed".into())),
        State::Live if finding.recovering => (now, "open", "Not seen now, but not yet recovered".into(), None),
        State::Live => (now, "open", format!("Ongoing, for {}", lasted(now)), None),
    };
    let mut events = Vec::from_iter(changes.chain([onset]));
    events.sort_by_key(|(time, ..)| *time);
    html! {
        ol.timeline {
            @for (time, class, title, text) in events.into_iter().chain([end]) {
                li.(class) { b { (title) } " " (clock(time, now)) @if let Some(text) = text { p { (text) "." } } }
            }
        }
    }
}
