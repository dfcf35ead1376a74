//! Which nodes a pod's volumes can be used on.

use super::fit;
use crate::facts::{Claim, Node, Pod, View, Volume};

/// Older volumes give their zone in a label, and several zones joined by `__`.
const ZONE_LABELS: [&str; 2] = ["topology.kubernetes.io/zone", "failure-domain.beta.kubernetes.io/zone"];

/// A volume that none of the working nodes which the pod may run on can use.
pub struct OutOfReach<'a> {
    pub claim: &'a Claim,
    pub volume: &'a Volume,
    /// Those that could use it, but are down, or do not suit the pod or its other volumes.
    pub nodes: Vec<&'a Node>,
}

/// The pod's claims that have a volume which can be seen.
pub fn volumes_of<'a>(view: &View<'a>, pod: &Pod) -> Vec<(&'a Claim, &'a Volume)> {
    let with_volume = |claim: &'a Claim| Some((claim, view.volume(claim.volume.as_ref()?).found()?));
    view.claims_of(pod).into_iter().filter_map(with_volume).collect()
}

pub fn out_of_reach<'a>(view: &View<'a>, pod: &Pod) -> Option<OutOfReach<'a>> {
    let mut volumes = volumes_of(view, pod);
    volumes.retain(|(_, volume)| place(volume).is_some());
    if volumes.is_empty() || pod.node.is_some() {
        return None;
    }
    let all = view.all::<Node>().found()?;
    let mut left: Vec<&Node> =
        all.iter().copied().filter(|node| fit::selects(pod, node) && node.down.is_none()).collect();
    // With nowhere to run at all, its volumes are not what stops it.
    left.first()?;
    volumes.into_iter().find_map(|(claim, volume)| {
        left.retain(|node| can_use(node, volume));
        let nodes = || all.iter().copied().filter(|node| can_use(node, volume)).collect();
        left.is_empty().then(|| OutOfReach { claim, volume, nodes: nodes() })
    })
}

/// Where the volume is, as a selector of nodes. None if any node can use it.
pub fn place(volume: &Volume) -> Option<String> {
    let by_label = || ZONE_LABELS.iter().find_map(|key| Some(format!("{key}={}", volume.labels.get(*key)?)));
    (!volume.node_affinity.is_empty()).then(|| volume.node_affinity.to_string()).or_else(by_label)
}

pub fn can_use(node: &Node, volume: &Volume) -> bool {
    let [node_zone, zones] =
        [&node.labels, &volume.labels].map(|labels| ZONE_LABELS.iter().find_map(|key| labels.get(*key)));
    volume.node_affinity.matches(node)
        && node_zone.zip(zones).is_none_or(|(own, zones)| zones.split("__").any(|zone| *own == zone))
}
