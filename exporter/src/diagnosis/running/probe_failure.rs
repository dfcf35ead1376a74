//! What the probe causes share: how a probe fails, and what to do about it.

use serde_json::{Value, json};

use crate::diagnosis::model::{Certainty, Evidence, FailingContainer, Step, Symptom, Verdict, evidence};
use crate::diagnosis::shared::restarts::{RestartReason, restart_reason, twin};
use crate::diagnosis::shared::{EVENTS_LAG, kubectl};
use crate::facts::{Node, ObjectRef, Observation, Probe, ProbeFailure, ProbeKind, ProbeMethod, Quantity, Signal, View};
use crate::measures::probes::{failure_events, history};
use crate::text::{count, list, span};

const FULL_NODE_PERCENT: u32 = 95;

/// The verdict that the probe of this kind keeps killing the container.
pub fn kill_verdict<'a>(
    view: &View<'a>,
    symptom: &Symptom,
    failing: FailingContainer<'a>,
    kind: ProbeKind,
) -> Option<Verdict> {
    let (RestartReason::KilledByProbe { probe, certainty, proof }, run) = restart_reason(view, failing)? else {
        return None;
    };
    if probe.kind != kind {
        return None;
    }
    let mut verdict = failure_verdict(view, symptom, failing, probe);
    verdict.summary =
        format!("The {kind} probe keeps killing {}{}", failing.within(&symptom.object), manner(view, failing, probe));
    verdict.certainty = certainty;
    verdict.conclusive = certainty == Certainty::Confirmed && failing.is_looping();
    verdict.evidence = evidence![failing.run_evidence(run), proof].then(verdict.evidence);
    if let Some((ProbeFailure::ConnectionRefused, _)) = usual_failure(view, failing, probe) {
        let remedy = if kind == ProbeKind::Startup { "raise its failureThreshold" } else { "add a startup probe" };
        let advice =
            format!("The probe gives it {} to listen. If it only starts slowly, {remedy}", span(probe.allowance()));
        verdict.fix.insert(1, Step::say(advice));
    }
    Some(verdict)
}

/// The verdict that a probe fails, with the evidence and the steps that fit how it does.
pub fn failure_verdict<'a>(
    view: &View<'a>,
    symptom: &Symptom,
    failing: FailingContainer<'a>,
    probe: &Probe,
) -> Verdict {
    let FailingContainer { pod, container, .. } = failing;
    let failure = usual_failure(view, failing, probe);
    let mut evidence: Evidence = container.probes.iter().filter_map(|probe| tally(view, failing, probe)).collect();
    if tally(view, failing, probe).is_none() {
        evidence.push(format!("The {} probe calls {}", probe.kind, probe.target.as_deref().unwrap_or("a command")));
    }
    evidence.extend(failure.map(|(_, event)| event));
    let node = pod.node.as_ref().and_then(|node| view.node(node).found());
    evidence.extend(node.and_then(|node| strain(view, node)));
    let mut fix = vec![
        failing.log_step(advice(failure.map(|(failure, _)| failure), probe)),
        Step::run("See the probe's settings and its latest output", kubectl::on("describe", &pod.object())),
    ];
    if stray_port(view, failing, probe).is_some() {
        evidence.push(format!("The container declares port {}", list(&container.ports, 4)));
        if let [declared] = *container.ports {
            let change = format!("If it is meant to answer on port {declared}, point the probe there");
            fix =
                failing.patch_steps(&change, &symptom.object, patch_probes(failing, probe, json!({"port": declared})));
            fix.push(Step::say("Otherwise, read its log to see why it does not listen where the probe calls"));
        }
    }
    let summary =
        format!("{} fails its {} probe{}", failing.within(&symptom.object), probe.kind, manner(view, failing, probe));
    failing.verdict(symptom, summary, evidence, fix)
}

