//! What the probe causes share: how a probe fails, whether it is what ends a container's runs,
//! and what to do about it.

use jiff::SignedDuration;

use super::symptom::Unwell;
use super::{Certainty, Step, Symptom, Verdict, kubectl};
use crate::facts::{Key, Kind, Node, Observation, Probe, ProbeFailure, ProbeKind, Quantity, Run, Signal, View};
use crate::measures::probes::{failure_events, history};
use crate::text::{count, span};

/// Timestamps are whole seconds, and the kubelet takes a moment to act.
const SLACK: SignedDuration = SignedDuration::from_secs(5);
/// A failing pod's events take turns at one write in five minutes.
const EVENTS_LAG: SignedDuration = SignedDuration::from_mins(15);
const SIGKILL_EXIT: i32 = 137;
const SIGTERM_EXIT: i32 = 143;
const FULL_NODE_PERCENT: u32 = 95;

/// The verdict that the probe of this kind keeps killing the container.
pub fn kill_verdict<'a>(view: &View<'a>, symptom: &Symptom, unwell: Unwell<'a>, kind: ProbeKind) -> Option<Verdict> {
    let Unwell { container, status, cycling, .. } = unwell;
    let probe = container.probe(kind)?;
    let run = status.last_run.as_deref().filter(|run| cycling && !run.out_of_memory)?;
    let kill = view.events(&unwell.pod.object(), unwell.pod.uid).into_iter().find_map(|event| match event.signal {
        Signal::KilledByProbe(killer)
            if event.last >= run.started && event.container.as_ref().is_none_or(|name| *name == container.name) =>
        {
            Some((killer, event))
        }
        _ => None,
    });
    let (certainty, proof) = match kill {
        Some((killer, event)) => (killer == kind).then(|| (Certainty::Confirmed, event.to_string()))?,
        None => (Certainty::Likely, infer_kill(view, unwell, probe, run)?),
    };
    let mut verdict = failure_verdict(view, symptom, unwell, probe);
    verdict.summary = format!(
        "The {kind} probe keeps killing container {} of {}{}",
        container.name,
        symptom.object,
        manner(view, unwell, probe)
    );
    verdict.certainty = certainty;
    verdict.conclusive = certainty == Certainty::Confirmed && status.restarts >= 3;
    let runs = format!("In pod {}, {}", unwell.pod.key.name, status.describe(run));
    verdict.evidence.splice(0..0, [runs, proof]);
    Some(verdict)
}

/// The kubelet's rate limit often swallows the event that names the killer. A wrong cause is worse
/// than none, so a run of the right length is never enough by itself.
fn infer_kill<'a>(view: &View<'a>, unwell: Unwell<'a>, probe: &Probe, run: &Run) -> Option<String> {
    let Unwell { pod, container, status, .. } = unwell;
    let failures = |kind| history(view, pod, &container.name, kind).map_or(0, |history| history.total().failed);
    let counted = pod.node.as_ref().is_some_and(|node| view.probe_counters().can_read(node));
    let startup = container.probe(ProbeKind::Startup);
    let passed_startup = status.started || history(view, pod, &container.name, ProbeKind::Liveness).is_some();
    let was_probed = match probe.kind {
        ProbeKind::Startup => !passed_startup,
        _ => startup.is_none() || passed_startup,
    };
    let seconds = |seconds: u32| SignedDuration::from_secs(seconds.into());
    let soonest =
        seconds(probe.delay_seconds.saturating_add((probe.failure_threshold - 1).saturating_mul(probe.period_seconds)));
    let startup_time = startup.filter(|_| probe.kind == ProbeKind::Liveness).map(Probe::allowance).unwrap_or_default();
    let latest =
        startup_time + probe.allowance() + seconds(probe.timeout_seconds) + seconds(pod.spec.grace_seconds) + SLACK;
    let stopped_by_signal = matches!(run.exit_code, SIGKILL_EXIT | SIGTERM_EXIT);
    let probe_fails = if counted {
        failures(probe.kind) >= probe.failure_threshold
    } else {
        let twin_never_passes =
            twin(unwell, probe).is_some() && !pod.ready && pod.changed.duration_since(run.started) <= SLACK;
        twin_never_passes
            || failure_events(view, pod, &container.name, probe.kind)
                .iter()
                .any(|event| run.started.duration_since(event.last) <= EVENTS_LAG)
    };
    let fits = run.length() + seconds(1) >= soonest && run.length() <= latest;
    (was_probed && probe_fails && fits && (stopped_by_signal || run.exit_code == 0)).then(|| {
        format!(
            "No event names the killer, but the run's length fits this probe: one that never passes stops the container within about {}",
            span(startup_time + probe.allowance())
        )
    })
}

