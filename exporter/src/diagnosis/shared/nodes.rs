//! The nodes that other things wait on.

use crate::diagnosis::model::{Link, Relation};
use crate::facts::{ContainerState, Name, ObjectRef, Pod, SandboxFailure, Signal, View, Waiting};

/// When a zone goes down, every one of its nodes could have taken every pod. Those that have been down longest are
/// taken, so that a spreading outage leaves its first findings in place.
pub const MOST_AWAITED_NODES: usize = 3;

pub fn is_down(view: &View, node: &Name) -> bool {
    view.node(node).found().is_some_and(|node| node.down.is_some())
}

/// The link to the pod's node, if that is down.
pub fn link_to_node_of(view: &View, pod: &Pod) -> Option<Link> {
    pod.node.as_ref().filter(|node| is_down(view, node)).map(|node| Relation::NeedsNode.to(ObjectRef::node(node)))
}

/// A node that lacks only its network waits for the plugin's pod, and not the other way round.
pub fn is_awaited_by_its_node(view: &View, pod: &Pod) -> bool {
    let down = pod.node.as_ref().and_then(|node| view.node(node).found()?.down.as_ref());
    let fails = pod.containers.iter().any(|status| match status.state {
        ContainerState::Waiting(why) => why != Waiting::Creation,
        _ => status.restarts > 0 && !status.ready,
    });
    down.is_some_and(|down| down.signal == Signal::SandboxFailed(SandboxFailure::Network))
        && pod.is_active()
        && pod.spec.host_network
        && pod.spec.sizing.priority_class == "system-node-critical"
        && fails
}
