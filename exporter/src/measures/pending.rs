//! What a Pending pod waits for, and for how long.

use jiff::{SignedDuration, Timestamp};

use super::fit::{self, Blocker};
use crate::facts::{
    Claim, ClaimPhase, ContainerState, ContainerStatus, Lookup, ObjectRef, Observation, Obstacle, Phase, Pod, ScaleUp,
    Signal, Source, View, Waiting,
};

/// How long a node that has registered may take to become fit for pods.
const NODE_START: SignedDuration = SignedDuration::from_mins(5);

/// In the order in which a pod passes through them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Stage {
    Gate,
    Scheduler,
    NewNode,
    Volume,
    Sandbox,
    Image,
    Init,
    /// Everything is in place, but a container cannot be created: a missing Secret, for example.
    Container,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PendingWorkload {
    pub workload: ObjectRef,
    pub stage: Stage,
    /// When the oldest of its pods at this stage was created.
    pub since: Timestamp,
}

pub fn pending_pods<'a>(view: &View<'a>) -> impl Iterator<Item = &'a Pod> + use<'a> {
    view.troubled::<Pod>().filter(|pod| pod.phase == Phase::Pending)
}

pub fn pending_workloads(view: &View) -> Vec<PendingWorkload> {
    let mut pending = Vec::<PendingWorkload>::new();
    let is_merged = |next: &mut PendingWorkload, kept: &mut PendingWorkload| {
        let is_alike = (&next.workload, next.stage) == (&kept.workload, kept.stage);
        if is_alike {
            kept.since = kept.since.min(next.since);
        }
        is_alike
    };
    // Replicas follow each other, so most are merged as they come, and the rest are nearly in order.
    for pod in pending_pods(view) {
        let mut next = PendingWorkload { workload: view.workload_of(pod), stage: stage(view, pod), since: pod.created };
        if !pending.last_mut().is_some_and(|kept| is_merged(&mut next, kept)) {
            pending.push(next);
        }
    }
    pending.sort_by(|a, b| (&a.workload, a.stage).cmp(&(&b.workload, b.stage)));
    pending.dedup_by(is_merged);
    pending.sort_by_key(|pending| pending.since);
    pending
}

pub fn stage<'a>(view: &View<'a>, pod: &'a Pod) -> Stage {
    #[derive(PartialEq, Eq, Hash)]
    struct StageOf;
    view.remember_of(pod, StageOf, || match pod.node {
        None if pod.spec.gated => Stage::Gate,
        None => stage_before_scheduling(view, pod),
        Some(_) => stage_on_node(view, pod),
    })
}

/// When its containers stopped, if a pod that has run has lost its sandbox and has no new one yet, as after a reboot.
/// It passes through the stages again, whatever its phase says.
pub fn starts_over(view: &View, pod: &Pod) -> Option<Timestamp> {
    let is_idle = |status: &ContainerStatus| {
        matches!(
            status.state,
            ContainerState::Terminated | ContainerState::Waiting(Waiting::Creation | Waiting::BackOff)
        )
    };
    let runs = pod.containers.iter().filter_map(|status| status.last_run.as_deref());
    let stopped = runs.clone().map(|run| run.finished).max().filter(|_| pod.containers.iter().all(is_idle))?;
    let fails = |event: &&Observation| matches!(event.signal, Signal::SandboxFailed(_)) && event.last > stopped;
    let gets_none = || view.events(&pod.object(), pod.uid).iter().any(fails);
    let was_lost = runs.clone().any(|run| run.lost);
    let lacks_sandbox = if pod.sandbox_ready { was_lost && gets_none() } else { was_lost || gets_none() };
    lacks_sandbox.then_some(stopped)
}

/// Why the scheduler last turned the pod down.
pub fn obstacles(pod: &Pod) -> &[Obstacle] {
    let obstacles = pod.complaints.iter().find_map(|complaint| match &complaint.signal {
        Signal::Unschedulable(obstacles) => Some(obstacles.as_slice()),
        _ => None,
    });
    obstacles.unwrap_or_default()
}

/// What autoscalers have said about the pod, newest first.
pub fn scale_ups<'a>(view: &View<'a>, pod: &Pod) -> Vec<(ScaleUp, &'a Observation)> {
    let has_had_time = |node| {
        view.node(node).found().and_then(|node| node.registered).is_some_and(|time| view.age(time) >= NODE_START)
    };
    let mut outcomes = Vec::new();
    for event in view.events(&pod.object(), pod.uid) {
        match &event.signal {
            Signal::ScaleUp(outcome) => outcomes.push((*outcome, event)),
            // The autoscaler has done its part, and what still keeps the pod off is on that node.
            Signal::NodeDelivered(node) if has_had_time(node) => break,
            Signal::NodeDelivered(_) => outcomes.push((ScaleUp::Triggered, event)),
            _ => {}
        }
    }
    // While it leaves a failed group alone, it speaks only of the groups that never suited the pod.
    if outcomes.iter().any(|(outcome, _)| matches!(outcome, ScaleUp::Failed(fault) if fault.is_a_reason())) {
        outcomes.retain(|(outcome, _)| *outcome != ScaleUp::WouldNotHelp);
    }
    outcomes
}

