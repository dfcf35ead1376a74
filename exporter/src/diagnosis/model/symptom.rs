//! A symptom says that an object is stuck, at which stage, and what it waits on.

use std::cmp::Reverse;

use jiff::{SignedDuration, Timestamp};

use super::{Dependent, Link, Severity, Stuck, Terminating, Undone};
use crate::facts::{ObjectRef, Pod, SourceSet, View};

#[derive(Debug)]
pub struct Symptom<'a> {
    /// An owned pod is named by its workload.
    pub object: ObjectRef,
    pub stuck: Stuck<'a>,
    /// Its onset by the cluster's timestamps, if they tell.
    pub since: Option<Timestamp>,
    /// No timestamp shows the onset, and `since` is worked out from others.
    pub since_is_estimate: bool,
    pub outlook: Outlook,
    /// None if it only matters through what waits on it.
    pub impact: Option<Severity>,
    /// What it needs. A link counts only if the object at its end has a symptom that breaks it.
    pub waits_on: Vec<Link>,
    /// What is hurt in its place and has no symptom of its own, such as the Ingress in front of a Service.
    pub dependents: Vec<Dependent>,
    pub inputs: SourceSet,
}

/// The greater is nearer to being overdue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outlook {
    /// Nothing waits on it, and it is reported only if a cause has something to say.
    NotStuck,
    /// No longer than a rollout or an install may take.
    Normal {
        overdue_at: Option<Reverse<Timestamp>>,
    },
    Overdue,
}

impl Outlook {
    /// Time alone does not make it overdue.
    pub const NORMAL: Self = Self::Normal { overdue_at: None };

    pub fn after(view: &View, since: Timestamp, patience: SignedDuration) -> Self {
        if view.age(since) >= patience {
            return Self::Overdue;
        }
        Self::Normal { overdue_at: since.checked_add(patience).ok().map(Reverse) }
    }

    pub fn overdue_at(self) -> Option<Timestamp> {
        match self {
            Self::Normal { overdue_at } => overdue_at.map(|Reverse(time)| time),
            Self::NotStuck | Self::Overdue => None,
        }
    }
}

impl<'a> Symptom<'a> {
    /// With no onset, impact or link, and not stuck. A detector fills in what it knows.
    pub fn of(object: ObjectRef, stuck: Stuck<'a>) -> Self {
        Self {
            object,
            stuck,
            since: None,
            since_is_estimate: false,
            outlook: Outlook::NotStuck,
            impact: None,
            waits_on: Vec::new(),
            dependents: Vec::new(),
            inputs: SourceSet::default(),
        }
    }

    /// The objects that a finding lists under `affects` for it.
    pub fn affected(&self) -> impl Iterator<Item = &ObjectRef> {
        let dependents = self.dependents.iter().map(|dependent| &dependent.object);
        dependents.chain(self.dependents.is_empty().then_some(&self.object))
    }

    /// For a symptom that is known only from things that have happened, when one last did.
    pub fn last_occurred(&self) -> Option<Timestamp> {
        match &self.stuck {
            Stuck::OperatorRefused(blocked) => Some(blocked.record.last),
            Stuck::WrongTraffic(wrong_traffic) => {
                wrong_traffic.proofs.iter().map(|proof| proof.recurrence().last).max()
            }
            _ => None,
        }
    }

    pub fn undone(&self) -> Option<&Undone<'a>> {
        let Stuck::Undone(undone) = &self.stuck else { return None };
        Some(undone)
    }

    pub fn has_stuck_pods(&self) -> bool {
        self.stuck.is_about_pods()
    }

    pub fn terminating_pod(&self) -> Option<&'a Pod> {
        let Stuck::Terminating(Terminating::Pod(pod, _)) = self.stuck else { return None };
        Some(pod)
    }

    /// The pod that shows it, if one does.
    pub fn pod(&self) -> Option<&Pod> {
        match &self.stuck {
            Stuck::Evicted(evicted) => evicted.pods.first().copied(),
            Stuck::Pending(pod, _) | Stuck::Unready(pod) => Some(pod),
            Stuck::Container(failing) | Stuck::CannotStart(failing) | Stuck::ProbeCannotRun(failing) => {
                Some(failing.pod)
            }
            _ => None,
        }
    }
}
