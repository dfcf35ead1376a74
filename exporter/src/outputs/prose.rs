//! The sentences that the terminal, the page and Markdown have in common.

use std::collections::BTreeMap;

use crate::diagnosis::{Certainty, Severity};
use crate::facts::{Rollout, Source, Why};
use crate::report::{BlindSource, Finding, ReleaseStatus, Report, Suspected};
use crate::text::{count, list, span};

/// "1 critical and 2 warning"
pub fn tally<'f>(findings: impl Iterator<Item = &'f Finding> + Clone) -> String {
    let counts = [Severity::Critical, Severity::Warning, Severity::Info].into_iter().filter_map(|severity| {
        let number = findings.clone().filter(|finding| finding.severity == severity).count();
        (number > 0).then(|| format!("{number} {severity}"))
    });
    list(counts, usize::MAX)
}

pub fn headline(report: &Report) -> String {
    let yet = if report.suspected.is_empty() { "" } else { " yet" };
    match report.faults().count() {
        0 if !report.can_see(Source::Pods) => "Cannot tell whether anything is stuck: pods cannot be seen.".into(),
        0 if report.not_judged.is_some() => "No finding is about it.".into(),
        0 if report.blind.is_empty() => format!("Nothing is stuck{yet}."),
        0 => format!("Nothing is stuck{yet}, as far as can be seen."),
        findings => format!("{}: {}.", count(findings, "finding"), tally(report.faults().map(|finding| &**finding))),
    }
}

/// The headline of what is passed on without its command line.
pub fn title(report: &Report) -> String {
    let headline = headline(report);
    match &report.asked_about {
        Some(scope) => format!("{} (only {scope}).", headline.trim_end_matches('.')),
        None => headline,
    }
}

/// How far each of a release's workloads has come, with those that are done last.
pub fn workloads(status: &ReleaseStatus) -> impl Iterator<Item = String> {
    let mut rollouts = Vec::from_iter(&status.rollouts);
    rollouts.sort_by_key(|status| status.rollout == Rollout::Complete);
    rollouts.into_iter().map(|status| status.progress())
}

/// How `--wait` ended. A release can fail with no finding, so the headline does not tell.
pub fn verdict(status: &ReleaseStatus) -> &'static str {
    match (status.is_up(), status.is_soaking()) {
        (true, false) => "The release is up.",
        (true, true) => "The release is up, though the time cut its soak short.",
        _ if status.is_abandoned() || status.dead_end().is_some() => "The release is not up, and waiting cannot help.",
        _ => "The release did not come up in time.",
    }
}

