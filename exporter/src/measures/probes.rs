//! The share of probes that fail, and which kubelets must be read to know it.

use std::collections::BTreeMap;
use std::net::SocketAddr;

use jiff::{SignedDuration, Timestamp};

use crate::facts::{
    Container, ContainerState, ContainerStatus, Key, Name, ObjectRef, Observation, PROBE_WINDOW, Phase, Pod, Probe,
    ProbeHistory, ProbeKind, Signal, Source, View,
};

/// After 25 events about a pod the kubelet writes only one every five minutes. Older versions count
/// the routine events against that too, and those are not kept here.
const EVENT_BURST: u32 = 20;
const EVENT_DELAY: SignedDuration = SignedDuration::from_secs(330);

#[derive(Clone, Debug)]
pub struct FailureRatio {
    pub workload: ObjectRef,
    pub container: Name,
    pub probe: ProbeKind,
    pub method: Method,
    pub ratio: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Method {
    Kubelet,
    Events,
}

/// For each probe that has failed within the window, the ratio of its workload's worst pod.
pub fn failure_ratios(view: &View) -> Vec<FailureRatio> {
    let mut worst = BTreeMap::<_, (f64, Method)>::new();
    for pod in suspects(view) {
        for (container, status) in pod.containers() {
            for probe in &container.probes {
                let Some(measured) = ratio(view, pod, container, status, probe).filter(|(ratio, _)| *ratio > 0.0)
                else {
                    continue;
                };
                let known =
                    worst.entry((view.workload_of(pod), container.name.clone(), probe.kind)).or_insert(measured);
                if measured.0 > known.0 {
                    *known = measured;
                }
            }
        }
    }
    let mut ratios: Vec<_> = worst
        .into_iter()
        .map(|((workload, container, probe), (ratio, method))| FailureRatio {
            workload,
            container,
            probe,
            method,
            ratio,
        })
        .collect();
    ratios.sort_by(|a, b| b.ratio.total_cmp(&a.ratio));
    ratios
}

/// The kubelets of the nodes that are up and have a suspect pod.
pub fn wanted_kubelets(view: &View) -> BTreeMap<Name, SocketAddr> {
    let nodes = suspects(view).filter_map(|pod| view.node(pod.node.as_ref()?).found());
    nodes.filter(|node| node.down.is_none()).filter_map(|node| Some((node.name.clone(), node.kubelet?))).collect()
}

pub fn history<'a>(view: &View<'a>, pod: &Pod, container: &Name, probe: ProbeKind) -> Option<&'a ProbeHistory> {
    view.probe_counters().get(pod.node.as_ref()?, pod.uid, container, probe)
}

/// The events about one probe's failures, newest first.
pub fn failure_events<'a>(view: &View<'a>, pod: &Pod, container: &Name, probe: ProbeKind) -> Vec<&'a Observation> {
    let mut events = view.events(&pod.object(), pod.uid);
    events.retain(|event| {
        matches!(event.signal, Signal::ProbeFailed(kind, _) if kind == probe)
            && event.container.as_ref().is_none_or(|name| name == container)
    });
    events
}

/// Probed pods that are unready, have just restarted, or have failed a probe within the window.
fn suspects<'a>(view: &View<'a>) -> impl Iterator<Item = &'a Pod> + use<'a> {
    let just_restarted = |status: &ContainerStatus| {
        status.last_run.as_ref().is_some_and(|run| status.restarts > 0 && view.age(run.finished) <= PROBE_WINDOW)
    };
    let is_running = |pod: &Pod| {
        pod.phase == Phase::Running
            || pod.containers.iter().any(|status| matches!(status.state, ContainerState::Running { .. }))
    };
    let unsteady = view
        .troubled::<Pod>()
        .filter(|pod| (is_running(pod) && !pod.ready) || pod.containers.iter().any(just_restarted));
    let complained_of = view
        .source(Source::Events)
        .troubled::<Observation>()
        .filter(|event| view.age(event.last) <= EVENT_DELAY)
        .filter_map(|event| {
            view.pod(&event.about.key).found().filter(|pod| event.uid.is_none_or(|uid| uid == pod.uid))
        });
    let counted = view
        .probe_counters()
        .histories()
        .filter(|history| history.failed_in_window())
        .filter_map(|history| view.pod(&history.pod).found());
    let pods: BTreeMap<&Key, &Pod> = unsteady.chain(complained_of).chain(counted).map(|pod| (&pod.key, pod)).collect();
    pods.into_values()
        .filter(|pod| pod.is_active() && pod.spec.containers.iter().any(|container| !container.probes.is_empty()))
}

fn ratio(
    view: &View,
    pod: &Pod,
    container: &Container,
    status: &ContainerStatus,
    probe: &Probe,
) -> Option<(f64, Method)> {
    let history = history(view, pod, &container.name, probe.kind);
    match history.map(|history| history.recent(pod.created)) {
        Some(Some(tally)) => {
            (tally.attempts() > 0).then(|| (f64::from(tally.failed) / f64::from(tally.attempts()), Method::Kubelet))
        }
        // One reading of an old pod says nothing about the window, unless the probe has never passed.
        Some(None) if history.is_some_and(|history| history.total().successful == 0) => Some((1.0, Method::Kubelet)),
        // A counter appears with the probe's first attempt.
        None if pod.node.as_ref().is_some_and(|node| view.probe_counters().can_read(node)) => None,
        _ => Some((estimate(view, pod, status, probe)?, Method::Events)),
    }
}

/// Failures by the events' counts, over the attempts that the probe's period allows for.
fn estimate(view: &View, pod: &Pod, status: &ContainerStatus, probe: &Probe) -> Option<f64> {
    let is_probed = status.started && matches!(status.state, ContainerState::Running { .. });
    if probe.kind == ProbeKind::Readiness && is_probed && !status.ready && view.age(pod.changed) >= PROBE_WINDOW {
        // No event is needed to know that.
        return Some(1.0);
    }
    let events = failure_events(view, pod, &status.name, probe.kind);
    let newest = events.first()?.last;
    let all_events: u32 =
        view.events(&pod.object(), pod.uid).iter().map(|event| event.count).fold(0, u32::saturating_add);
    // Once events are rate-limited, the time since the newest one is unknown, not free of failures.
    let end = if all_events >= EVENT_BURST && view.age(newest) <= EVENT_DELAY { newest } else { view.now };
    let start = end.checked_sub(PROBE_WINDOW).unwrap_or(Timestamp::MIN).max(first_probe(pod, status, probe));
    let just_before = start.checked_sub(SignedDuration::from_secs(1)).unwrap_or(start);
    let failures: f64 = events.iter().map(|event| event.occurrences(just_before, end)).sum();
    let attempts = end.duration_since(start).as_secs_f64().max(0.0) / f64::from(probe.period_seconds) + 1.0;
    Some((failures / attempts).min(1.0))
}

fn first_probe(pod: &Pod, status: &ContainerStatus, probe: &Probe) -> Timestamp {
    let started = match status.state {
        ContainerState::Running { since } if status.restarts == 0 => since,
        _ => pod.created,
    };
    started.checked_add(SignedDuration::from_secs(probe.delay_seconds.into())).unwrap_or(started)
}
