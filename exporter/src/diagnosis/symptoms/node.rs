//! A node that is down, so that its pods are not blamed for it.

use jiff::SignedDuration;

use crate::diagnosis::symptom::Stuck;
use crate::diagnosis::{Outlook, Symptom};
use crate::facts::{ContainerState, Node, Pod, SandboxFailure, Signal, SourceSet, View, Waiting};

/// A new node is not ready until its network plugin is.
const PATIENCE: SignedDuration = SignedDuration::from_mins(3);

pub fn detect<'a>(view: &View<'a>, node: &'a Node) -> Option<Symptom<'a>> {
    let down = node.down.as_ref()?;
    let plugins = view.pods_on(&node.name).into_iter().filter(|pod| is_awaited_by_its_node(view, pod));
    Some(Symptom {
        object: down.about.clone(),
        stuck: Stuck::NodeDown(node),
        since: Some(down.first),
        outlook: Outlook::after(view, down.first, PATIENCE),
        impact: None,
        waits_on: plugins.map(|pod| view.workload_of(pod)).collect(),
        inputs: SourceSet::default(),
    })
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
