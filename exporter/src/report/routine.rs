//! Tells the ordinary life of a healthy cluster from the changes that can make, alter or end a finding.
//!
//! Only the time of the next diagnosis depends on this. Whatever is not known to be routine is not.

use std::any::Any;

use hashbrown::HashSet;
use jiff::SignedDuration;

use super::Report;
use crate::diagnosis::Certainty;
use crate::facts::{
    Autoscaler, Budget, Change, ContainerState, ContainerStatus, EndpointSlice, Entry, Fact, Key, Kind, Name,
    ObjectRef, Observation, Phase, Pod, Quota, Signal, Source, View, Waiting, Workload,
};

/// Well short of the time after which a pod is overdue at any stage.
const USUAL_START: SignedDuration = SignedDuration::from_mins(1);
/// A quota that is fuller than this may soon have no room for a pod.
const ROOMY_QUOTA: f64 = 0.9;

/// The objects that findings and firm suspicions are about, or lead through. No change to one of them is routine.
pub struct Routine(HashSet<ObjectRef>);

/// An object before and after a change. None where it does not exist.
type Versions<'a, T> = [Option<&'a T>; 2];

impl Routine {
    pub fn beside(report: &Report) -> Self {
        let suspected = report.suspected.iter().map(|suspected| &suspected.finding);
        let firm = suspected.filter(|finding| finding.certainty == Certainty::Confirmed);
        let findings = Vec::from_iter(report.findings.iter().chain(firm));
        let in_chains = findings.iter().flat_map(|finding| finding.chain.entries()).map(|entry| &entry.object);
        Self(findings.iter().flat_map(|finding| finding.concerns()).chain(in_chains).cloned().collect())
    }

    /// `view` is from before the change.
    pub fn includes(&self, view: &View, change: &Change<Entry>) -> bool {
        let (source, key, after) = match change {
            Change::Put { source, object } => (*source, &object.key, object.fact.as_deref()),
            Change::Delete { source, key } => (*source, key, None),
            _ => return false,
        };
        let change = Replacement { view, source, key, after };
        let is_routine = match source {
            _ if !view.covers(source, &key.namespace) => None,
            Source::Pods => change.versions().map(|pod| self.of_pod(view, pod)),
            Source::Events => change.versions().map(|event| self.of_event(view, event)),
            Source::EndpointSlices => change.versions().map(|slice| self.of_slice(slice)),
            Source::ResourceQuotas => change.versions().map(|quota| self.of_quota(quota)),
            Source::PodDisruptionBudgets => change.versions().map(|budget| self.of_budget(budget)),
            Source::HorizontalPodAutoscalers => change.versions().map(|autoscaler| self.of_autoscaler(autoscaler)),
            _ if Source::CONTROLLERS.contains(&source) => change.versions().map(|workload| self.of_workload(workload)),
            _ => None,
        };
        is_routine == Some(true)
    }

    /// It starts, finishes or is deleted, in good time and without a failure.
    fn of_pod(&self, view: &View, versions @ [before, after]: Versions<Pod>) -> bool {
        let has_not_failed = |status: &ContainerStatus| {
            status.restarts == 0
                && status.runs().all(|run| run.exit_code == 0)
                && !matches!(status.state, ContainerState::Waiting(reason) if reason != Waiting::Creation)
        };
        let goes_well = |pod: &Pod| match pod.deletion_due {
            Some(due) => view.age(due) < USUAL_START,
            None => {
                let is_starting = view.age(pod.created) < USUAL_START && before.is_none_or(|before| !before.ready);
                (pod.ready || pod.phase == Phase::Finished || is_starting)
                    && pod.complaints.is_empty()
                    // Where it is placed can be a fault by itself.
                    && (pod.claims.is_empty() || pod.ready)
                    && pod.containers.iter().all(has_not_failed)
                    && before.is_none_or(|before| before.labels == pod.labels)
            }
        };
        after.is_none_or(goes_well) && versions.into_iter().flatten().all(|pod| self.spares_pod(view, pod))
    }

