use serde_json::json;

use crate::diagnosis::model::{
    Cause, Depth, Evidence, FailingContainer, Family, LONG_WAIT, Proof, Step, Stuck, Symptom, Verdict,
};
use crate::diagnosis::running::probe_failure::{patch_probes, usual_failure};
use crate::diagnosis::shared::container::command_remedy;
use crate::diagnosis::shared::grpc_proofs::plaintext_probe_proofs;
use crate::diagnosis::shared::kubectl;
use crate::diagnosis::shared::restarts::{RestartReason, restart_reason};
use crate::facts::{
    BadProgram, ContainerState, Observation, Probe, ProbeFailure, ProbeKind, ProbeMethod, Signal, View,
};

pub const CAUSE: Cause = Cause {
    id: "probe_misconfigured",
    family: Family::Probes,
    wait: LONG_WAIT,
    depth: Depth::Reason,
    title: "A probe can never pass as it is written",
    meaning: "The probe runs a program that the image lacks, names a port that does not exist, has the wrong scheme, \
              is redirected to HTTPS, or is a `grpc` probe of a server that wants TLS or has no health service. A \
              liveness probe that cannot be run is ignored by the kubelet, and is only `info`.",
    fix: "Change the probe, not the application's health. Where the right scheme is known, the finding's command \
          sets it.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let (failing, probe) = match symptom.stuck {
        Stuck::Container(failing) => (failing, failing_probe(view, failing)?),
        Stuck::ProbeCannotRun(failing) => (failing, failing.container.probe(ProbeKind::Liveness)?),
        _ => return None,
    };
    let workload = &symptom.object;
    let edit = |change: &str| vec![kubectl::template_step(change, workload)];
    let scheme = |scheme: &str| {
        let fields = patch_probes(failing, probe, json!({"scheme": scheme}));
        failing.patch_steps(&format!("Set the probe's scheme to {scheme}"), workload, fields)
    };
    let mut evidence = Evidence::from_iter(probe.target.iter().map(|target| format!("The probe calls {target}")));
    let rejections = plaintext_probe_proofs(view, workload, failing.pod, probe);
    let (fault, fix): (String, Vec<Step>) = if let Some((program, event)) = bad_program(view, failing, probe) {
        evidence.push(event);
        (format!("cannot be run: {program}"), edit(&command_remedy(program, "probe")))
    } else if probe.method != ProbeMethod::Exec && probe.port.is_none() {
        (
            "names a port that the pod does not declare".into(),
            edit("Give the probe a port's number, or a declared name"),
        )
    } else if !rejections.is_empty() {
        evidence.extend(rejections.iter().take(2).map(Proof::evidence));
        let change = "A grpc probe cannot speak TLS. Serve health on a plaintext port, or use a tcpSocket probe";
        ("speaks plaintext to a gRPC port that wants TLS".into(), edit(change))
    } else {
        let (failure, event) = usual_failure(view, failing, probe)?;
        evidence.push(event);
        let (fault, fix) = match (failure, probe.method) {
            (ProbeFailure::TlsAnswer, ProbeMethod::Http) => ("speaks HTTP to a port that wants TLS", scheme("HTTPS")),
            (ProbeFailure::PlaintextAnswer, ProbeMethod::Https) => ("speaks HTTPS to a plaintext port", scheme("HTTP")),
            (ProbeFailure::PlaintextAnswer, ProbeMethod::Http) => (
                "is redirected to HTTPS, on a plaintext port",
                edit("Exempt the health path from the application's redirect, or probe a path that has none"),
            ),
            (ProbeFailure::NoHealthService, _) => (
                "calls a gRPC server that has no health service",
                edit("Add grpc.health.v1.Health to the server, or use a tcpSocket probe"),
            ),
            _ => return None,
        };
        (fault.into(), fix)
    };
    let summary = format!("The {} probe of {} {fault}", probe.kind, failing.within(workload));
    let is_ignored = matches!(symptom.stuck, Stuck::ProbeCannotRun(_));
    evidence.extend(is_ignored.then_some("The kubelet ignores this probe, so a hung process would not be restarted"));
    Some(Verdict {
        conclusive: is_ignored || !rejections.is_empty(),
        ..failing.verdict(symptom, summary, evidence, fix)
    })
}

/// The probe that kills the container, or else the one that it is waiting to pass.
fn failing_probe<'a>(view: &View<'a>, failing: FailingContainer<'a>) -> Option<&'a Probe> {
    match (restart_reason(view, failing), failing.status.state) {
        (Some((RestartReason::KilledByProbe { probe, .. }, _)), _) => Some(probe),
        (None, ContainerState::Running { .. }) if !failing.restarting => {
            failing.container.probe(if failing.status.started { ProbeKind::Readiness } else { ProbeKind::Startup })
        }
        _ => None,
    }
}

/// Only the newest event counts, since a container may write its probe's script as it starts.
fn bad_program<'a>(
    view: &View<'a>,
    failing: FailingContainer<'a>,
    probe: &Probe,
) -> Option<(&'a BadProgram, &'a Observation)> {
    let newest = failing.events(view).into_iter().find_map(|event| match &event.signal {
        Signal::ProbeCannotRun(kind, program) if *kind == probe.kind => Some(Some((program, event))),
        Signal::ProbeFailed(kind, _) if *kind == probe.kind => Some(None),
        _ => None,
    });
    newest.flatten().filter(|_| probe.method == ProbeMethod::Exec)
}
