use serde_json::json;

use crate::diagnosis::model::{
    AutoscalerFault, Cause, Depth, Family, LONG_WAIT, Step, Stuck, StuckScaling, Symptom, Verdict, evidence,
};
use crate::diagnosis::shared::kubectl;
use crate::facts::View;

pub const CAUSE: Cause = Cause {
    id: "autoscaler_target_missing",
    family: Family::Scaling,
    wait: LONG_WAIT,
    depth: Depth::Reason,
    title: "An autoscaler cannot find its target",
    meaning: "Its `scaleTargetRef` has a name, a kind or an `apiVersion` that leads to nothing, so nothing is scaled. After \
              a day, with no workload that it could be meant for, it is a leftover and only `info`.",
    fix: "Correct its `scaleTargetRef`, or delete it.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let Stuck::Scaling(StuckScaling::Autoscaler(autoscaler, said, ref fault)) = symptom.stuck else { return None };
    let &AutoscalerFault::NoTarget { near_miss, is_kind_unknown } = fault else { return None };
    let (object, target) = (&symptom.object, &autoscaler.target);
    let why = match is_kind_unknown {
        true => "the cluster has no such kind under that apiVersion",
        false if view.exists(target).is_absent() => "that does not exist",
        false => "cannot read its scale",
    };
    let aim = near_miss.map(|meant| {
        let reference = json!({"apiVersion": "apps/v1", "kind": meant.kind, "name": meant.key.name});
        let text = format!("If it is meant for {meant}, aim it there, here and in its manifest");
        Step::run(text, kubectl::patch(object, &json!({"spec": {"scaleTargetRef": reference}})))
    });
    let look = Step::run(
        "Correct its scaleTargetRef, or delete it if it is a leftover. To see it",
        kubectl::on("describe", object),
    );
    let summary = format!("{object} is to scale {target}, but {why}");
    Some(Verdict::on(object.clone(), summary, evidence![said], aim.into_iter().chain([look]).collect()))
}
