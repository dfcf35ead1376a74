use crate::diagnosis::model::{
    Cause, Certainty, Depth, Family, LONG_WAIT, Step, Stuck, Symptom, Unreconciled, Verdict, evidence,
};
use crate::diagnosis::shared::kubectl;
use crate::facts::View;
use crate::text::list;

pub const CAUSE: Cause = Cause {
    id: "operator_not_running",
    family: Family::Operators,
    wait: LONG_WAIT,
    depth: Depth::Reason,
    title: "Custom resources wait for an operator that is scaled to zero or not installed",
    meaning: "A resource is new, changed or failing, and nothing runs that would reconcile it. An operator that is stopped \
              while nothing waits for it is not reported. One whose pods are stuck has their cause instead.",
    fix: "Scale the operator up, or install it. If its kinds are left over from an uninstall, delete their objects.",
    explain,
};

fn explain<'a>(_: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let (Stuck::Unreconciled(fault), object) = (&symptom.stuck, &symptom.object) else { return None };
    match **fault {
        Unreconciled::OperatorStopped => Some(Verdict::on(
            object.clone(),
            format!("{object} is scaled to zero, so the custom resources that it operates are not reconciled"),
            evidence![format!("{object} wants no pods")],
            vec![Step::run("Start it again", kubectl::scale(object, 1))],
        )),
        Unreconciled::OperatorAbsent(rules) => {
            let kind = rules.object_kind();
            let verdict = Verdict::on(
                object.clone(),
                format!("Nothing reconciles {kind}: its operator does not seem to be installed"),
                evidence![format!("No workload is seen whose pods match {}", list(&rules.operator, 3))],
                vec![Step::run("Install the operator. To see what runs", "kubectl get deployments,statefulsets -A")],
            );
            Some(
                Verdict { certainty: Certainty::Likely, ..verdict }
                    .with_rival("it runs with other labels, or elsewhere"),
            )
        }
        _ => None,
    }
}
