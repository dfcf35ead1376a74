use serde_json::{Map, Value, json};

use super::needed_service::with_signs;
use crate::diagnosis::model::{
    Cause, Certainty, Depth, Family, LONG_WAIT, LabelDifference, NearMiss, Obstacle, Step, Stuck, Symptom, Verdict,
    evidence,
};
use crate::diagnosis::shared::kubectl;
use crate::facts::{Labels, View};
use crate::text::list;

const MOST_LABELS: usize = 3;

pub const CAUSE: Cause = Cause {
    id: "service_selects_nothing",
    family: Family::Workloads,
    wait: LONG_WAIT,
    depth: Depth::Reason,
    title: "A Service selects no pods",
    meaning: "No pod matches the Service's selector or is on its way. If one workload nearly matches, the finding names \
              it and the label that differs. It is `critical` behind a route or a load balancer, and a `warning` if a \
              running workload names the Service, a log complains, or the nearly matching workload was behind it a \
              moment ago. Otherwise a near miss is `info`, and any other unused Service is not reported.",
    fix: "Correct the selector, install what should serve it, or stop using it.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let Stuck::NoEndpoints(needed) = &symptom.stuck else { return None };
    let Obstacle::SelectsNothing { near_miss, knows_all_workloads, .. } = needed.obstacle.as_deref()? else {
        return None;
    };
    let (object, service) = (&symptom.object, needed.service);
    let mut summary = format!("{object} has no endpoints: no pod matches its selector {}", service.selector);
    let mut evidence = evidence!["No workload that should have pods matches it either"];
    let step = match near_miss {
        Some(NearMiss { workload, labels, differences, mended }) => {
            summary += &format!(", as {workload} has {}", list(differences.iter().map(instead), MOST_LABELS));
            evidence = evidence![format!("The pods of {workload} have {labels}")];
            let text = format!("If it is meant for {workload}, correct its selector, here and in its manifest");
            match mended {
                Some(mended) => Step::run(text, kubectl::patch(object, &patch(&service.selector, mended))),
                None => Step::say(format!(
                    "If it is meant for {workload}, give that workload's pod template the labels {}. A shorter selector \
                     would take in other pods",
                    service.selector
                )),
            }
        }
        None => Step::run(
            "Correct the selector, or install what should serve it. To see the pods' labels",
            format!("{} get pods --show-labels", kubectl::within(&service.key.namespace)),
        ),
    };
    let certainty = Certainty::confirmed_if(*knows_all_workloads || near_miss.is_some());
    let verdict = Verdict::on(object.clone(), summary, evidence, vec![step]);
    Some(with_signs(view, needed, Verdict { certainty, ..verdict }))
}

fn instead(LabelDifference { wanted: (key, _), found }: &LabelDifference) -> String {
    match found {
        Some((same, value)) if same == key => format!("{key}={value}"),
        Some((other, _)) => format!("that value under the key {other}, not {key}"),
        None => format!("no label {key}"),
    }
}

/// A merge patch keeps the keys that it does not name.
fn patch(selector: &Labels, mended: &Labels) -> Value {
    let dropped = selector.pairs().iter().filter(|(key, _)| mended.get(key).is_none());
    let set = mended.pairs().iter().filter(|pair| !selector.pairs().contains(pair));
    let dropped = dropped.map(|(key, _)| (key.to_string(), Value::Null));
    let changes = Map::from_iter(dropped.chain(set.map(|(key, value)| (key.to_string(), json!(value)))));
    json!({"spec": {"selector": changes}})
}
