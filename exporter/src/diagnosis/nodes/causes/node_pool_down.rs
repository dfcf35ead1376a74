use super::zone_down;
use crate::diagnosis::model::{Cause, Depth, Family, LONG_WAIT, Outage, SharedCause, Step, Verdict};
use crate::diagnosis::nodes::together::{self, Division};
use crate::facts::{Kind, View};

const POOLS: Division = Division {
    kind: Kind::NodePool,
    labels: &[
        "karpenter.sh/nodepool",
        "cloud.google.com/gke-nodepool",
        "eks.amazonaws.com/nodegroup",
        "alpha.eksctl.io/nodegroup-name",
        "kubernetes.azure.com/agentpool",
        "kops.k8s.io/instancegroup",
        "doks.digitalocean.com/node-pool",
        "worker.gardener.cloud/pool",
    ],
};

pub const CAUSE: Cause = Cause {
    id: "node_pool_down",
    family: Family::Nodes,
    wait: LONG_WAIT,
    depth: Depth::Reason,
    title: "A node pool is down",
    meaning: "Three or more nodes of one pool went down together, three quarters of its nodes are down, and another \
              pool is well. Pools are known by the labels of GKE, EKS, AKS, Karpenter, kOps, DigitalOcean and Gardener.",
    fix: "See what has changed for that pool alone: its image, its start-up script, its role, its subnet or its \
          firewall rules. Spot machines may also have been taken back.",
    explain: |_, _| None,
};

pub const SHARED: SharedCause = SharedCause {
    cause: &CAUSE,
    share: |_, symptom| POOLS.share(symptom),
    narrow: |view, outage| POOLS.narrow(view, outage),
    explain,
    ..zone_down::SHARED
};

fn explain<'a>(view: &View<'a>, outage: &Outage<'_, 'a>) -> Option<Verdict> {
    let (evidence, list_nodes) = POOLS.describe(view, outage)?;
    let summary =
        format!("{} is down: its nodes failed together, and {}", outage.object, together::commonest_fault(outage));
    let advice = "See what has changed for this pool alone, such as its image, role or firewall rules, and whether its \
                  machines were taken back. To see its nodes";
    let fix = [vec![Step::run(advice, list_nodes)], together::steps_for_one(view, outage)].concat();
    Some(outage.verdict(summary, evidence, fix))
}
