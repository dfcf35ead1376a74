use crate::diagnosis::model::{
    AutoscalerFault, Cause, Depth, Family, LONG_WAIT, Step, Stuck, StuckScaling, Symptom, Verdict, evidence,
};
use crate::diagnosis::shared::kubectl;
use crate::facts::{Autoscaler, View};
use crate::text::list;

pub const CAUSE: Cause = Cause {
    id: "autoscalers_share_pods",
    family: Family::Scaling,
    wait: LONG_WAIT,
    depth: Depth::Reason,
    title: "Two autoscalers claim the same pods",
    meaning: "They have the same target, or targets whose selectors overlap. Kubernetes then lets neither of them scale.",
    fix: "Keep one autoscaler, with all the metrics. If the targets differ, give each a selector of its own.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let Stuck::Scaling(StuckScaling::Autoscaler(autoscaler, said, AutoscalerFault::SharedPods)) = symptom.stuck else {
        return None;
    };
    let target = &autoscaler.target;
    let rivals = view.mentioning::<Autoscaler>(target).seen();
    let (summary, advice) = match rivals.len() {
        0 | 1 => (
            format!(
                "The selector of {target} also matches pods of another autoscaler, so {} does not scale it",
                symptom.object
            ),
            "Give each workload a selector that matches only its own pods. A selector cannot be edited, so create it again",
        ),
        _ => (
            format!(
                "{target} has the autoscalers {}, so none of them scales it",
                list(rivals.iter().map(|it| &it.key.name), 4)
            ),
            "Keep one, with all the metrics, and delete the others",
        ),
    };
    let command = format!("{} get horizontalpodautoscalers", kubectl::within(&target.key.namespace));
    Some(Verdict::on(
        target.clone(),
        summary,
        evidence![said],
        vec![Step::run(format!("{advice}. To see the autoscalers"), command)],
    ))
}
