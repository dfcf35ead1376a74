//! A pod that does not start, does not become ready, or does not stay up.

use jiff::{SignedDuration, Timestamp};

use super::workload::impact;
use crate::diagnosis::symptom::{Stuck, Unwell};
use crate::diagnosis::{Outlook, Severity, Symptom, unscheduled, volume_wait};
use crate::facts::{
    Claim, Container, ContainerState, ContainerStatus, Kind, Node, ObjectRef, Phase, Pod, Probe, ProbeKind, Role, Run,
    STEADY_RUN, ScaleUp, Signal, SourceSet, Taint, View, Waiting,
};
use crate::measures::pending::{self, Stage};

const READY_PATIENCE: SignedDuration = SignedDuration::from_mins(3);
const START_PATIENCE: SignedDuration = SignedDuration::from_mins(2);
const LONGEST_RESTART_DELAY: SignedDuration = SignedDuration::from_mins(5);

pub fn detect<'a>(view: &View<'a>, pod: &'a Pod) -> Vec<Symptom<'a>> {
    if !pod.is_active() {
        return Vec::new();
    }
    let symptom = |stuck, since, patience| {
        let object = view.workload_of(pod);
        Symptom {
            impact: (!stays_through_maintenance(view, pod)).then(|| impact(view, &object, Some(pod))),
            object,
            stuck,
            since: Some(since),
            outlook: Outlook::after(view, since, patience),
            waits_on: node_of(view, pod)
                .filter(|_| !super::node::is_awaited_by_its_node(view, pod))
                .into_iter()
                .collect(),
            inputs: SourceSet::default(),
        }
    };
    let of_container = |unwell: Unwell<'a>| {
        if cannot_start(unwell) {
            symptom(Stuck::Unstarted(unwell), unstarted_since(view, unwell), START_PATIENCE)
        } else {
            symptom(Stuck::Container(unwell), unwell_since(view, unwell), unwell_patience(view, unwell))
        }
    };
    let unwell: Vec<_> =
        pod.containers().filter_map(|(container, status)| unwell(view, pod, container, status)).collect();
    // While one container does not run, it is no fault of the others that they are not ready: a proxy often probes it.
    let is_down =
        |unwell: &Unwell| cannot_start(*unwell) || unwell.is_looping() || (unwell.cycling && !unwell.status.ready);
    let has_excuse = pod.phase == Phase::Pending || unwell.iter().any(is_down);
    let is_own_fault = |unwell: &Unwell| !has_excuse || unwell.cycling || cannot_start(*unwell);
    let mut symptoms: Vec<_> = unwell.into_iter().filter(is_own_fault).map(of_container).collect();
    if pod.phase == Phase::Pending && symptoms.is_empty() {
        let stage = pending::stage(view, pod);
        let mut symptom =
            symptom(Stuck::Pending(pod, stage), stage_began(view, pod, stage), pending_patience(view, pod, stage));
        if stage == Stage::Volume {
            symptom.waits_on.extend(awaited_claims(view, pod, symptom.outlook));
        }
        if stage == Stage::Scheduler {
            symptom.waits_on.extend(node_of_predecessor(view, pod));
            symptom.waits_on.extend(unscheduled::awaited(view, pod));
        }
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
    for symptom in symptoms.iter_mut().filter(|_| pod.ready) {
        symptom.impact = symptom.impact.min(Some(Severity::Warning));
    }
    symptoms
}

/// The pod's node, if that is down.
pub fn node_of(view: &View, pod: &Pod) -> Option<ObjectRef> {
    let node = view.node(pod.node.as_ref()?).found().filter(|node| node.down.is_some())?;
    Some(ObjectRef::node(&node.name))
}

/// A drain leaves daemon pods and static ones on the node, to go down with it while it reboots.
fn stays_through_maintenance(view: &View, pod: &Pod) -> bool {
    let node = pod.node.as_ref().and_then(|node| view.node(node).found());
    pod.owner.as_ref().is_none_or(|owner| owner.kind == Kind::DaemonSet)
        && node.is_some_and(|node| node.down.is_some() && node.taints.contains(&Taint::cordon()))
}

