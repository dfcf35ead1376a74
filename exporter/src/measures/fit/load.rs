//! A pod's requests against what nodes have, and have left.

use std::collections::HashMap;
use std::rc::Rc;

use super::Blocker;
use crate::facts::{Kind, Name, Node, Pod, Quantity, View};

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

#[derive(Clone, Copy, Default)]
struct Taken {
    by_all: Quantity,
    by_daemons: Quantity,
}

#[derive(PartialEq, Eq, Hash)]
struct LoadOf(Name);

fn request(pod: &Pod, resource: &Name) -> Quantity {
    if *resource == "pods" { Quantity::ONE } else { pod.spec.requests.get(resource).unwrap_or_default() }
}

fn allocatable(node: &Node, resource: &Name) -> Quantity {
    node.allocatable.get(resource).unwrap_or_default()
}

fn is_daemon(pod: &Pod) -> bool {
    pod.owner.as_ref().is_some_and(|owner| owner.kind == Kind::DaemonSet)
}

/// Pods that are being deleted do not count: what only waits for them is not short of room.
fn taken(view: &View, node: &Node, resource: &Name) -> Taken {
    let load = view.remember(LoadOf(node.name.clone()), || {
        let (mut load, pods) = (HashMap::<Name, Taken>::new(), Name::from("pods"));
        for pod in view.pods_on(&node.name).into_iter().filter(|pod| pod.is_active()) {
            for (resource, amount) in pod.spec.requests.iter().chain([(&pods, Quantity::ONE)]) {
                let taken = load.entry(resource.clone()).or_default();
                taken.by_all = taken.by_all + amount;
                taken.by_daemons = taken.by_daemons + if is_daemon(pod) { amount } else { Quantity::ZERO };
            }
        }
        Rc::new(load)
    });
    load.get(resource).copied().unwrap_or_default()
}

/// Whether it would fit on the node if that were empty.
pub fn could_hold(pod: &Pod, node: &Node, resources: &[&Name]) -> bool {
    resources.iter().all(|resource| request(pod, resource) <= allocatable(node, resource))
}

pub fn too_big(pod: &Pod, nodes: &[&Node], resources: &[&Name]) -> Option<Blocker> {
    let excesses = excesses(pod, nodes, resources, false, allocatable);
    match excesses.iter().find(|excess| excess.most == Quantity::ZERO) {
        // A node that has only just registered has none of anything.
        Some(Excess { resource, .. }) if matches!(&**resource, "cpu" | "memory" | "pods" | "ephemeral-storage") => None,
        Some(absent) => Some(Blocker::NotOffered(absent.resource.clone())),
        None => (!excesses.is_empty()).then_some(Blocker::TooBig(excesses)),
    }
}

/// Daemon pods are on every node, so one more node would not help either.
pub fn too_big_beside_daemons(view: &View, pod: &Pod, nodes: &[&Node], resources: &[&Name]) -> Option<Blocker> {
    let left = |node: &Node, resource: &Name| allocatable(node, resource) - taken(view, node, resource).by_daemons;
    let excesses = excesses(pod, nodes, resources, true, left);
    (!excesses.is_empty() && !is_daemon(pod)).then_some(Blocker::TooBig(excesses))
}

fn excesses(
    pod: &Pod,
    nodes: &[&Node],
    resources: &[&Name],
    is_after_daemons: bool,
    amount: impl Fn(&Node, &Name) -> Quantity,
) -> Vec<Excess> {
    let excess = |resource: &&Name| {
        let (most, node) = nodes.iter().map(|node| (amount(node, resource), &node.name)).max()?;
        let (resource, request, largest_node) = ((*resource).clone(), request(pod, resource), node.clone());
        (most < request).then_some(Excess { resource, request, most, largest_node, is_after_daemons })
    };
    resources.iter().filter_map(excess).collect()
}

pub fn shortfalls(view: &View, pod: &Pod, node: &Node, resources: &[&Name]) -> Vec<Shortfall> {
    let shortfall = |resource: &&Name| {
        let free = (allocatable(node, resource) - taken(view, node, resource).by_all).max(Quantity::ZERO);
        let request = request(pod, resource);
        (free < request).then(|| Shortfall { node: node.name.clone(), resource: (*resource).clone(), request, free })
    };
    resources.iter().filter_map(shortfall).collect()
}

/// How far a node is from having room, in shares of the request.
pub fn distance(shortfalls: &[Shortfall]) -> f64 {
    shortfalls.iter().map(|short| 1.0 - short.free.as_f64() / short.request.as_f64()).sum()
}
