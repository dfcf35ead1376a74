//! Which nodes a pod's volumes can be used on.

use std::rc::Rc;

use super::node_set::NodeSet;
use super::nodes::Nodes;
use crate::facts::{Claim, Labels, Name, Node, Pod, View, Volume};

/// Older volumes give their zone in a label, and several zones joined by `__`.
const ZONE_LABELS: [&str; 2] = ["topology.kubernetes.io/zone", "failure-domain.beta.kubernetes.io/zone"];

/// A volume that none of the working nodes which the pod may run on can use.
pub struct OutOfReach<'a> {
    pub claim: &'a Claim,
    pub volume: &'a Volume,
    /// Those that could use it, but are down, or do not suit the pod or its other volumes.
    /// In the order of [`Node::outage_rank`].
    pub nodes: Rc<[Name]>,
}

/// The pod's claims that have a volume which can be seen.
pub fn volumes_of<'a>(view: &View<'a>, pod: &Pod) -> Vec<(&'a Claim, &'a Volume)> {
    let with_volume = |claim: &'a Claim| Some((claim, view.volume(claim.volume.as_ref()?).found()?));
    view.claims_of(pod).into_iter().filter_map(with_volume).collect()
}

pub fn out_of_reach<'a>(view: &View<'a>, pod: &Pod) -> Option<OutOfReach<'a>> {
    #[derive(PartialEq, Eq, Hash)]
    struct Working;
    #[derive(PartialEq, Eq, Hash)]
    struct Ranked(NodeSet);
    let mut volumes = volumes_of(view, pod);
    volumes.retain(|(_, volume)| !volume.node_affinity.is_empty() || zones(&volume.labels).is_some());
    if volumes.is_empty() || pod.node.is_some() {
        return None;
    }
    let nodes = Nodes::of(view)?;
    let mut left = nodes.selected_by(pod).and(&nodes.that(Working, |node| node.down.is_none()));
    // With nowhere to run at all, its volumes are not what stops it.
    left.seats().next()?;
    let (claim, volume) = volumes.into_iter().find(|(_, volume)| {
        left = left.and(&users_of(&nodes, volume));
        left.is_empty()
    })?;
    let users = users_of(&nodes, volume);
    let nodes = view.remember(Ranked(users.clone()), || {
        let mut users = Vec::from_iter(nodes.each(&users));
        users.sort_by_key(|node| node.outage_rank());
        users.into_iter().map(|node| node.name.clone()).collect()
    });
    Some(OutOfReach { claim, volume, nodes })
}

/// Where the volume is, as a selector of nodes. None if any node can use it.
pub fn place(volume: &Volume) -> Option<String> {
    let by_label = || ZONE_LABELS.iter().find_map(|key| Some(format!("{key}={}", volume.labels.get(*key)?)));
    (!volume.node_affinity.is_empty()).then(|| volume.node_affinity.to_string()).or_else(by_label)
}

pub fn can_use(node: &Node, volume: &Volume) -> bool {
    volume.node_affinity.matches(node) && zones(&volume.labels).is_none_or(|zones| is_in(node, zones))
}

/// The nodes that [`can_use`] it.
pub(super) fn users_of(nodes: &Nodes, volume: &Volume) -> NodeSet {
    #[derive(PartialEq, Eq, Hash)]
    struct InZones(Name);
    let in_zones = zones(&volume.labels).map(|zones| nodes.that(InZones(zones.clone()), |node| is_in(node, zones)));
    in_zones.iter().fold(nodes.matching(&volume.node_affinity), |matching, in_zones| matching.and(in_zones))
}

fn zones(labels: &Labels) -> Option<&Name> {
    ZONE_LABELS.iter().find_map(|key| labels.get(*key))
}

/// A node without a zone is in all.
fn is_in(node: &Node, wanted: &str) -> bool {
    zones(&node.labels).is_none_or(|own| wanted.split("__").any(|zone| *own == zone))
}
