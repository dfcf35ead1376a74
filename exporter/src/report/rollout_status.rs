//! How far one workload's rollout has come, and whether its pods have stayed up for long enough.

use jiff::{SignedDuration, Timestamp};

use crate::diagnosis::kubectl;
use crate::facts::{ContainerState, Kind, ObjectRef, Pod, PodCounts, Rollout, View, Workload};
use crate::text::span;

#[derive(Clone, Debug)]
pub struct RolloutStatus {
    pub workload: ObjectRef,
    /// As findings name it.
    pub known_as: ObjectRef,
    pub rollout: Rollout,
    /// The time for which its pods must stay up, while they have not.
    pub soak: Option<SignedDuration>,
    pods: PodCounts,
}

impl RolloutStatus {
    pub fn of(view: &View, workload: &Workload, soak: SignedDuration) -> Self {
        let serves = workload.rollout == Rollout::Complete && workload.object.kind != Kind::Job;
        let is_young = || {
            let pods = view.replicas(&workload.object).into_iter().filter(|pod| pod.is_active());
            view.age(pods.map(steady_since).max().unwrap_or(workload.changed)) < soak
        };
        Self {
            workload: workload.object.clone(),
            known_as: workload.known_as().clone(),
            rollout: workload.rollout,
            soak: (serves && soak.is_positive() && workload.pods.desired > 0 && is_young()).then_some(soak),
            pods: workload.pods,
        }
    }

    /// One line, which changes only when there is news.
    pub fn progress(&self) -> String {
        let Self { workload, pods: PodCounts { desired, existing, ready, .. }, .. } = self;
        let state = match (self.rollout, workload.kind == Kind::Job) {
            (Rollout::Unseen, _) => "waiting for its controller to see the change".into(),
            (Rollout::Going { updated }, true) => format!("{updated} running"),
            (Rollout::Going { updated }, false) => {
                format!("{updated} of {desired} new and {} old pods, {ready} ready", existing.saturating_sub(updated))
            }
            (Rollout::Paused, true) => "suspended, so waiting cannot help".into(),
            (Rollout::Paused, false) => "paused, so waiting cannot help".into(),
            (Rollout::Complete, true) => "complete".into(),
            (Rollout::Complete, false) => {
                let soak = self.soak.map(|soak| format!(", and must stay so for {}", span(soak)));
                format!("rolled out, {ready} of {desired} ready{}", soak.unwrap_or_default())
            }
            (Rollout::Failed, _) => format!("failed. To see why: {}", kubectl::on("logs", workload)),
        };
        format!("{workload}: {state}")
    }
}

/// Since when it has been as ready as it is, with no restart.
pub fn steady_since(pod: &Pod) -> Timestamp {
    let starts = pod.containers.iter().filter_map(|status| match status.state {
        ContainerState::Running { since } => Some(since),
        _ => None,
    });
    starts.fold(pod.changed, Ord::max)
}
