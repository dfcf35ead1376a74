//! A pod that does not start, does not become ready, or does not stay up.

use jiff::{SignedDuration, Timestamp};

use crate::diagnosis::model::{FailingContainer, Outlook, Severity, Stuck, Symptom};
use crate::diagnosis::shared::attachments::attachments_elsewhere;
use crate::diagnosis::shared::loops::{Onset, serves};
use crate::diagnosis::shared::nodes::{is_awaited_by_its_node, link_to_node_of};
use crate::diagnosis::workloads::impact::impact;
use crate::facts::{
    ContainerState, ContainerStatus, Kind, Phase, Pod, Probe, ProbeKind, ScaleUp, Signal, View, Waiting,
};
use crate::measures::fit::taints;
use crate::measures::pending::{self, Stage};

const READY_PATIENCE: SignedDuration = SignedDuration::from_mins(3);
const START_PATIENCE: SignedDuration = SignedDuration::from_mins(2);

pub fn detect<'a>(view: &View<'a>, pod: &'a Pod) -> Vec<Symptom<'a>> {
    if !pod.is_active() {
        return Vec::new();
    }
    let symptom = |stuck, since, patience| {
        let object = view.workload_of(pod);
        Symptom {
            impact: (!stays_through_maintenance(view, pod)).then(|| impact(view, &object, Some(pod))),
            since: Some(since),
            outlook: Outlook::after(view, since, patience),
            waits_on: Vec::from_iter(link_to_node_of(view, pod).filter(|_| !is_awaited_by_its_node(view, pod))),
            ..Symptom::of(object, stuck)
        }
    };
    if let Some(stopped) = pending::starts_over(view, pod) {
        let stage = pending::stage(view, pod);
        let since = stage_began(view, pod, stage).max(stopped);
        return vec![symptom(Stuck::Pending(pod, stage), since, pending_patience(view, pod, stage))];
    }
    let of_container = |failing: FailingContainer<'a>| {
        let (stuck, onset, patience) = if cannot_start(failing) {
            (Stuck::CannotStart(failing), unable_to_start_since(view, failing), START_PATIENCE)
        } else {
            (Stuck::Container(failing), failing_since(view, failing), failing_patience(view, failing))
        };
        Symptom { since_is_estimate: onset.is_estimate, ..symptom(stuck, onset.time, patience) }
    };
    let failing = Vec::from_iter(FailingContainer::all_in(view, pod));
    // While one container does not run, it is no fault of the others that they are not ready: a proxy often probes it.
    let is_down = |failing: &FailingContainer| {
        cannot_start(*failing)
            || failing.is_looping()
            || (failing.restarting && !failing.status.ready)
            || failing.final_run().is_some()
    };
    let has_excuse = pod.phase == Phase::Pending || failing.iter().any(is_down);
    let is_own_fault = |failing: &FailingContainer| !has_excuse || failing.restarting || is_down(failing);
    let mut symptoms: Vec<_> = failing.into_iter().filter(is_own_fault).map(of_container).collect();
    if pod.phase == Phase::Pending && symptoms.is_empty() {
        let stage = pending::stage(view, pod);
        let mut symptom =
            symptom(Stuck::Pending(pod, stage), stage_began(view, pod, stage), pending_patience(view, pod, stage));
        // Fillers hold room for others and are meant to wait, as is work that a queue has gated.
        let is_filler = pod.spec.priority < 0 && matches!(stage, Stage::Scheduler | Stage::NewNode);
        if is_filler || (stage == Stage::Gate && !pod.spec.restarts_always) {
            symptom.impact = None;
        }
        return vec![symptom];
    }
    // A Job's pod is unready for good once one of its containers has finished.
    let is_winding_down =
        !pod.spec.restarts_always && pod.containers.iter().any(|status| status.state == ContainerState::Terminated);
    if symptoms.is_empty() && !pod.ready && !is_winding_down {
        symptoms.push(symptom(Stuck::Unready(pod), pod.changed, READY_PATIENCE));
    }
    for symptom in symptoms.iter_mut().filter(|_| serves(view, pod)) {
        symptom.impact = symptom.impact.min(Some(Severity::Warning));
    }
    symptoms
}

