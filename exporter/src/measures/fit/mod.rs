//! Which constraint really keeps a pod off every node, and which change would let it fit.
//!
//! The scheduler names only the first filter that each node fails, so its largest count is often
//! of nodes that were never meant for the pod.

mod access;
pub mod changes;
mod demand;
mod excluders;
mod load;
mod narrowing;
mod neighbours;
mod node_set;
mod nodes;
pub mod reach;
mod recency;
mod spread;
mod supply;
mod survey;
pub mod taints;

use std::rc::Rc;

pub use load::{Excess, Shortfall};
pub use neighbours::Objection;
pub use supply::is_offered;

use super::pending;
use crate::facts::{Name, Node, Obstacle, Pod, Requirement, Taint, View};
use demand::Demand;
use recency::Recency;
use survey::Survey;

#[derive(Debug)]
pub enum Blocker {
    /// It selects no node, or only some that were never open to it.
    NoNodeMatches,
    /// No node that it selects has any of this.
    NotOffered(Name),
    TooBig(Vec<Excess>),
    /// Every node that could hold it is set aside for others. These are the ones with this taint.
    Tainted(Taint, Rc<[Name]>),
    /// These nodes would take it, but are cordoned, down or under pressure. In the order of [`Node::outage_rank`].
    Unavailable(Taint, Rc<[Name]>),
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

/// Another single change that would let the pod fit, and that is the less likely one to be meant.
#[derive(Clone, Debug)]
pub enum Rival {
    /// This node would take the pod, but for a taint or a cordon.
    Barred { node: Name, taint: Taint },
    /// The nodes that are out of service may be so on purpose, and the others are meant to take it.
    NodesInService,
}

#[derive(Clone, Debug)]
pub struct Assessment {
    pub blocker: Rc<Blocker>,
    pub rival: Option<Rival>,
}

/// For a pod that the scheduler has turned down. None if the nodes are unknown, or nothing here explains it.
pub fn assess<'a>(view: &View<'a>, pod: &'a Pod) -> Option<Rc<Assessment>> {
    #[derive(PartialEq, Eq, Hash)]
    struct Assessed;
    if matches!(pending::obstacles(pod), [] | [Obstacle::GroupTooSmall { .. }]) {
        return None;
    }
    view.remember_of(pod, Assessed, || {
        let recency = Recency::of(view, pod);
        // In a full cluster, thousands of workloads differ only in requests that rule out no node.
        let requests =
            if recency.is_some() { demand::deciding_requests(view, pod) } else { demand::scarce_requests(view, pod) };
        view.remember((Demand::of(pod, requests.clone()), recency), || {
            narrowing::assess(&Survey::of(view, pod, requests)?, recency.unwrap_or_default()).map(Rc::new)
        })
    })
}

pub fn blocker<'a>(view: &View<'a>, pod: &'a Pod) -> Option<Rc<Blocker>> {
    Some(assess(view, pod)?.blocker.clone())
}

/// What would keep one more pod like this one off every node, were there room.
pub fn objection_to_another<'a>(view: &View<'a>, pod: &'a Pod) -> Option<Objection> {
    let recency = Recency::of(view, pod).unwrap_or_default();
    match &*narrowing::assess(&Survey::of(view, pod, Vec::new())?, recency)?.blocker {
        Blocker::Neighbours(objection) => Some(objection.clone()),
        _ => None,
    }
}

/// What every node must meet. Alternatives are left out, since no one of them is needed.
pub fn requirements(pod: &Pod) -> Vec<Requirement> {
    let mut requirements: Vec<_> = pod.spec.node_selector.requirements().collect();
    if let [only] = &*pod.spec.placement.affinity.0 {
        requirements.extend(only.labels.requirements());
    }
    requirements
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
