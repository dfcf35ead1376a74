//! A pod's requests against what nodes have, and have left.

use std::rc::Rc;

use super::Blocker;
use super::node_set::{NodeSet, Seat};
use super::nodes::Nodes;
use super::supply::{Ranking, Supply};
use crate::facts::{Name, Quantity};

/// A resource of which the pod requests more than any node has.
#[derive(Debug)]
pub struct Excess {
    pub resource: Name,
    pub request: Quantity,
    pub most: Quantity,
    pub largest_node: Name,
    /// `most` is what the node's daemon pods leave.
    pub is_after_daemons: bool,
}

#[derive(Debug)]
pub struct Shortfall {
    pub node: Name,
    pub resource: Name,
    pub request: Quantity,
    pub free: Quantity,
}

/// How much a pod requests of each resource that matters.
pub type Requests = Vec<(Name, Quantity)>;

/// Those requests, each with the supply of its resource.
pub struct Needs<'v, 'a> {
    nodes: Nodes<'v, 'a>,
    each: Vec<Need>,
}

struct Need {
    resource: Name,
    request: Quantity,
    supply: Rc<Supply>,
}

impl Need {
    /// How far the node is from having room, in shares of the request.
    fn distance(&self, seat: Seat) -> f64 {
        let free = self.supply.free.at(seat);
        if free < self.request { 1.0 - free.as_f64() / self.request.as_f64() } else { 0.0 }
    }
}

impl<'v, 'a> Needs<'v, 'a> {
    pub fn of(nodes: &Nodes<'v, 'a>, requests: Requests) -> Self {
        let need = |(resource, request)| Need { supply: Supply::of(nodes, &resource), resource, request };
        Self { nodes: nodes.clone(), each: requests.into_iter().map(need).collect() }
    }

    /// The nodes that it would fit on if they were empty.
    pub fn large_enough(&self) -> NodeSet {
        self.met_by(|supply| &supply.allocatable)
    }

    pub fn with_room(&self) -> NodeSet {
        self.met_by(|supply| &supply.free)
    }

    /// How many such pods the nodes have room for, with `changes` in place of some requests.
    pub fn places_on(&self, nodes: &NodeSet, changes: &[(Name, Quantity)]) -> u64 {
        let places = |seat| {
            let by_each = self.each.iter().filter_map(|Need { resource, request, supply }| {
                let changed = changes.iter().find(|(changed, _)| changed == resource);
                supply.free.at(seat).holds(changed.map_or(*request, |(_, amount)| *amount))
            });
            by_each.min().unwrap_or(u64::MAX)
        };
        nodes.seats().map(places).fold(0, u64::saturating_add)
    }

    /// What the node lacks that comes closest to having room. None if there is no node.
    pub fn least_shortfalls(&self, nodes: &NodeSet) -> Option<Vec<Shortfall>> {
        let seat = self.nearest(nodes)?;
        let shortfall = |Need { resource, request, supply }: &Need| {
            let (node, free) = (self.nodes.name(seat).clone(), supply.free.at(seat));
            (free < *request).then(|| Shortfall { node, resource: resource.clone(), request: *request, free })
        };
        Some(self.each.iter().filter_map(shortfall).collect())
    }

    pub fn too_big_for(&self, nodes: &NodeSet) -> Option<Blocker> {
        let excesses = self.excesses(nodes, false);
        match excesses.iter().find(|excess| excess.most == Quantity::ZERO) {
            // A node that has only just registered has none of anything.
            Some(Excess { resource, .. }) if matches!(&**resource, "cpu" | "memory" | "pods" | "ephemeral-storage") => {
                None
            }
            Some(absent) => Some(Blocker::NotOffered(absent.resource.clone())),
            None => (!excesses.is_empty()).then_some(Blocker::TooBig(excesses)),
        }
    }

    /// Daemon pods are on every node, so one more node would not help either.
    pub fn too_big_beside_daemons(&self, nodes: &NodeSet) -> Option<Blocker> {
        Some(self.excesses(nodes, true)).filter(|excesses| !excesses.is_empty()).map(Blocker::TooBig)
    }

    fn met_by(&self, amounts: fn(&Supply) -> &Ranking) -> NodeSet {
        self.each.iter().fold(self.nodes.all(), |all, need| all.and(&amounts(&need.supply).with(need.request)))
    }

    /// It goes by the scarcest resource, and stops where that alone puts a node as far off as the best one is.
    fn nearest(&self, nodes: &NodeSet) -> Option<Seat> {
        let Some(scarcest) = self.each.iter().min_by_key(|need| need.supply.free.count_with(need.request)) else {
            return nodes.seats().next();
        };
        let mut best: Option<(f64, Seat)> = None;
        for seat in scarcest.supply.free.most_first().filter(|seat| nodes.has(*seat)) {
            if best.is_some_and(|(least, _)| scarcest.distance(seat) >= least) {
                break;
            }
            let this = (self.each.iter().map(|need| need.distance(seat)).sum(), seat);
            best = Some(best.filter(|best| *best < this).unwrap_or(this));
        }
        best.map(|(_, seat)| seat)
    }

    fn excesses(&self, nodes: &NodeSet, is_after_daemons: bool) -> Vec<Excess> {
        let excess = |Need { resource, request, supply }: &Need| {
            let amounts = if is_after_daemons { &supply.beside_daemons } else { &supply.allocatable };
            if amounts.with(*request).meets(nodes) {
                return None;
            }
            let largest = nodes.seats().max_by_key(|seat| amounts.at(*seat))?;
            let (resource, largest_node) = (resource.clone(), self.nodes.name(largest).clone());
            Some(Excess { resource, request: *request, most: amounts.at(largest), largest_node, is_after_daemons })
        };
        self.each.iter().filter_map(excess).collect()
    }
}