fn advice(failure: Option<ProbeFailure>, probe: &Probe) -> String {
    match failure {
        Some(ProbeFailure::HttpStatus(500..)) => {
            "The process is up and reports itself unhealthy. Its log should say why; then check what it depends on".into()
        }
        Some(ProbeFailure::HttpStatus(400)) if probe.method == ProbeMethod::Http => {
            "Servers answer 400 to plain HTTP on a TLS port, or to an unknown Host. Check the probe's scheme against its log".into()
        }
        Some(ProbeFailure::HttpStatus(_)) => {
            "The process is up but rejects the probe's request. Check the probe's path, port and scheme against its log".into()
        }
        Some(ProbeFailure::ConnectionRefused) => {
            "Nothing listens where the probe calls. Check the port, that it is not bound to loopback only, and whether it needs longer to start".into()
        }
        Some(ProbeFailure::Timeout) => format!(
            "It does not answer within {}s. See what it is busy with; if that is normal, raise the probe's timeoutSeconds",
            probe.timeout_seconds
        ),
        _ => "Read the container's log".into(),
    }
}

/// A container's fields that make `change` to every probe that calls what `probe` does.
pub fn patch_probes(failing: FailingContainer, probe: &Probe, change: Value) -> Value {
    let handler = match probe.method {
        ProbeMethod::Http | ProbeMethod::Https => "httpGet",
        ProbeMethod::Tcp => "tcpSocket",
        ProbeMethod::Grpc => "grpc",
        ProbeMethod::Exec => "exec",
    };
    let alike =
        failing.container.probes.iter().filter(|other| (other.method, other.port) == (probe.method, probe.port));
    alike.map(|probe| (format!("{}Probe", probe.kind), json!({handler: change}))).collect()
}

/// The probe's port, if it refuses connections and is none of those that the pod declares. That is only a hint,
/// since a port need not be declared.
fn stray_port<'a>(view: &View<'a>, failing: FailingContainer<'a>, probe: &Probe) -> Option<u16> {
    let FailingContainer { pod, container, .. } = failing;
    let port = probe.port.filter(|port| pod.spec.ports.iter().all(|(_, declared)| declared != port))?;
    let is_refused = matches!(usual_failure(view, failing, probe), Some((ProbeFailure::ConnectionRefused, _)));
    let passes_elsewhere = || {
        let ready =
            view.replicas(&view.workload_of(pod)).into_iter().filter(|other| other.ready && other.key != pod.key);
        let mut probes = ready.flat_map(|other| &other.spec.containers).flat_map(|container| &container.probes);
        probes.any(|other| other.kind == ProbeKind::Readiness && other.port == Some(port))
    };
    (is_refused && !container.ports.is_empty() && !passes_elsewhere()).then_some(port)
}

pub fn usual_failure<'a>(
    view: &View<'a>,
    failing: FailingContainer<'a>,
    probe: &Probe,
) -> Option<(ProbeFailure, &'a Observation)> {
    let events_of = |probe: &Probe| failure_events(view, failing.pod, &failing.container.name, probe.kind);
    let events =
        Some(events_of(probe)).filter(|own| !own.is_empty()).or_else(|| twin(failing, probe).map(events_of))?;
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

fn manner<'a>(view: &View<'a>, failing: FailingContainer<'a>, probe: &Probe) -> String {
    match usual_failure(view, failing, probe) {
        Some((ProbeFailure::HttpStatus(status), _)) => format!(": it answers HTTP {status}"),
        Some((ProbeFailure::ConnectionRefused, _)) => match stray_port(view, failing, probe) {
            Some(port) => format!(": the connection is refused on port {port}, which it does not declare"),
            None => ": the connection is refused".into(),
        },
        Some((ProbeFailure::Timeout, _)) => ": it times out".into(),
        _ => String::new(),
    }
}

fn tally(view: &View, failing: FailingContainer, probe: &Probe) -> Option<String> {
    let history = history(view, failing.pod, &failing.container.name, probe.kind)?;
    let (tally, period) = match history.recent(failing.pod.created).filter(|recent| recent.failed > 0) {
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
    let pods = view.pods_of(&ObjectRef::node(&node.name)).seen();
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