/// The verdict that a probe fails, with the evidence and the steps that fit how it does.
pub fn failure_verdict<'a>(view: &View<'a>, symptom: &Symptom, unwell: Unwell<'a>, probe: &Probe) -> Verdict {
    let Unwell { pod, container, cycling, .. } = unwell;
    let failure = usual_failure(view, unwell, probe);
    let mut evidence: Vec<String> = container.probes.iter().filter_map(|probe| tally(view, unwell, probe)).collect();
    if tally(view, unwell, probe).is_none() {
        evidence.push(format!("The {} probe calls {}", probe.kind, probe.target.as_deref().unwrap_or("a command")));
    }
    evidence.extend(failure.map(|(_, event)| event.to_string()));
    let node = pod.node.as_ref().and_then(|node| view.node(node).found());
    evidence.extend(node.and_then(|node| strain(view, node)));
    let advice = match failure.map(|(failure, _)| failure) {
        Some(ProbeFailure::HttpStatus(500..)) => {
            "The process is up and reports itself unhealthy. Its log should say why; then check what it depends on"
        }
        Some(ProbeFailure::HttpStatus(_)) => {
            "The process is up but rejects the probe's request. Check the probe's path, port and scheme against its log"
        }
        Some(ProbeFailure::ConnectionRefused) => {
            "Nothing listens where the probe calls. Check the port, that it is not bound to loopback only, and whether it needs longer to start"
        }
        Some(ProbeFailure::Timeout) => {
            "It answers too slowly. See what it is busy with; if that is normal, raise the probe's timeoutSeconds"
        }
        _ => "Read the container's log",
    };
    Verdict {
        object: symptom.object.clone(),
        subject: container.name.clone(),
        certainty: Certainty::Confirmed,
        conclusive: false,
        summary: format!(
            "Container {} of {} fails its {} probe{}",
            container.name,
            symptom.object,
            probe.kind,
            manner(view, unwell, probe)
        ),
        evidence,
        fix: vec![
            Step::run(advice, kubectl::logs(&pod.object(), &container.name, cycling)),
            Step::run("See the probe's settings and its latest output", kubectl::on("describe", &pod.object())),
        ],
    }
}

/// The readiness probe, if it calls the same thing as `probe` and so fails in the same way.
fn twin<'a>(unwell: Unwell<'a>, probe: &Probe) -> Option<&'a Probe> {
    unwell.container.probe(ProbeKind::Readiness).filter(|twin| twin.target.is_some() && twin.target == probe.target)
}

fn usual_failure<'a>(view: &View<'a>, unwell: Unwell<'a>, probe: &Probe) -> Option<(ProbeFailure, &'a Observation)> {
    let events_of = |probe: &Probe| failure_events(view, unwell.pod, &unwell.container.name, probe.kind);
    let events = Some(events_of(probe)).filter(|own| !own.is_empty()).or_else(|| twin(unwell, probe).map(events_of))?;
    // Every restart brings a few refused connections. They must not hide how the probe fails the
    // rest of the time, so of the recent events, the most frequent one speaks.
    let newest = events.iter().map(|event| event.last).max()?;
    let recent = events.into_iter().filter(|event| newest.duration_since(event.last) <= EVENTS_LAG);
    let event = recent.max_by_key(|event| event.count)?;
    match event.signal {
        Signal::ProbeFailed(_, failure) => Some((failure, event)),
        _ => None,
    }
}

fn manner<'a>(view: &View<'a>, unwell: Unwell<'a>, probe: &Probe) -> String {
    match usual_failure(view, unwell, probe) {
        Some((ProbeFailure::HttpStatus(status), _)) => format!(": it answers HTTP {status}"),
        Some((ProbeFailure::ConnectionRefused, _)) => ": the connection is refused".into(),
        Some((ProbeFailure::Timeout, _)) => ": it times out".into(),
        _ => String::new(),
    }
}

fn tally(view: &View, unwell: Unwell, probe: &Probe) -> Option<String> {
    let history = history(view, unwell.pod, &unwell.container.name, probe.kind)?;
    let (tally, period) = match history.recent(unwell.pod.created).filter(|recent| recent.failed > 0) {
        Some(recent) => (recent, "the last"),
        None => (history.total(), "its"),
    };
    let target = probe.target.as_deref().unwrap_or("a command");
    (tally.failed > 0).then(|| {
        format!(
            "The {} probe ({target}) failed {} of {period} {}, by the kubelet's counters",
            probe.kind,
            tally.failed,
            count(tally.attempts(), "attempt")
        )
    })
}

/// A struggling node is named only on evidence, and only as a contributor.
fn strain(view: &View, node: &Node) -> Option<String> {
    let pods = view.pods_of(&Kind::Node.at(&Key::global(&node.name))).seen();
    let is_full = |resource: &&str| {
        let requested: Quantity =
            pods.iter().filter(|pod| pod.is_active()).filter_map(|pod| pod.spec.requests.get(resource)).sum();
        node.allocatable.get(resource).is_some_and(|allocatable| requested * 100 >= allocatable * FULL_NODE_PERCENT)
    };
    let sign = match node.pressures.first() {
        Some(pressure) => format!("reports {pressure}"),
        None => {
            format!("has over {FULL_NODE_PERCENT}% of its {} requested", ["cpu", "memory"].into_iter().find(is_full)?)
        }
    };
    Some(format!("Node {} {sign}, which may contribute", node.name))
}
