use crate::diagnosis::model::{Cause, Depth, Family, SHORT_WAIT, Step, Stuck, Symptom, Verdict};
use crate::diagnosis::shared::kubectl;
use crate::facts::{View, Violation};

pub const CAUSE: Cause = Cause {
    id: "scc_refuses",
    family: Family::Admission,
    wait: SHORT_WAIT,
    depth: Depth::Reason,
    title: "No OpenShift security context constraint admits a workload's pods",
    meaning: "The pods ask for something, often a fixed user or group id, that none of the SCCs open to their service \
              account allows.",
    fix: "Remove `runAsUser`, `fsGroup` or whatever else the message names, so that OpenShift can choose. \
          Otherwise grant the service account the least SCC that admits the pods.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let Stuck::Refused(refused) = symptom.stuck else { return None };

    let Violation::SecurityContextConstraints = refused.violation()? else { return None };
    let summary = format!("No security context constraint open to {} admits its pods", symptom.object);
    let review = format!("{} -o yaml | oc adm policy scc-subject-review -f -", kubectl::on("get", &symptom.object));
    let fix = vec![
        kubectl::template_step(
            "Remove the settings that the message names, such as a fixed runAsUser",
            &symptom.object,
        ),
        Step::run("If it needs them, see which SCC would admit it, and grant that to its service account", review),
    ];
    Some(refused.verdict(view, summary, fix))
}
