//! Which faults some alerts come down to. Serialised, this is `explain -o json` and `/api/v1/explain`.

use std::collections::{BTreeMap, HashMap};
use std::fmt;
use std::sync::Arc;

use jiff::Timestamp;
use serde::Serialize;

use super::alerts::{Alert, stock};
use super::terminal::{BOLD, Screen, Sheet, write_findings};
use super::{annotation, prose};
use crate::report::explain::{AlertLabels, Explainer, ThisCluster, label};
use crate::report::{BlindSource, Finding, Report};
use crate::text::{count, list, one_line};

const MOST_NAMES: usize = 8;
const MOST_NAME_CHARS: usize = 100;
const MOST_SILENCES: usize = 20;

#[derive(Serialize)]
pub struct Explanation<'r> {
    time: Timestamp,
    blind: &'r [BlindSource],
    summary: String,
    alerts: Vec<Answer>,
    /// Worst first.
    findings: Vec<&'r Arc<Finding>>,
    #[serde(skip)]
    pub report: &'r Report,
}

#[derive(Serialize)]
struct Answer {
    labels: AlertLabels,
    /// Their ids, worst first.
    findings: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    annotation: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    why_not: Option<String>,
}

impl<'r> Explanation<'r> {
    pub fn new(report: &'r Report, cluster: &ThisCluster, alerts: Vec<AlertLabels>, kubecause_url: &str) -> Self {
        let explainer = Explainer::new(report, cluster);
        let answer = |labels| {
            let found = explainer.explain(&labels);
            Answer {
                findings: found.iter().flat_map(|causes| &causes.findings).map(|finding| finding.id.clone()).collect(),
                annotation: found.as_ref().ok().map(|causes| annotation::text(causes, kubecause_url)),
                why_not: found.err().map(|silence| silence.to_string()),
                labels,
            }
        };
        let alerts = Vec::from_iter(alerts.into_iter().filter(is_sent).map(answer));
        let by_finding = by_finding(&alerts);
        let findings = Vec::from_iter(report.findings.iter().filter(|finding| by_finding.contains_key(&*finding.id)));
        let explained = alerts.iter().filter(|alert| !alert.findings.is_empty()).count();
        let summary = summary(alerts.len(), explained, findings.len());
        Self { time: report.time, blind: &report.blind, summary, alerts, findings, report }
    }

    pub fn summary(&self) -> &str {
        &self.summary
    }

    /// Whether there is an alert, and none has a known cause.
    pub fn is_at_a_loss(&self) -> bool {
        self.findings.is_empty() && !self.alerts.is_empty()
    }

    /// Each finding, with the alerts that it explains if there are several to tell apart.
    pub fn faults(&self) -> impl Iterator<Item = (&Finding, Option<String>)> {
        let by_finding = by_finding(&self.alerts);
        self.findings.iter().map(move |finding| {
            let alerts = by_finding.get(&*finding.id).filter(|_| self.alerts.len() > 1);
            (&***finding, alerts.map(|alerts| format!("{}: {}", count(alerts.len(), "alert"), names(alerts))))
        })
    }

    /// A sentence for each reason why alerts have no known cause.
    pub fn silences(&self) -> Vec<String> {
        let mut by_reason = BTreeMap::<&str, Vec<&Answer>>::new();
        for (why, alert) in self.alerts.iter().filter_map(|alert| Some((alert.why_not.as_deref()?, alert))) {
            by_reason.entry(why).or_default().push(alert);
        }
        let sentence = |(why, alerts): (&&str, &Vec<&Answer>)| format!("{}: {why}.", names(alerts));
        let rest: usize = by_reason.values().skip(MOST_SILENCES).map(Vec::len).sum();
        let rest = (rest > 0).then(|| format!("And {rest} more, which `kubecause explain -o json` lists."));
        by_reason.iter().take(MOST_SILENCES).map(sentence).chain(rest).collect()
    }

    pub fn on(&self, screen: Option<Screen>) -> Sheet {
        let (mut out, mut end) = (Sheet::new(screen), Sheet::new(screen));
        end.add(BOLD);
        end.wrap("", "  ", &self.summary);
        end.add(format_args!("{BOLD:#}"));
        self.silences().iter().for_each(|sentence| end.wrap("  - ", "    ", sentence));
        prose::blind_spots(self.report).iter().for_each(|sentence| end.wrap("", "  ", sentence));
        write_findings(&mut out, &Vec::from_iter(self.faults()), self.report, &end);
        out
    }
}

/// For a pipe.
impl fmt::Display for Explanation<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.on(None).fmt(out)
    }
}

/// The alerts that only mute others reach nobody, and there is one for each stuck pod.
pub fn is_sent(labels: &AlertLabels) -> bool {
    stock::ALL.iter().all(|watch| Alert::Watch(watch).name() != label(labels, "alertname"))
}

fn by_finding(alerts: &[Answer]) -> HashMap<&str, Vec<&Answer>> {
    let mut by_finding = HashMap::<&str, Vec<&Answer>>::new();
    for alert in alerts {
        alert.findings.iter().for_each(|id| by_finding.entry(id).or_default().push(alert));
    }
    by_finding
}

fn summary(alerts: usize, explained: usize, faults: usize) -> String {
    let faults = count(faults, "fault");
    match (alerts, explained) {
        (0, _) => "No alert is firing.".into(),
        (1, 0) => "No cause is known for this alert.".into(),
        (1, _) => format!("This alert comes down to {faults}."),
        (_, 0) => format!("No cause is known for these {alerts} alerts."),
        _ if explained == alerts => format!("These {alerts} alerts are {faults}."),
        _ => format!(
            "Of these {alerts} alerts, {explained} can be put down to {faults}. For the rest, no cause is known."
        ),
    }
}

/// "KubePodCrashLooping (8) and TargetDown"
fn names(alerts: &[&Answer]) -> String {
    let mut counts = BTreeMap::<&str, usize>::new();
    alerts.iter().for_each(|alert| *counts.entry(label(&alert.labels, "alertname")).or_default() += 1);
    let named = counts.into_iter().map(|(name, number)| {
        let name = one_line(if name.is_empty() { "The alert" } else { name }, MOST_NAME_CHARS);
        if number > 1 { format!("{name} ({number})") } else { name.into() }
    });
    list(named, MOST_NAMES)
}
