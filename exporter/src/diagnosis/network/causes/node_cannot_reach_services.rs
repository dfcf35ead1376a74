use std::collections::BTreeSet;

use crate::diagnosis::model::{Cause, Depth, Evidence, Family, LONG_WAIT, NetworkFault, Step, Symptom, Verdict};
use crate::diagnosis::shared::kubectl;
use crate::facts::View;

const MOST_NAMED: usize = 4;

pub const CAUSE: Cause = Cause {
    id: "node_cannot_reach_services",
    family: Family::Traffic,
    wait: LONG_WAIT,
    depth: Depth::Reason,
    title: "Pods on one node cannot reach Services",
    meaning: "By their logs, several workloads on one node time out on the cluster IPs of Services that have ready \
              endpoints, and none on another node does. That points at the node's kube-proxy or network plugin, so \
              it is never more than `likely`. Where the pod of one of those is seen to fail, the finding is on that \
              instead.",
    fix: "Read the log of the node's kube-proxy, or of the network plugin that takes its place, and restart it. \
          Meanwhile, cordon the node and move the pods off it.",
    explain,
};

fn explain<'a>(_: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let NetworkFault::ReachesNoService(calls) = symptom.stuck.network()? else { return None };
    let node = &symptom.object;
    let calls = BTreeSet::from_iter(calls.iter().map(|(workload, service)| (workload, &service.key)));
    let mut evidence = Evidence::from_iter(calls.iter().take(MOST_NAMED).map(|(workload, service)| {
        format!("By its log, {workload} times out on Service {service}, which has ready endpoints")
    }));
    evidence.push("No log that was read on another node says so of those Services");
    let fix = vec![
        Step::run(
            "Find the node's kube-proxy or network plugin, read its log, and restart it. It may be a service of the machine, and no pod",
            kubectl::pods_on(node),
        ),
        Step::run(
            "Meanwhile, keep new pods off the node",
            format!("kubectl cordon {}", kubectl::quote(&node.key.name)),
        ),
    ];
    let summary = format!(
        "Pods on {node} time out on the cluster IPs of Services that work, so its kube-proxy or network plugin is probably down"
    );
    Some(
        Verdict::on(node.clone(), summary, evidence, fix)
            .with_rival("a firewall drops the node's packets to other nodes"),
    )
}