/// The node whose failure this pod is to make up for.
fn node_of_predecessor(view: &View, pod: &Pod) -> Option<ObjectRef> {
    let went_down_earlier = |node: &Node| node.down.as_ref().is_some_and(|down| down.first <= pod.created);
    view.troubled::<Node>().find(|node| went_down_earlier(node))?;
    let evicted = view.pods_of(pod.owner.as_ref()?).seen().into_iter().filter(|sibling| sibling.deletion_due.is_some());
    let mut nodes = evicted.filter_map(|sibling| view.node(sibling.node.as_ref()?).found());
    nodes.find(|node| went_down_earlier(node)).map(|node| ObjectRef::node(&node.name))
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
    let awaits_forced_detach = || {
        volume_wait::attachments_elsewhere(view, pod)
            .iter()
            .any(|(_, attachment)| view.node(&attachment.node).is_absent())
    };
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

fn awaited_claims(view: &View, pod: &Pod, outlook: Outlook) -> Vec<ObjectRef> {
    let events = view.events(&pod.object(), pod.uid);
    if events.first().is_some_and(|event| matches!(event.signal, Signal::ConfigNotMounted | Signal::ConfigMissing(_))) {
        return Vec::new();
    }
    // A volume that hangs in Terminating may still mount, so it holds up only a pod that is in trouble.
    let is_in_trouble = outlook == Outlook::Overdue
        || pod.node.is_none()
        || events.iter().any(|event| matches!(event.signal, Signal::VolumeFailed | Signal::VolumeError(_)));
    let may_still_mount = |claim: &Claim| {
        claim
            .volume
            .as_ref()
            .and_then(|volume| view.volume(volume).found())
            .is_some_and(|volume| volume.deleted.is_some())
    };
    view.claims_of(pod)
        .into_iter()
        .filter(|claim| is_in_trouble || !may_still_mount(claim))
        .map(Claim::object)
        .collect()
}

fn unwell<'a>(view: &View, pod: &'a Pod, container: &'a Container, status: &'a ContainerStatus) -> Option<Unwell<'a>> {
    let last_run = status.last_run.as_deref();
    let has_finished = status.state == ContainerState::Terminated
        && (!pod.spec.restarts_always || container.role == Role::Init)
        && last_run.is_some_and(|run| run.exit_code == 0);
    if has_finished || (container.role == Role::Init && pod.phase != Phase::Pending) {
        return None;
    }
    // A run that never became ready was no steady one, however long a probe let it go on.
    let was_unsteady =
        |run: &&Run| run.length() < STEADY_RUN || (!status.ready && !pod.ready && pod.changed <= run.started);
    let longest_run = status.runs().map(Run::length).max().unwrap_or_default();
    let cycling = last_run.filter(|_| status.restarts > 0).filter(was_unsteady).is_some_and(|_| match status.state {
        // Runs of one loop differ a little in length.
        ContainerState::Running { since } => view.age(since) <= longest_run * 5 / 4 + SignedDuration::from_secs(10),
        _ => true,
    });
    (cycling || !status.ready).then_some(Unwell { pod, container, status, cycling })
}

fn cannot_start(unwell: Unwell) -> bool {
    matches!(unwell.status.state, ContainerState::Waiting(Waiting::ImageFailed | Waiting::CannotStart))
        || unwell.start_failure().is_some()
}

fn unstarted_since(view: &View, unwell: Unwell) -> Timestamp {
    match unwell.status.state {
        _ if has_always_looped(view, unwell) => unwell.pod.created,
        ContainerState::Waiting(Waiting::ImageFailed) => stage_began(view, unwell.pod, Stage::Image),
        _ => unwell.pod.changed,
    }
}

/// A loop that passes through Ready resets the pod's own timestamps at every turn. But if there
/// have been enough restarts to fill the pod's life, it has been looping from the start.
fn has_always_looped(view: &View, unwell @ Unwell { pod, status, .. }: Unwell) -> bool {
    let turn = status.last_run.as_ref().map(|run| run.length()).unwrap_or_default() + LONGEST_RESTART_DELAY;
    let fills_its_life = turn.as_secs_f64() * (f64::from(status.restarts) + 1.0) >= view.age(pod.created).as_secs_f64();
    unwell.is_looping() && fills_its_life
}

/// The pod's own timestamps include the time that it spent Pending, pulling an image for example.
fn unwell_since(view: &View, unwell: Unwell) -> Timestamp {
    let Unwell { pod, status, cycling, .. } = unwell;
    match (status.state, &status.last_run) {
        _ if has_always_looped(view, unwell) => pod.created,
        (ContainerState::Running { since }, _) if !cycling => pod.changed.max(since),
        (_, Some(first_run)) if status.restarts <= 1 => pod.changed.max(first_run.started),
        _ => status.runs().map(|run| run.finished).fold(pod.changed, Ord::min),
    }
}

fn unwell_patience(view: &View, unwell: Unwell) -> SignedDuration {
    let Unwell { container, status, cycling, .. } = unwell;
    if status.ready && !has_always_looped(view, unwell) {
        // It may well have recovered. The symptom only keeps an existing finding alive.
        return SignedDuration::MAX;
    }
    // A container's own probes say how slow a start its authors expect.
    let delays = container.probes.iter().map(|probe| SignedDuration::from_secs(probe.delay_seconds.into()));
    let slow_start = delays.chain(container.probe(ProbeKind::Startup).map(Probe::allowance)).max();
    READY_PATIENCE + slow_start.filter(|_| !cycling).unwrap_or_default()
}
