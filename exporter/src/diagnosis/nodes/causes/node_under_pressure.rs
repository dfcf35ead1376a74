use crate::diagnosis::model::{Cause, Depth, Family, LONG_WAIT, Step, Stuck, Symptom, Verdict};
use crate::diagnosis::shared::kubectl;
use crate::facts::{EvictionReason, View};

pub const CAUSE: Cause = Cause {
    id: "node_under_pressure",
    family: Family::Nodes,
    wait: LONG_WAIT,
    depth: Depth::Reason,
    title: "A node keeps evicting pods for lack of memory, disk or process ids",
    meaning: "The kubelet evicts or rejects a workload's pods again and again on one node. Pressure that the pods \
              get away from is not reported.",
    fix: "Find what uses the resource on the node, and give it requests and limits. Meanwhile, cordon the node.",
    explain,
};

fn explain<'a>(_: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let Stuck::Evicted(evicted) = &symptom.stuck else { return None };
    let (EvictionReason::Pressure(resource), node) = (evicted.eviction, evicted.only_node()?) else { return None };
    let fix = vec![
        Step::run(format!("Find what uses the node's {resource}"), kubectl::on("describe", &node)),
        Step::run("Meanwhile, keep new pods off it", kubectl::on("cordon", &node)),
    ];
    let summary = format!("{node} is short of {resource}, and keeps evicting pods");
    Some(Verdict::on(node, summary, evicted.evidence(), fix))
}