fn stage_before_scheduling<'a>(view: &View<'a>, pod: &'a Pod) -> Stage {
    // The scheduler holds a pod back, without a word, while its volume is provisioned.
    if view.claims_of(pod).iter().any(|claim| claim.phase == ClaimPhase::Pending && claim.node_selected) {
        return Stage::Volume;
    }
    let obstacles = obstacles(pod);
    let lacks_room = obstacles.iter().any(|obstacle| matches!(obstacle, Obstacle::Insufficient(_)));
    let outcomes: Vec<ScaleUp> = scale_ups(view, pod).into_iter().map(|(outcome, _)| outcome).collect();
    // cluster-autoscaler lists the groups that are full or backing off without asking whether they
    // would take the pod. That only matters if one more node, like those there are, would help.
    let a_node_would_help = || {
        outcomes.contains(&ScaleUp::Triggered)
            || obstacles == [Obstacle::NoNodes]
            || matches!(fit::blocker(view, pod).as_deref(), Some(Blocker::Full { .. }))
    };
    match outcomes.first() {
        Some(ScaleUp::Triggered) => Stage::NewNode,
        _ if obstacles.iter().any(blocks_whatever_the_room) => Stage::Volume,
        _ if !obstacles.is_empty() && super::reach::out_of_reach(view, pod).is_some() => Stage::Volume,
        Some(ScaleUp::AtLimit | ScaleUp::Failed(_)) if a_node_would_help() => Stage::NewNode,
        // Where some nodes suit the volume but are full or tainted, that is what the pod waits for.
        _ if obstacles.contains(&Obstacle::VolumePlacement)
            && !lacks_room
            && !view.can_see(Source::PersistentVolumes) =>
        {
            Stage::Volume
        }
        _ if obstacles == [Obstacle::VolumePlacement] => Stage::Volume,
        _ => Stage::Scheduler,
    }
}

/// The scheduler tries these before it looks at any node, or only on those that have room.
fn blocks_whatever_the_room(obstacle: &Obstacle) -> bool {
    matches!(obstacle, Obstacle::Claim | Obstacle::VolumeLimit | Obstacle::VolumeInUse | Obstacle::VolumeDriver(_))
}

fn stage_on_node<'a>(view: &View<'a>, pod: &'a Pod) -> Stage {
    let waits = |reason| pod.containers.iter().any(|status| status.state == ContainerState::Waiting(reason));
    if waits(Waiting::ImageFailed) {
        return Stage::Image;
    }
    let has_run = pod
        .containers
        .iter()
        .any(|status| !matches!(status.state, ContainerState::Waiting(_)) || status.last_run.is_some());
    let events = view.events(&pod.object(), pod.uid);
    let has_pulled = |pull: &Observation| {
        events
            .iter()
            .any(|event| event.signal == Signal::Pulled && event.container == pull.container && event.last >= pull.last)
    };
    let stopped = starts_over(view, pod);
    if (has_run && stopped.is_none()) || waits(Waiting::CannotStart) {
        let is_pulling = events.iter().any(|event| event.signal == Signal::Pulling && !has_pulled(event));
        return match (is_pulling, pod.initialized) {
            (true, _) => Stage::Image,
            (false, false) => Stage::Init,
            (false, true) => Stage::Container,
        };
    }
    // The kubelet mounts, makes the sandbox, then pulls, and reports the sandbox only after all three.
    let by_event = |event: &&Observation| match event.signal {
        Signal::Pulling | Signal::Pulled => Some(Stage::Image),
        Signal::SandboxFailed(_) => Some(Stage::Sandbox),
        Signal::ConfigMissing(_) => Some(Stage::Volume),
        Signal::MultiAttach
        | Signal::DiskNotFound(_)
        | Signal::ConfigNotMounted
        | Signal::VolumeError(_)
        | Signal::VolumeFailed => Some(Stage::Volume),
        _ => None,
    };
    match events.iter().filter(|event| Some(event.last) >= stopped).find_map(by_event) {
        Some(stage) => stage,
        None if pod.sandbox_ready => Stage::Image,
        None if pod.claims.is_empty() || claims_are_attached(view, pod) => Stage::Sandbox,
        None => Stage::Volume,
    }
}

fn claims_are_attached(view: &View, pod: &Pod) -> bool {
    let is_attached = |claim: &Claim| {
        let attachments = claim.volume.as_ref().map(|volume| view.attachments(volume).seen()).unwrap_or_default();
        attachments.iter().any(|attachment| attachment.attached && pod.node.as_ref() == Some(&attachment.node))
    };
    pod.claims
        .iter()
        .all(|name| matches!(view.claim(&pod.key.sibling(name)), Lookup::Found(claim) if is_attached(claim)))
}
