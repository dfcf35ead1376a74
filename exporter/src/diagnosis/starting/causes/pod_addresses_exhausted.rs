use crate::diagnosis::model::{Cause, Depth, Family, LONG_WAIT, Step, Symptom, Verdict, evidence};
use crate::diagnosis::shared::kubectl;
use crate::diagnosis::starting::sandbox::{culprit, failure};
use crate::facts::{SandboxFailure, View};
use crate::text::count;

pub const CAUSE: Cause = Cause {
    id: "pod_addresses_exhausted",
    family: Family::Nodes,
    wait: LONG_WAIT,
    depth: Depth::Reason,
    title: "A node has no IP address left for pods",
    meaning: "The scheduler has put pods on the node, but its network plugin cannot give them an address. The node's \
              range, its network interfaces or its subnet is full, or addresses have leaked. On three or more nodes \
              at once, it is one finding, on `Cluster pod-network`.",
    fix: "Lower the kubelet's `maxPods` to what the node can address, or enlarge the range or the subnet. Meanwhile, \
          cordon the node and delete the waiting pods, so that they go elsewhere.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let (node, SandboxFailure::NoAddress, event) = failure(view, symptom)? else { return None };
    let mut evidence = evidence![event];
    let most = view.node(&node.key.name).found().and_then(|node| node.allocatable.get("pods"));
    evidence.extend(view.pods_of(&node).known().zip(most).map(|(pods, most)| {
        let addressed =
            pods.iter().filter(|pod| pod.is_active() && !pod.spec.host_network && pod.addresses.first().is_some());
        format!("The node has given addresses to {}, and accepts up to {most} pods", count(addressed.count(), "pod"))
    }));
    let (object, place) = culprit(view, &node, SandboxFailure::NoAddress, "pod-network");
    let check =
        "Check the kubelet's max pods against the addresses that the node can have, and the subnet's free addresses";
    let fix = if object == node {
        let cordon = "Meanwhile, keep new pods off the node, then delete the waiting ones so that they go elsewhere";
        vec![Step::run(check, kubectl::on("describe", &node)), Step::run(cordon, kubectl::on("cordon", &node))]
    } else {
        vec![Step::run(format!("{check}. To find the plugin's pod on one of them"), kubectl::pods_on(&node))]
    };
    Some(Verdict::on(
        object,
        format!("The network plugin of {place} cannot assign IP addresses to pods"),
        evidence,
        fix,
    ))
}
