//! How a failed Job's last pod ended.

use super::Explain;
use crate::diagnosis::model::{Attempt, FailedJob, FailingContainer, Outlook, Stuck, Symptom};
use crate::facts::{ContainerState, Phase, Pod, Role, View, Workload};

pub fn failed_job<'a>(view: &View<'a>, job: &'a Workload, explain: Explain) -> FailedJob<'a> {
    let mut pods = view.pods_of(&job.object).seen();
    // Those that are being deleted were stopped because the Job failed, and not the other way round.
    pods.retain(|pod| pod.phase == Phase::Finished && pod.deletion_due.is_none());
    pods.sort_by_key(|pod| (pod.created, &pod.key));
    let attempt = pods.into_iter().rev().find_map(|pod| match pod.eviction() {
        Some((_, complaint)) => Some(Attempt::Evicted(pod, complaint)),
        None => failed_container(pod).map(|failing| exited(view, job, failing, explain)),
    });
    FailedJob { job, attempt: attempt.unwrap_or(Attempt::Gone) }
}

pub fn exited<'a>(view: &View<'a>, job: &Workload, failing: FailingContainer<'a>, explain: Explain) -> Attempt<'a> {
    let stuck = if failing.start_failure().is_some() { Stuck::CannotStart(failing) } else { Stuck::Container(failing) };
    let since = failing.status.last_run.as_ref().map(|run| run.finished);
    let symptom = Symptom { since, outlook: Outlook::Overdue, ..Symptom::of(job.known_as().clone(), stuck) };
    Attempt::Exited(failing, explain(view, &symptom))
}

fn failed_container(pod: &Pod) -> Option<FailingContainer<'_>> {
    let failures = pod.containers().filter_map(|(container, status)| {
        let run = status.last_run.as_deref().filter(|run| run.exit_code != 0)?;
        (status.state == ContainerState::Terminated).then_some((run.finished, container, status))
    });
    // Sidecars are stopped once the work has ended, and how they end fails no pod.
    let (_, container, status) =
        failures.filter(|(_, container, _)| container.role != Role::Sidecar).min_by_key(|(finished, ..)| *finished)?;
    Some(FailingContainer { pod, container, status, restarting: false })
}
