//! One immutable report of the cluster: symptoms folded under their roots, and held steady.

mod chain;
mod cleared;
pub mod explain;
mod finding;
mod fold;
mod gate;
mod graph;
mod group;
mod mute;
mod policy;
mod replacements;
mod rollout_status;
mod routine;
mod sequels;
mod settle;

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use serde::{Serialize, Serializer};

pub use chain::ChainEntry;
pub use cleared::{Cleared, RecentlyCleared};
pub use finding::Finding;
pub use fold::fold;
pub use gate::{Progress, ReleaseStatus};
pub use group::teams::Team;
pub use policy::{Audience, CopiedLabel, Policy};
pub use routine::Routine;
pub use settle::{Settled, settle};

use crate::diagnosis::{self, Severity};
use crate::facts::{Blindness, Name, ObjectRef, Source, View, Why};
use crate::measures::Measures;
use crate::measures::pending::Stage;
use crate::measures::waits::Histogram;

/// Serialised, this is `-o json` and `/api/v1/findings`.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Report {
    pub time: Timestamp,
    pub blind: Vec<BlindSource>,
    /// What could not be read on demand. Findings say less for it, but none is missed.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unanswered: Vec<BlindSource>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub only_namespaces: Vec<Name>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub excluded_namespaces: Vec<Name>,
    /// Worst first. Each has a series. People are shown those of [`Self::faults`].
    #[serde(serialize_with = "without_parts")]
    pub findings: Vec<Arc<Finding>>,
    /// What is not well yet, but no later than a rollout or an install may be.
    pub suspected: Vec<Suspected>,
    /// What is not checked of the object that was asked about.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub not_judged: Option<String>,
    /// What it was narrowed to, such as "namespace shop".
    #[serde(skip)]
    pub asked_about: Option<String>,
    #[serde(skip)]
    pub install_name: Option<String>,
    /// What people call it.
    #[serde(skip)]
    pub cluster: Option<Name>,
    /// The names of the labels that say whose a finding is.
    #[serde(skip)]
    pub copied_labels: Vec<Name>,
    #[serde(skip)]
    pub seeing: Vec<Source>,
    #[serde(skip)]
    pub measures: Measures,
    #[serde(skip)]
    pub waits: BTreeMap<Stage, Histogram>,
    /// Whether every source has been tried, and some could be read. It stays so through an outage.
    #[serde(skip)]
    pub is_ready: bool,
    #[serde(skip)]
    pub ready_since: Option<Timestamp>,
    /// Newest first.
    #[serde(skip)]
    pub cleared: Vec<Arc<Cleared>>,
    /// For the objects that have series. One that is not here has the default.
    #[serde(skip)]
    pub audiences: HashMap<ObjectRef, Audience>,
    #[serde(skip)]
    pub fronts: explain::Fronts,
}

#[derive(Clone, Debug, Serialize)]
pub struct BlindSource {
    pub source: Source,
    #[serde(flatten)]
    pub blindness: Blindness,
    /// The rest of the source still counts.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub partly: bool,
}

#[derive(Clone, Debug, Serialize)]
pub struct Suspected {
    /// The finding that it would become.
    #[serde(flatten)]
    pub finding: Arc<Finding>,
    /// When it does so at the latest. None if that takes more than time, such as a second failure.
    pub counts_at: Option<Timestamp>,
}

fn whole(findings: &[Arc<Finding>]) -> impl Iterator<Item = &Arc<Finding>> + Clone {
    findings.iter().filter(|finding| finding.part_of.is_none())
}

fn without_parts<S: Serializer>(findings: &[Arc<Finding>], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(whole(findings))
}

impl Report {
    /// The findings, without those that are a part of an outage.
    pub fn faults(&self) -> impl Iterator<Item = &Arc<Finding>> + Clone {
        whole(&self.findings)
    }

    /// All that has an id by which it can be asked for, the parts of outages included.
    pub fn found_or_suspected(&self) -> impl Iterator<Item = &Arc<Finding>> {
        self.findings.iter().chain(self.suspected.iter().map(|suspected| &suspected.finding))
    }

    /// The faults, and then the suspicions, that are about any of `objects`.
    pub fn sharing<'r, 'o>(
        &'r self,
        objects: impl IntoIterator<Item = &'o ObjectRef>,
    ) -> impl Iterator<Item = &'r Arc<Finding>> {
        let objects: HashSet<&ObjectRef> = objects.into_iter().collect();
        let all = self.faults().chain(self.suspected.iter().map(|suspected| &suspected.finding));
        all.filter(move |finding| finding.concerns().any(|object| objects.contains(object)))
    }

    /// For someone who asks about some objects: gives each outage the fix for one of those, and names them first.
    pub fn tailor_outages(&mut self, view: &View, is_asked: &dyn Fn(&ObjectRef) -> bool) {
        if self.findings.iter().all(|finding| finding.outage.is_none()) {
            return;
        }
        let tailored = fold::fold_for(view, &diagnosis::detect(view), is_asked);
        for finding in self.findings.iter_mut().filter(|finding| finding.outage.is_some()).map(Arc::make_mut) {
            if let Some(own) = tailored.get(&finding.id).map(|own| Finding::clone(&own.finding)) {
                (finding.evidence, finding.fix, finding.owner) = (own.evidence, own.fix, own.owner);
                (finding.rollout, finding.changes) = (own.rollout, own.changes);
            }
            finding.affects.sort_by_cached_key(|object| !is_asked(object));
        }
    }

    /// The values of a copied label on a finding, and on all that it holds up.
    pub fn label_values<'r>(&'r self, finding: &'r Finding, label: &str) -> BTreeSet<&'r str> {
        let held_up = finding.affects.iter().filter_map(|object| self.audiences.get(object));
        let labels = held_up.chain([&finding.audience]).flat_map(|audience| &audience.labels);
        labels.filter(|(name, _)| &***name == label).map(|(_, value)| &**value).collect()
    }

    /// What has no namespace always is.
    pub fn watches(&self, namespace: &str) -> bool {
        let is_among = |names: &[Name]| names.iter().any(|name| &**name == namespace);
        let is_chosen = self.only_namespaces.is_empty() || is_among(&self.only_namespaces);
        namespace.is_empty() || (is_chosen && !is_among(&self.excluded_namespaces))
    }

    pub fn has_trouble(&self) -> bool {
        self.findings.iter().any(|finding| finding.severity >= Severity::Warning)
    }

    /// Until the next suspicion counts, unless it has passed by then.
    pub fn time_to_next_deadline(&self) -> Option<Duration> {
        let deadlines = self.suspected.iter().filter_map(|suspected| suspected.counts_at);
        deadlines.filter(|at| *at > self.time).min().map(|at| at.duration_since(self.time).unsigned_abs())
    }

    /// The blind sources, apart from those that were never meant to be seen.
    pub fn faulty_sources(&self) -> impl Iterator<Item = &BlindSource> {
        self.blind.iter().filter(|BlindSource { source, blindness, .. }| {
            blindness.why != Why::NotGranted && !blindness.is_due_to_older_files(*source)
        })
    }

    pub fn can_see(&self, source: Source) -> bool {
        self.seeing.contains(&source) || self.blind.iter().any(|blind| blind.source == source && blind.partly)
    }
}
