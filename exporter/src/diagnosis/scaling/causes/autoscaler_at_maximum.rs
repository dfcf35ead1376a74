use jiff::SignedDuration;
use serde_json::json;

use crate::diagnosis::model::{
    AutoscalerFault, Cause, Depth, Family, Step, Stuck, StuckScaling, Symptom, Verdict, evidence,
};
use crate::diagnosis::shared::kubectl;
use crate::facts::View;

pub const CAUSE: Cause = Cause {
    id: "autoscaler_at_maximum",
    family: Family::Scaling,
    wait: WAIT,
    depth: Depth::Reason,
    title: "An autoscaler is held at its maximum, and needs more",
    meaning: "For ten minutes it has wanted more replicas than `maxReplicas` allows, and a metric is still more than a \
              tenth above its target. One whose minimum is its maximum is never reported.",
    fix: "Raise `maxReplicas`, or find out why the load is so high.",
    explain,
};

const WAIT: Option<SignedDuration> = Some(SignedDuration::from_mins(15));
/// A larger step is for a person to decide.
const MOST_PERCENT: u32 = 200;

fn explain<'a>(_: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let Stuck::Scaling(StuckScaling::Autoscaler(autoscaler, said, ref fault)) = symptom.stuck else { return None };
    let &AutoscalerFault::AtMaximum(metric, percent) = fault else { return None };
    let (object, max, name) = (&symptom.object, autoscaler.max, &metric.name);
    let needed = |percent: u32| (u64::from(max) * u64::from(percent)).div_ceil(100);
    let load = format!("Its {name} is at {percent}% of the target, which calls for {} replicas", needed(percent));
    let raised = needed(percent.min(MOST_PERCENT));
    let mut fix = vec![Step::run(
        format!(
            "If the load is real, and what it calls can take more, raise maxReplicas to {raised}, here and in its manifest"
        ),
        kubectl::patch(object, &json!({"spec": {"maxReplicas": raised}})),
    )];
    if metric.needs_requests {
        fix.push(Step::say(format!(
            "If even an idle pod is above the target, more will not help: raise the {name} request"
        )));
    }
    let summary =
        format!("{object} holds {} at its maxReplicas of {max}, while {name} is above its target", autoscaler.target);
    Some(Verdict::on(object.clone(), summary, evidence![load, said], fix))
}