/// A drain leaves daemon pods and static ones on the node, to go down with it as it reboots or is removed.
fn stays_through_maintenance(view: &View, pod: &Pod) -> bool {
    let node = pod.node.as_ref().and_then(|node| view.node(node).found());
    pod.owner.as_ref().is_none_or(|owner| owner.kind == Kind::DaemonSet)
        && node.is_some_and(|node| node.down.is_some() && taints::is_meant_to_go(node))
}

/// Time spent at an earlier stage, such as an hour in a queue, does not count against this one.
fn stage_began(view: &View, pod: &Pod, stage: Stage) -> Timestamp {
    let events = view.events(&pod.object(), pod.uid);
    let first = |is_of_stage: fn(&Signal) -> bool| {
        events.iter().filter(|event| is_of_stage(&event.signal)).map(|event| event.first).min()
    };
    let unschedulable = || first(|signal| matches!(signal, Signal::Unschedulable(_)));
    let began = match stage {
        Stage::Gate => None,
        Stage::NewNode => first(|signal| *signal == Signal::ScaleUp(ScaleUp::Triggered)).or_else(unschedulable),
        _ if pod.node.is_none() => unschedulable(),
        Stage::Image => first(|signal| *signal == Signal::Pulling),
        Stage::Init | Stage::Container => pod.containers.iter().filter_map(running_since).max(),
        _ => None,
    };
    let earliest = if pod.node.is_some() { pod.changed } else { pod.created };
    began.map_or(earliest, |began| began.max(earliest))
}

fn running_since(status: &ContainerStatus) -> Option<Timestamp> {
    match status.state {
        ContainerState::Running { since } => Some(since),
        _ => None,
    }
}

fn pending_patience(view: &View, pod: &Pod, stage: Stage) -> SignedDuration {
    let lacks_config =
        || view.events(&pod.object(), pod.uid).iter().any(|event| matches!(event.signal, Signal::ConfigMissing(_)));
    // Kubernetes gives a node that has vanished six minutes, and then detaches its disks by force.
    let awaits_forced_detach =
        || attachments_elsewhere(view, pod).iter().any(|(_, attachment)| view.node(&attachment.node).is_absent());
    SignedDuration::from_mins(match stage {
        Stage::Gate => 60,
        Stage::Scheduler | Stage::Container => 2,
        Stage::Volume if lacks_config() => 2,
        Stage::Sandbox => 3,
        Stage::Volume if awaits_forced_detach() => 9,
        Stage::Volume => 5,
        Stage::NewNode | Stage::Image => 10,
        Stage::Init => 15,
    })
}

fn cannot_start(failing: FailingContainer) -> bool {
    matches!(failing.status.state, ContainerState::Waiting(Waiting::ImageFailed | Waiting::CannotStart))
        || failing.start_failure().is_some()
}

fn unable_to_start_since<'a>(view: &View<'a>, failing: FailingContainer<'a>) -> Onset {
    match failing.status.state {
        _ if failing.is_looping() => failing.loop_onset(view),
        ContainerState::Waiting(Waiting::ImageFailed) => Onset::at(stage_began(view, failing.pod, Stage::Image)),
        _ => Onset::at(failing.pod.changed),
    }
}

/// The pod's own timestamps include the time that it spent Pending, pulling an image for example.
fn failing_since<'a>(view: &View<'a>, failing: FailingContainer<'a>) -> Onset {
    let FailingContainer { pod, status, restarting, .. } = failing;
    if restarting {
        return failing.loop_onset(view);
    }
    Onset::at(match (status.state, &status.last_run) {
        (ContainerState::Running { since }, _) => pod.changed.max(since),
        (_, Some(first_run)) if status.restarts <= 1 => pod.changed.max(first_run.started),
        _ => status.runs().map(|run| run.finished).fold(pod.changed, Ord::min),
    })
}

fn failing_patience(view: &View, failing: FailingContainer) -> SignedDuration {
    let FailingContainer { container, status, restarting, .. } = failing;
    if status.ready && !failing.keeps_failing(view) {
        // It may well have recovered. The symptom only keeps an existing finding alive.
        return SignedDuration::MAX;
    }
    // A container's own probes say how slow a start its authors expect.
    let delays = container.probes.iter().map(|probe| SignedDuration::from_secs(probe.delay_seconds.into()));
    let slow_start = delays.chain(container.probe(ProbeKind::Startup).map(Probe::allowance)).max();
    READY_PATIENCE + slow_start.filter(|_| !restarting).unwrap_or_default()
}
