//! What the causes of a refused pod share.

use super::names_in_use;
use crate::diagnosis::model::{Certainty, Refused, Step, Verdict, evidence};
use crate::diagnosis::shared::refusals::{self, LONGEST_BACKOFF};
use crate::diagnosis::shared::workload::{INSTALL_LAG, is_judged_itself};
use crate::facts::{Key, Kind, Lookup, Name, ObjectRef, Quota, Refusal, Source, View, Violation, Workload};

pub const POD_SECURITY_LABEL: &str = "pod-security.kubernetes.io/enforce";

impl<'a> Refused<'a> {
    pub(super) fn violation(&self) -> Option<&'a Violation> {
        let Refusal::Rule(violation) = self.refusal() else { return None };
        Some(violation)
    }

    /// A verdict on the workload that rests on the message alone. A condition keeps its first message, however old.
    pub(super) fn verdict(&self, view: &View, summary: String, fix: Vec<Step>) -> Verdict {
        Verdict {
            object: self.workload.known_as().clone(),
            subject: Name::default(),
            certainty: Certainty::confirmed_if(view.age(self.observation.last) < LONGEST_BACKOFF),
            conclusive: true,
            summary,
            evidence: evidence![self.observation],
            fix,
        }
    }

    /// The same for something that the pods name and that does not exist. An install may create it a moment later.
    pub(super) fn verdict_on_missing(&self, view: &View, object: &ObjectRef, create: Step) -> Verdict {
        let mut fix = names_in_use::steps(view, self.workload.known_as(), object, create);
        fix.extend(self.retry_steps_for_all(view));
        let summary = format!("{object} does not exist, so the pods that name it cannot be created");
        Verdict {
            object: object.clone(),
            conclusive: view.age(self.since) >= INSTALL_LAG,
            ..self.verdict(view, summary, fix)
        }
    }

    /// For each workload that breaks the same rule.
    pub(super) fn retry_steps_for_all(&self, view: &View) -> Vec<Step> {
        let is_global = matches!(self.violation(), Some(Violation::Missing(object)) if object.key.namespace.is_empty());
        let namespace = Some(&self.workload.object.key.namespace).filter(|_| !is_global);
        let alike = || all_refused(view, namespace).filter(|other| other.refusal() == self.refusal());
        view.remember((namespace.cloned(), self.violation().cloned()), || retry_steps(alike()))
    }

    /// The level that the namespace's label enforces, if it has one.
    pub(super) fn pod_security_level(&self, view: &View<'a>) -> Option<&'a Name> {
        view.namespace(&self.workload.object.key.namespace).found()?.labels.get(POD_SECURITY_LABEL)
    }

    /// The quota of that name. OpenShift words a ClusterResourceQuota's refusal the same way.
    pub(super) fn quota(&self, view: &View<'a>, name: &Name) -> Lookup<&'a Quota> {
        let own = view.source(Source::ResourceQuotas).get(&self.workload.object.key.sibling(name));
        match (own, view.source(Source::ClusterResourceQuotas).get(&Key::global(name))) {
            (Lookup::Found(quota), _) | (_, Lookup::Found(quota)) => Lookup::Found(quota),
            (Lookup::Absent, Lookup::Absent) => Lookup::Absent,
            _ => Lookup::Unknown,
        }
    }

    /// The quota to name when it cannot be looked up. None if it is known not to be a ResourceQuota.
    pub(super) fn unseen_quota(&self, view: &View, name: &Name) -> Option<ObjectRef> {
        Some(Kind::ResourceQuota.at(&self.workload.object.key.sibling(name)))
            .filter(|quota| view.exists(quota).is_unknown())
    }
}

const MOST_RETRIES: usize = 5;

/// Every workload whose pods are refused, in one namespace or in all.
pub fn all_refused<'a>(view: &View<'a>, namespace: Option<&Name>) -> impl Iterator<Item = Refused<'a>> {
    let workloads =
        Source::CONTROLLERS.into_iter().flat_map(move |source| view.source(source).troubled_in::<Workload>(namespace));
    workloads
        .filter(|workload| workload.is_short() && is_judged_itself(view, workload))
        .filter_map(|workload| refusals::current(view, workload))
}

pub fn retry_steps<'a>(refused: impl Iterator<Item = Refused<'a>>) -> Vec<Step> {
    let mut steps: Vec<Step> = refused.take(MOST_RETRIES).map(|refused| refused.retry_step()).collect();
    steps.iter_mut().skip(1).for_each(|step| step.text = "And the next".into());
    steps
}
