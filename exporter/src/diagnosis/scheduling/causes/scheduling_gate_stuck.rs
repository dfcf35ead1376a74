use crate::diagnosis::model::{Cause, Certainty, Depth, Family, LONG_WAIT, Step, Stuck, Symptom, Verdict, evidence};
use crate::diagnosis::shared::kubectl;
use crate::facts::View;
use crate::measures::pending::Stage;
use crate::text::{list, span};

pub const CAUSE: Cause = Cause {
    id: "scheduling_gate_stuck",
    family: Family::Scheduling,
    wait: LONG_WAIT,
    depth: Depth::Reason,
    title: "A scheduling gate is never removed",
    meaning: "A pod that is meant to serve has waited behind a scheduling gate for over an hour. The controller that \
              set the gate must remove it. The pods of Jobs, which queues gate on purpose, are never reported.",
    fix: "Find the controller by the gate's name, and see what it waits for, or whether it runs.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let Stuck::Pending(pod, Stage::Gate) = symptom.stuck else { return None };
    let gates = &pod.spec.placement.gates;
    let first = gates.first().filter(|gate| !gate.is_empty())?;
    Some(Verdict {
        object: symptom.object.clone(),
        subject: first.clone(),
        certainty: Certainty::Confirmed,
        conclusive: false,
        summary: format!(
            "{} is held by the scheduling gate {}, which nothing has removed",
            symptom.object,
            list(gates, 3)
        ),
        evidence: evidence![format!("Pod {} has been gated for {}", pod.key.name, span(view.age(pod.created)))],
        fix: vec![Step::run(
            "See what the gate's controller says, and check that it runs",
            kubectl::on("describe", &pod.object()),
        )],
    })
}
