//! From the labels of anyone's alert to the findings that hold its object up.
//!
//! [`naming`] says which object the labels name, and [`Index`] which findings hold that up. The annotation template and
//! its series are made from the same two, so Prometheus and [`Explainer::explain`] give the same answer.

mod index;
pub mod naming;
mod parts;
mod services;

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

pub use index::Index;
pub use parts::StuckPart;
pub use services::Fronts;

use super::{Finding, Report};
use crate::diagnosis::{Certainty, Severity};
use crate::text::one_line;

const MOST_NAME_CHARS: usize = 320;

pub type AlertLabels = BTreeMap<String, String>;

/// As in Prometheus, an empty label and a missing one are the same.
pub fn label<'a>(labels: &'a AlertLabels, name: &str) -> &'a str {
    labels.get(name).map_or("", String::as_str)
}

/// How alerts say that they are of this cluster.
#[derive(Clone, Debug)]
pub struct ThisCluster {
    pub label: String,
    /// Empty if they have no such label.
    pub name: String,
}

impl ThisCluster {
    /// Whoever asks about labels that name no cluster means this one.
    pub fn assumed_for(&self, mut labels: AlertLabels) -> AlertLabels {
        if label(&labels, &self.label).is_empty() && !self.name.is_empty() {
            labels.insert(self.label.clone(), self.name.clone());
        }
        labels
    }
}

/// Why an alert gets no cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Silence {
    /// With the cluster that it names, which may be none.
    OtherCluster(String),
    NoObject,
    /// With the object that it names.
    NoFinding(String),
}

pub struct Causes<'f> {
    /// Worst first, and never empty.
    pub findings: Vec<&'f Arc<Finding>>,
    /// That the first is why there is an alert.
    pub certainty: Certainty,
}

pub struct Explainer {
    index: Index,
    findings: Vec<Arc<Finding>>,
    cluster: ThisCluster,
}

impl Explainer {
    pub fn new(report: &Report, cluster: &ThisCluster) -> Self {
        let index = Index::new(&report.findings, &report.fronts);
        Self { index, findings: report.findings.clone(), cluster: cluster.clone() }
    }

    pub fn explain(&self, labels: &AlertLabels) -> Result<Causes<'_>, Silence> {
        let printable = |text: &str| one_line(text, MOST_NAME_CHARS).into_owned();
        let cluster = label(labels, &self.cluster.label);
        if cluster != self.cluster.name {
            return Err(Silence::OtherCluster(printable(cluster)));
        }
        if let Some(id) = own_finding(labels) {
            let with_id = |id: &str| self.findings.iter().find(|finding| finding.id == id);
            let finding = with_id(id).ok_or_else(|| Silence::NoFinding("its object any more".into()))?;
            let finding = finding.part_of.as_deref().and_then(with_id).unwrap_or(finding);
            return Ok(Causes { findings: vec![finding], certainty: finding.certainty });
        }
        let subject = naming::subject_of(labels).ok_or(Silence::NoObject)?;
        let held = self.index.get(&subject).ok_or_else(|| Silence::NoFinding(printable(&subject.to_string())))?;
        Ok(held.causes(&self.findings))
    }
}

/// The id of its finding, if it is one of kubecause's own alerts.
pub fn own_finding(labels: &AlertLabels) -> Option<&str> {
    Some(label(labels, "finding")).filter(|id| !id.is_empty() && label(labels, "alertname").starts_with("Kubecause"))
}

/// What is muted or only `info` hurts nobody, what is stale may have healed, and `unexplained` is no cause.
/// An outage speaks for its parts.
fn can_explain(finding: &Finding) -> bool {
    let is_a_cause = finding.severity > Severity::Info && finding.certainty > Certainty::Unknown;
    is_a_cause && !finding.stale && finding.part_of.is_none()
}

impl fmt::Display for Silence {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OtherCluster(name) if name.is_empty() => write!(out, "it does not say which cluster it is of"),
            Self::OtherCluster(name) => write!(out, "it is of cluster {name}; if that is this one, set --cluster-name"),
            Self::NoObject => write!(out, "its labels name no object"),
            Self::NoFinding(object) => write!(out, "no known cause holds up {object}"),
        }
    }
}
