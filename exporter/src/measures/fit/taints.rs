//! What a node's taints mean for a pod: whether they pass, and whether they are news.

use std::collections::BTreeMap;
use std::rc::Rc;

use jiff::SignedDuration;

use super::supply::is_daemon;
use crate::facts::{Name, Node, Pod, Taint, View};

/// A taint that came within this time of the node is part of how the node was set up.
const SETUP: SignedDuration = SignedDuration::from_hours(1);

pub fn untolerated<'a>(pod: &'a Pod, node: &'a Node) -> impl Iterator<Item = &'a Taint> {
    node.taints.iter().filter(|taint| !pod.spec.placement.tolerates(taint))
}

/// It tells of the node's state, and goes when that does.
pub fn is_transient(taint: &Taint) -> bool {
    ["node.kubernetes.io/", "status-taint.cluster-autoscaler."].iter().any(|prefix| taint.key.starts_with(prefix))
        || taint.key.starts_with("node.cloudprovider.kubernetes.io/")
        || awaits_an_agent(taint)
}

/// A node starts with it, and some agent or controller removes it once the node is fit for pods.
pub fn awaits_an_agent(taint: &Taint) -> bool {
    const PREFIXES: [&str; 3] =
        ["readiness.k8s.io/", "startup-taint.cluster-autoscaler.", "ignore-taint.cluster-autoscaler."];
    const SUFFIXES: [&str; 4] = ["not-ready", "NotReady", "/uninitialized", "/unregistered"];
    !taint.key.starts_with("node.kubernetes.io/")
        && (PREFIXES.iter().any(|prefix| taint.key.starts_with(prefix))
            || SUFFIXES.iter().any(|suffix| taint.key.ends_with(suffix)))
}

/// An autoscaler is removing the node, or its cloud is about to stop it.
pub fn announces_removal(taint: &Taint) -> bool {
    const KEYS: [&str; 4] = [
        "ToBeDeletedByClusterAutoscaler",
        "karpenter.sh/disrupted",
        "karpenter.sh/disruption",
        "cloud.google.com/impending-node-termination",
    ];
    KEYS.contains(&&*taint.key) || taint.key.starts_with("aws-node-termination-handler/")
}

/// For maintenance, or by an autoscaler.
pub fn is_meant_to_go(node: &Node) -> bool {
    node.taints.iter().any(|taint| taint == Taint::cordon() || announces_removal(taint))
}

/// The control plane, and nodes on their way out: nobody wants the pod there.
pub fn is_reserved_or_leaving(view: &View, pod: &Pod, node: &Node) -> bool {
    const KEYS: [&str; 2] = ["node-role.kubernetes.io/control-plane", "node-role.kubernetes.io/master"];
    // Some installers keep pods off the control plane with a cordon, or with a taint of their own.
    let is_by_design = |taint: &Taint| {
        (taint == Taint::cordon() || !is_transient(taint))
            && is_control_plane(node)
            && came_with_the_node(node, taint)
            && !is_newer_than_its_pods(view, node, taint)
    };
    untolerated(pod, node).any(|taint| KEYS.contains(&&*taint.key) || announces_removal(taint) || is_by_design(taint))
}

/// False only if its time shows that it came later.
pub fn came_with_the_node(node: &Node, taint: &Taint) -> bool {
    node.tainted_at(taint)
        .zip(node.registered)
        .is_none_or(|(added, registered)| added.duration_since(registered) < SETUP)
}

fn is_control_plane(node: &Node) -> bool {
    const ROLES: [&str; 4] = [
        "node-role.kubernetes.io/control-plane",
        "node-role.kubernetes.io/controlplane",
        "node-role.kubernetes.io/master",
        "node-role.kubernetes.io/etcd",
    ];
    ROLES.iter().any(|role| node.labels.get(*role).is_some())
        || node.labels.get("kubernetes.io/role").is_some_and(|role| *role == "master")
}

#[derive(PartialEq, Eq, Hash)]
struct IsNewer(Name, Taint);

/// Whether ordinary pods run on the node that the taint would have kept off. That dates a taint which has no time.
pub fn is_newer_than_its_pods(view: &View, node: &Node, taint: &Taint) -> bool {
    view.remember(IsNewer(node.name.clone(), taint.clone()), || {
        let is_ordinary =
            |pod: &&Pod| pod.owner.is_some() && !is_daemon(pod) && !pod.key.namespace.starts_with("kube-");
        view.pods_on(&node.name)
            .into_iter()
            .filter(is_ordinary)
            .any(|pod| pod.is_active() && !pod.spec.placement.tolerates(taint))
    })
}

/// Of the nodes that have the fewest such taints, the one that most of them share, and who has it.
pub fn commonest(pod: &Pod, nodes: &[&Node], counts: impl Fn(&Taint) -> bool) -> Option<(Taint, Rc<[Name]>)> {
    let number = |node: &Node| untolerated(pod, node).filter(|taint| counts(taint)).count();
    let fewest = nodes.iter().map(|node| number(node)).filter(|number| *number > 0).min()?;
    let mut holders = BTreeMap::<&Taint, Vec<Name>>::new();
    for node in nodes.iter().filter(|node| number(node) == fewest) {
        for taint in untolerated(pod, node).filter(|taint| counts(taint)) {
            holders.entry(taint).or_default().push(node.name.clone());
        }
    }
    let (taint, holders) = holders.into_iter().rev().max_by_key(|(_, holders)| holders.len())?;
    Some((taint.clone(), holders.into()))
}
