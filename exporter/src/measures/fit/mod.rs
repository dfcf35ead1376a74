//! Which constraint really keeps a pod off every node.
//!
//! The scheduler names only the first filter that each node fails, so its largest count is often
//! of nodes that were never meant for the pod. This narrows the nodes down from what is lasting to
//! what is passing, and the step that leaves none is the blocker.

mod load;
mod neighbours;
mod spread;

use std::rc::Rc;

pub use load::{Excess, Shortfall};
pub use neighbours::Objection;

use super::{pending, reach};
use crate::facts::{Name, Node, Obstacle, Pod, Source, Taint, View};
use load::{AllocationTable, CandidateNode};
use neighbours::Neighbours;

#[derive(Debug)]
pub enum Blocker {
    NoNodeMatches,
    /// No node that it selects has any of this.
    NotOffered(Name),
    TooBig(Vec<Excess>),
    /// Every node that could hold it is set aside for others. These are the ones with this taint.
    Tainted(Taint, Vec<Name>),
    /// These nodes would take it, but are cordoned, down or under pressure. In the order of [`Node::outage_rank`].
    Unavailable(Taint, Vec<Name>),
    Neighbours(Objection),
    Full {
        /// How many nodes it may use.
        nodes: usize,
        /// Whether its neighbours rule out others.
        is_confined: bool,
        /// On the node that comes closest. Empty if not all pods can be seen.
        nearest: Vec<Shortfall>,
    },
}

/// For a pod that the scheduler has turned down. None if the nodes are unknown, or nothing here explains it.
pub fn blocker<'a>(view: &View<'a>, pod: &'a Pod) -> Option<Rc<Blocker>> {
    let obstacles = pending::obstacles(pod);
    if obstacles.is_empty() {
        return None;
    }
    // In a full cluster, thousands of workloads differ in nothing that matters here.
    let (spec, requests) = (&pod.spec, load::requests(pod, &insufficient_resources(obstacles)));
    let suspects_others = obstacles.contains(&Obstacle::AntiAffinity);
    let minds_neighbours = suspects_others || spec.placement.depends_on_other_pods();
    let identity = minds_neighbours.then(|| (pod.key.namespace.clone(), pod.labels.clone(), suspects_others));
    let claims: Vec<_> = pod.claims.iter().map(|claim| pod.key.sibling(claim)).collect();
    let question =
        (spec.node_selector.clone(), spec.placement.clone(), requests, load::is_daemon(pod), claims, identity);
    view.remember(question, || filter_nodes(view, pod, obstacles).map(Rc::new))
}

/// What would keep one more pod like this one off every node, were there room.
pub fn objection_to_another<'a>(view: &View<'a>, pod: &'a Pod) -> Option<Objection> {
    match filter_nodes(view, pod, &[])? {
        Blocker::Neighbours(objection) => Some(objection),
        _ => None,
    }
}

pub fn selects(pod: &Pod, node: &Node) -> bool {
    pod.spec.node_selector.select(&node.labels) && pod.spec.placement.affinity.matches(node)
}

/// What the scheduler says that some node lacks. It may leave other resources to an extender.
pub fn insufficient_resources(obstacles: &[Obstacle]) -> Vec<&Name> {
    let resources = obstacles.iter().filter_map(|obstacle| match obstacle {
        Obstacle::Insufficient(resource) => Some(resource),
        _ => None,
    });
    resources.collect()
}