/// The cause, how sure it is, and how long it has lasted.
pub fn byline(finding: &Finding, report: &Report) -> String {
    let parts = [
        Some(finding.cause.id.to_owned()),
        (finding.certainty != Certainty::Unknown).then(|| finding.certainty.to_string()),
        Some(how_long(finding, report)),
        finding.muted_by.as_ref().map(|holder| format!("muted by the annotation on {holder}")),
        finding.stale.then(|| "stale: a source that it rests on is blind".into()),
        finding.recovering.then(|| "not seen right now, but not yet recovered".into()),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

/// What must be read before a command, if the finding may be over: its state, and what follows from that.
pub fn doubt(finding: &Finding) -> Option<[&'static str; 2]> {
    match (finding.stale, finding.recovering) {
        (true, _) => Some([
            "Stale: kubecause cannot see whether this is still so.",
            "A source that it rests on is blind, so it may have healed. Check before you run a command.",
        ]),
        (_, true) => {
            Some(["It is not seen right now, but it has not recovered yet.", "Check before you run a command."])
        }
        _ => None,
    }
}

/// What goes before its sentence in a list.
pub fn states(finding: &Finding) -> String {
    let states =
        [(finding.stale, "(stale) "), (finding.recovering, "(recovering) "), (finding.muted_by.is_some(), "(muted) ")];
    states.into_iter().filter_map(|(holds, word)| holds.then_some(word)).collect()
}

fn how_long(finding: &Finding, report: &Report) -> String {
    let age = span(report.time.duration_since(finding.since));
    match finding.onset_known {
        true => format!("for {age}"),
        false if finding.since < report.time => format!("for at least {age}"),
        false => "since an unknown time".into(),
    }
}

/// It gives no certainty, since "confirmed" would say that there is a fault.
pub fn suspected_byline(Suspected { finding, counts_at }: &Suspected, report: &Report) -> String {
    let when = match counts_at {
        Some(time) => format!("counts within {}", span(time.duration_since(report.time))),
        None => "counts if it goes on".into(),
    };
    format!("{}, {}; {when}", finding.cause.id, how_long(finding, report))
}

/// A line for each change, with how it lies to the onset.
pub fn changes(finding: &Finding) -> impl Iterator<Item = String> {
    finding.changes.iter().map(|change| {
        let lead = finding.since.duration_since(change.time);
        let when = match lead.as_secs() {
            1.. if finding.onset_known => format!("{} before it began", span(lead)),
            -5..=0 if finding.onset_known => "as it began".into(),
            _ => format!("at {}", change.time),
        };
        format!("{when}: {}", change.sentence(&finding.object))
    })
}

/// What the finding holds up.
pub fn held_up(finding: &Finding, most: usize) -> Option<String> {
    let mut others = finding.held_up().peekable();
    others.peek().is_some().then(|| list(others, most))
}

/// One sentence for each reason why something could not be seen.
pub fn blind_spots(report: &Report) -> Vec<String> {
    let mut groups = BTreeMap::<(String, bool, Option<Source>), Vec<_>>::new();
    for blind in &report.blind {
        let apart = Some(blind.source).filter(|source| !source.is_api_kind() && blind.blindness.why != Why::NotGranted);
        groups.entry((blind.blindness.why.to_string(), blind.partly, apart)).or_default().push(blind);
    }
    let sentence = |group: &Vec<&BlindSource>| {
        let first = group.first()?;
        let sources = list(group.iter().map(|blind| blind.source), usize::MAX);
        let detail = &first.blindness.detail;
        Some(match (first.source, first.blindness.why) {
            (_, Why::NotGranted) if !first.partly => format!(
                "Not granted: {sources}. Faults that only these show are less certain, unexplained or not found."
            ),
            (Source::Kubelet, Why::UntrustedCertificate) => format!(
                "Probe failures are estimated from events, because a kubelet's certificate is not trusted ({detail}). See --kubelet.ca-file and --kubelet.insecure-tls."
            ),
            (Source::Kubelet, _) => {
                format!("Probe failures are estimated from events, because a kubelet cannot be read ({detail}).")
            }
            (Source::Logs | Source::Taps | Source::CustomResources, _) | (_, Why::Undecodable) => {
                format!("Not all {sources} can be read: {detail}.")
            }
            _ if first.partly => format!("Not all {sources} can be read: {detail}."),
            (_, Why::NotInFiles) => format!("The files hold no {sources}."),
            (_, Why::Unsynced) => format!("Still listing {sources}."),
            (_, Why::Forbidden) => format!("Not allowed to list and watch {sources}."),
            _ => format!("Cannot read {sources}: {detail}."),
        })
    };
    let choices = [
        ("Only these namespaces are watched", &report.only_namespaces),
        ("These namespaces are not watched", &report.excluded_namespaces),
    ];
    let choices = choices.into_iter().filter(|(_, names)| !names.is_empty());
    let choices = choices.map(|(words, names)| format!("{words}: {}.", list(names, 20)));
    let unanswered = report.unanswered.iter().map(unanswered);
    choices.chain(groups.values().filter_map(sentence)).chain(unanswered).collect()
}

fn unanswered(BlindSource { source, blindness, .. }: &BlindSource) -> String {
    let detail = blindness.detail.trim_end_matches('.');
    match (source, blindness.why) {
        (Source::CrashLogs, Why::Forbidden) => format!(
            "Not allowed to read the logs of failing containers, so their findings may lack the reason. That takes \
             get on pods/log ({detail})."
        ),
        (Source::CrashLogs, _) => format!("Not all logs of failing containers could be read: {detail}."),
        _ => format!("Not all {source} could be read: {detail}."),
    }
}
