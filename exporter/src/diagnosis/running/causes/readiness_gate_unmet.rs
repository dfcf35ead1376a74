use crate::diagnosis::model::{Cause, Depth, Family, LONG_WAIT, Step, Stuck, Symptom, Verdict, evidence};
use crate::diagnosis::shared::kubectl;
use crate::facts::{Signal, View};

pub const CAUSE: Cause = Cause {
    id: "readiness_gate_unmet",
    family: Family::Probes,
    wait: LONG_WAIT,
    depth: Depth::Reason,
    title: "A pod's containers are ready, but a readiness gate is not",
    meaning: "A controller must set the gate's condition on the pod, and has not. It is often a load balancer's, \
              which waits for its own health check to pass.",
    fix: "Read the condition, if the pod has it. If it has none, the controller is not running or does not know of \
          the pod.",
    explain,
};

fn explain<'a>(_: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let Stuck::Unready(pod) = symptom.stuck else { return None };
    let (gate, complaint) = pod.complaints.iter().find_map(|complaint| match &complaint.signal {
        Signal::GateClosed(gate) => Some((gate, complaint)),
        _ => None,
    })?;
    let fix = vec![Step::run(
        "Check the controller that sets this condition, and what it waits for. To see the pod's conditions",
        format!("{} -o jsonpath='{{.status.conditions}}'", kubectl::on("get", &pod.object())),
    )];
    let summary = format!("Readiness gate {gate} keeps the pods of {} from being ready", symptom.object);
    Some(Verdict::on(symptom.object.clone(), summary, evidence![complaint], fix))
}