fn filter_nodes<'a>(view: &View<'a>, pod: &'a Pod, obstacles: &[Obstacle]) -> Option<Blocker> {
    let all = view.all::<Node>().found()?;
    let requests = &load::requests(pod, &insufficient_resources(obstacles));
    let table = AllocationTable::of(view, &all, requests);
    let selected: Vec<CandidateNode> = table.candidates(&all).filter(|node| selects(pod, node)).collect();
    if selected.is_empty() {
        return Some(Blocker::NoNodeMatches);
    }
    let volumes = reach::volumes_of(view, pod);
    let in_reach = prefer(selected, |node| volumes.iter().all(|(_, volume)| reach::can_use(node, volume)));
    let eligible = prefer(in_reach, |node| !untolerated_taints(pod, node).any(marks_reserved_or_leaving));

    let large = filtered(&eligible, |node| node.could_hold(requests));
    if large.is_empty() {
        return load::too_big(requests, &eligible);
    }

    let open = filtered(&large, |node| untolerated_taints(pod, node).all(is_transient));
    if open.is_empty() {
        return by_commonest_taint(pod, &large, |taint| !is_transient(taint))
            .map(|(taint, nodes)| Blocker::Tainted(taint, nodes));
    }

    let neighbours = Neighbours::of(view, pod, obstacles.contains(&Obstacle::AntiAffinity));
    let has_room = |node: &CandidateNode| node.has_room(requests);
    let takes_it = |node: &CandidateNode| has_room(node) && neighbours.allow(node);
    let (available, unavailable): (Vec<CandidateNode>, Vec<CandidateNode>) =
        open.into_iter().partition(|node| untolerated_taints(pod, node).next().is_none());
    if available.iter().any(takes_it) {
        // Unseen pods may fill it. Otherwise the scheduler knows of something that we do not.
        let may_be_full = !requests.is_empty() && !view.sees_all_of(Source::Pods);
        return may_be_full.then(|| Blocker::Full { nodes: available.len(), is_confined: false, nearest: Vec::new() });
    }
    if available.is_empty() || unavailable.iter().any(takes_it) {
        let mut idle = prefer(unavailable, takes_it);
        idle.sort_by_key(|node| node.outage_rank());
        // A node that is down is often cordoned too, and uncordoning it would not help.
        let unhealthy = by_commonest_taint(pod, &idle, |taint| *taint != Taint::cordon());
        let (taint, nodes) = unhealthy.or_else(|| by_commonest_taint(pod, &idle, |_| true))?;
        return Some(Blocker::Unavailable(taint, nodes));
    }

    let allowed = filtered(&available, |node| neighbours.allow(node));
    if allowed.is_empty() {
        let objections = prefer(available, has_room).into_iter().filter_map(|node| neighbours.objection(&node));
        return objections.min_by_key(|objection| !objection.is_by_older_sibling(view, pod)).map(Blocker::Neighbours);
    }
    load::too_big_beside_daemons(pod, requests, &available).or_else(|| {
        let distances = allowed.iter().map(|node| (node.distance(requests), node));
        let nearest = distances.min_by(|a, b| a.0.total_cmp(&b.0))?.1.shortfalls(requests);
        Some(Blocker::Full { nodes: allowed.len(), is_confined: allowed.len() < available.len(), nearest })
    })
}

fn filtered<'s>(nodes: &[CandidateNode<'s>], passes: impl Fn(&CandidateNode) -> bool) -> Vec<CandidateNode<'s>> {
    let mut passing = nodes.to_vec();
    passing.retain(passes);
    passing
}

/// Those that pass, or all of them if none does.
fn prefer(mut nodes: Vec<CandidateNode>, passes: impl Fn(&CandidateNode) -> bool) -> Vec<CandidateNode> {
    if nodes.iter().any(&passes) {
        nodes.retain(passes);
    }
    nodes
}

/// The node's taints that the pod does not tolerate.
fn untolerated_taints<'a>(pod: &'a Pod, node: &'a Node) -> impl Iterator<Item = &'a Taint> {
    node.taints.iter().filter(|taint| !pod.spec.placement.tolerates(taint))
}

/// The control plane, and nodes on their way out: nobody wants the pod there.
fn marks_reserved_or_leaving(taint: &Taint) -> bool {
    const KEYS: [&str; 5] = [
        "node-role.kubernetes.io/control-plane",
        "node-role.kubernetes.io/master",
        "ToBeDeletedByClusterAutoscaler",
        "karpenter.sh/disrupted",
        "karpenter.sh/disruption",
    ];
    KEYS.contains(&&*taint.key)
}

/// It tells of the node's state, and goes when that does.
pub fn is_transient(taint: &Taint) -> bool {
    ["node.kubernetes.io/", "node.cloudprovider.kubernetes.io/"].iter().any(|prefix| taint.key.starts_with(prefix))
        || taint.key.ends_with("not-ready")
        || taint.key == "karpenter.sh/unregistered"
}

/// Of the nodes that have the fewest such taints, the one that most of them share, and who has it.
fn by_commonest_taint(
    pod: &Pod,
    nodes: &[CandidateNode],
    counts: impl Fn(&Taint) -> bool,
) -> Option<(Taint, Vec<Name>)> {
    let number = |node: &Node| untolerated_taints(pod, node).filter(|taint| counts(taint)).count();
    let fewest = nodes.iter().map(|node| number(node)).filter(|number| *number > 0).min()?;
    let mut holders = std::collections::BTreeMap::<&Taint, Vec<Name>>::new();
    for node in nodes.iter().filter(|node| number(node) == fewest) {
        for taint in untolerated_taints(pod, node).filter(|taint| counts(taint)) {
            holders.entry(taint).or_default().push(node.name.clone());
        }
    }
    let (taint, holders) = holders.into_iter().rev().max_by_key(|(_, holders)| holders.len())?;
    Some((taint.clone(), holders))
}
