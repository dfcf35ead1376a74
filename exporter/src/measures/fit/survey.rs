//! Every node against one pod, one filter at a time. Finding the blocker and trying a change both rest on it.

use std::cell::OnceCell;

use super::access::Access;
use super::load::{Needs, Requests};
use super::neighbours::Neighbours;
use super::node_set::NodeSet;
use super::nodes::Nodes;
use super::reach;
use crate::facts::{Pod, View};

pub struct Survey<'v, 'a> {
    pub view: &'v View<'a>,
    pub pod: &'a Pod,
    pub nodes: Nodes<'v, 'a>,
    pub needs: Needs<'v, 'a>,
    pub access: Access<'v, 'a>,
    pub selected: NodeSet,
    /// Those that can use its volumes.
    pub in_reach: NodeSet,
    pub with_room: NodeSet,
    neighbours: OnceCell<Neighbours<'v, 'a>>,
}

impl<'v, 'a> Survey<'v, 'a> {
    /// None if the nodes are unknown.
    pub fn of(view: &'v View<'a>, pod: &'a Pod, requests: Requests) -> Option<Self> {
        let nodes = Nodes::of(view)?;
        let (needs, access) = (Needs::of(&nodes, requests), Access::of(&nodes, pod));
        let volumes = reach::volumes_of(view, pod).into_iter();
        let in_reach = volumes.fold(nodes.all(), |all, (_, volume)| all.and(&reach::users_of(&nodes, volume)));
        let (selected, with_room) = (nodes.selected_by(pod), needs.with_room());
        Some(Self { view, pod, nodes, needs, access, selected, in_reach, with_room, neighbours: OnceCell::new() })
    }

    pub fn neighbours(&self) -> &Neighbours<'v, 'a> {
        self.neighbours.get_or_init(|| Neighbours::of(self, None))
    }

    /// Those that it selects and tolerates.
    pub fn open(&self) -> NodeSet {
        self.selected.without(&self.access.barred)
    }

    /// Those of `nodes` that would take the pod, were they selected and their taints tolerated.
    pub fn with_a_place(&self, nodes: &NodeSet) -> NodeSet {
        let roomy = nodes.and(&self.with_room).and(&self.in_reach);
        // The neighbours take longest to work out.
        if roomy.is_empty() { roomy } else { roomy.without(&self.neighbours().ruled_out) }
    }

    pub fn takers(&self) -> NodeSet {
        self.with_a_place(&self.open())
    }
}
