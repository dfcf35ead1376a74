use crate::diagnosis::cause::LONG_WAIT;
use crate::diagnosis::symptom::Stuck;
use crate::diagnosis::{Cause, Family, Symptom, Verdict, probe_failure};
use crate::facts::{ContainerState, ProbeKind, View};

pub const CAUSE: Cause = Cause {
    id: "readiness_probe_failing",
    family: Family::Probes,
    wait: LONG_WAIT,
    title: "A container runs but fails its readiness probe",
    meaning: "The container stays up but does not pass its readiness probe, so its pod gets no traffic and a rollout \
              cannot go on. A start is given three minutes beyond the delays that the container's own probes allow.",
    fix: "Read the container's log, and check what it depends on. If the process is healthy, check the probe's port, \
          path and timeout.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let Stuck::Container(unwell) = symptom.stuck else { return None };
    let stays_up =
        !unwell.cycling && unwell.status.started && matches!(unwell.status.state, ContainerState::Running { .. });
    let probe = unwell.container.probe(ProbeKind::Readiness).filter(|_| stays_up)?;
    let mut verdict = probe_failure::failure_verdict(view, symptom, unwell, probe);
    verdict
        .evidence
        .insert(0, format!("In pod {} it runs, and the kubelet reports it as not ready", unwell.pod.key.name));
    Some(verdict)
}
