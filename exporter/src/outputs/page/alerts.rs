//! The alerts that fire in Alertmanager because of each finding.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use maud::{Markup, html};

use crate::outputs::explanation::is_sent;
use crate::report::explain::{AlertLabels, Explainer, ThisCluster, label, naming, own_finding};
use crate::report::{Finding, Report};
use crate::text::{count, one_line};

const MOST_NAMES: usize = 10;
const MOST_SUBJECTS: usize = 3;
const MOST_CHARS: usize = 200;

#[derive(Default)]
pub enum Firing {
    /// No Alertmanager is known.
    #[default]
    NotAsked,
    /// With the reason.
    Unanswered(String),
    /// By the finding's id, then by the alert's name. It is much smaller than the alerts, so it may be kept.
    Explained(HashMap<String, BTreeMap<String, SameName>>),
}

#[derive(Default)]
pub struct SameName {
    alerts: usize,
    /// The first few of the objects that they name.
    subjects: BTreeSet<String>,
}

impl Firing {
    pub fn explained(report: &Report, cluster: &ThisCluster, alerts: &[AlertLabels]) -> Self {
        let explainer = Explainer::new(report, cluster);
        let mut by_finding = HashMap::<String, BTreeMap<String, SameName>>::new();
        for labels in alerts.iter().filter(|labels| is_sent(labels)) {
            for finding in explainer.explain(labels).iter().flat_map(|causes| &causes.findings) {
                let name = one_line(label(labels, "alertname"), MOST_CHARS).into_owned();
                let same = by_finding.entry(finding.id.clone()).or_default().entry(name).or_default();
                same.alerts += 1;
                let has_room = same.subjects.len() < MOST_SUBJECTS && own_finding(labels).is_none();
                let subject = naming::subject_of(labels).filter(|_| has_room);
                same.subjects.extend(subject.map(|subject| one_line(&subject.to_string(), MOST_CHARS).into_owned()));
            }
        }
        Self::Explained(by_finding)
    }

    pub(super) fn render(&self, finding: &Finding) -> Markup {
        html! {
            @match self {
                Self::NotAsked => p.quiet { "To list them here, start kubecause with " code { "--alertmanager.url" } "." },
                Self::Unanswered(why) => p.quiet { "Not known: " (one_line(why, 2 * MOST_CHARS)) "." },
                Self::Explained(by_finding) => @if let Some(names) = by_finding.get(&finding.id) {
                    ul.alerts {
                        @for (name, SameName { alerts, subjects }) in names.iter().take(MOST_NAMES) {
                            li {
                                b { (name) } @if *alerts > 1 { " " span.tag { (count(*alerts, "alert")) } }
                                @for subject in subjects { span.quiet { (subject) } }
                            }
                        }
                        @if names.len() > MOST_NAMES { li { "And " (count(names.len() - MOST_NAMES, "other name")) } }
                    }
                } @else {
                    p.quiet { "None fires now, apart from any that are silenced." }
                },
            }
        }
    }
}
