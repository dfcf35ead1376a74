use serde_json::json;

use crate::diagnosis::model::{Cause, Depth, Family, LONG_WAIT, Step, Symptom, Verdict, evidence};
use crate::diagnosis::scheduling::unscheduled;
use crate::diagnosis::shared::kubectl;
use crate::facts::{ObjectRef, Obstacle, Taint, View};
use crate::measures::fit::Blocker;

pub const CAUSE: Cause = Cause {
    id: "taint_not_tolerated",
    family: Family::Scheduling,
    wait: LONG_WAIT,
    depth: Depth::Reason,
    title: "The nodes that could take a pod have a taint that it does not tolerate",
    meaning: "Every node that suits the pod is set aside by a taint, or the ones that would take it carry a taint that \
              tells of a fault, such as disk pressure. The finding names the taint, which newer schedulers leave out \
              of their message.",
    fix: "If the pod belongs on those nodes, give it a toleration; if not, correct its node selector or add nodes. \
          Never tolerate a taint that tells of a fault: repair the node.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let (pod, blocker) = unscheduled::blocked(view, symptom)?;
    let verdict =
        |summary, evidence, fix| unscheduled::verdict(view, pod, &Obstacle::Taint, summary, evidence![evidence], fix);
    match &*blocker {
        Blocker::Tainted(taint, nodes) => {
            let summary =
                format!("{} does not tolerate the taint {taint}, and no node without one suits it", symptom.object);
            let evidence = format!("But for that taint, it could use {}", unscheduled::nodes(nodes));
            let toleration = json!({"key": taint.key, "operator": "Exists", "effect": taint.effect});
            let change = format!(
                "If it belongs there, add the toleration {toleration}; if not, correct what it asks of its node"
            );
            Some(Verdict {
                subject: taint.key.clone(),
                ..verdict(summary, evidence, vec![kubectl::template_step(&change, &symptom.object)])
            })
        }
        Blocker::Unavailable(taint, nodes) if *taint != Taint::cordon() => {
            let object = ObjectRef::node(nodes.first()?);
            let summary = format!("{object} is tainted {taint}, and no other node can take the pods that need it");
            let evidence = format!("But for that taint, {} could use {}", symptom.object, unscheduled::nodes(nodes));
            let fix = Step::run(
                "The taint tells of a fault on the node, and goes when that does. To see it",
                kubectl::on("describe", &object),
            );
            Some(Verdict { object, subject: taint.key.clone(), ..verdict(summary, evidence, vec![fix]) })
        }
        _ => None,
    }
}