    /// ReplicaSets and Jobs come and go. An install or a removal is not routine.
    fn of_workload(&self, versions: Versions<Workload>) -> bool {
        let stays = versions.iter().all(Option::is_some);
        let is_well = |workload: &Workload| {
            (stays || matches!(workload.object.kind, Kind::ReplicaSet | Kind::Job))
                && workload.complaints.is_empty()
                && workload.failed().is_none()
        };
        versions.into_iter().flatten().all(|workload| is_well(workload) && self.spares(workload.known_as()))
    }

    /// It tells of progress, or expires.
    fn of_event(&self, view: &View, versions @ [_, after]: Versions<Observation>) -> bool {
        let is_spared = |Observation { about, .. }: &Observation| {
            let pod = view.pod(&about.key).found().filter(|_| about.kind == Kind::Pod);
            self.spares(view.workload(about).found().map_or(about, Workload::known_as))
                && pod.is_none_or(|pod| self.spares_pod(view, pod))
        };
        let is_progress = |event: &Observation| {
            matches!(event.signal, Signal::Pulling | Signal::Pulled | Signal::Scaled | Signal::PodDeleted(_))
        };
        after.is_none_or(is_progress) && versions.into_iter().flatten().all(is_spared)
    }

    fn of_slice(&self, versions: Versions<EndpointSlice>) -> bool {
        let serves = |slice: &EndpointSlice| slice.has_ready_endpoint && self.spares(&Kind::Service.at(&slice.service));
        versions.into_iter().all(|slice| slice.is_some_and(serves))
    }

    /// Only its use moves, and stays clear of the limits.
    fn of_quota(&self, versions: Versions<Quota>) -> bool {
        let [Some(before), Some(after)] = versions else { return false };
        let stays_roomy = |resource: &Name, hard: f64| {
            let used = [before, after].map(|quota| quota.used.get(resource));
            used[0] == used[1] || used.iter().all(|used| used.is_some_and(|used| used.as_f64() < ROOMY_QUOTA * hard))
        };
        (&before.hard, &before.scopes) == (&after.hard, &after.scopes)
            && after.hard.iter().all(|(resource, hard)| stays_roomy(resource, hard.as_f64()))
            && self.spares(&after.object)
    }

    /// A rollout uses its budget up for a moment.
    fn of_budget(&self, versions: Versions<Budget>) -> bool {
        let is_well = |budget: &Budget| {
            budget.exhausted.as_ref().is_none_or(|exhausted| exhausted.uncounted.is_none() && !exhausted.is_for_good())
                && self.spares(&Kind::PodDisruptionBudget.at(&budget.key))
        };
        versions.into_iter().all(|budget| budget.is_some_and(is_well))
    }

    fn of_autoscaler(&self, versions: Versions<Autoscaler>) -> bool {
        let is_well = |autoscaler: &Autoscaler| !autoscaler.is_troubled() && self.spares(&autoscaler.target);
        versions.into_iter().all(|autoscaler| autoscaler.is_some_and(is_well))
    }

    fn spares_pod(&self, view: &View, pod: &Pod) -> bool {
        self.spares(&pod.object()) && self.spares(&view.workload_of(pod))
    }

    fn spares(&self, object: &ObjectRef) -> bool {
        !self.0.contains(object)
    }
}

struct Replacement<'v, 'a> {
    view: &'v View<'a>,
    source: Source,
    key: &'v Key,
    after: Option<&'v dyn Fact>,
}

impl<'v> Replacement<'v, '_> {
    /// None if either cannot be decoded.
    fn versions<T: Fact>(&self) -> Option<Versions<'v, T>> {
        let before = Some(self.view.source(self.source).get::<T>(self.key)).filter(|before| !before.is_unknown())?;
        let after = match self.after {
            Some(fact) => Some((fact as &dyn Any).downcast_ref()?),
            None => None,
        };
        Some([before.found(), after])
    }
}
