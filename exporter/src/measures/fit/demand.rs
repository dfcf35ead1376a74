//! All of a pod that decides where it fits. Pods that agree on it share their answers.

use internment::ArcIntern;

use super::insufficient_resources;
use super::load::Requests;
use super::supply::{PODS, is_daemon, is_offered, least_free_on_tainted};
use crate::facts::{Key, Labels, Name, Obstacle, Placement, Pod, Quantity, View};
use crate::measures::pending;

#[derive(PartialEq, Eq, Hash)]
pub struct Demand {
    node_selector: Labels,
    placement: ArcIntern<Placement>,
    requests: Requests,
    is_daemon: bool,
    claims: Vec<Key>,
    /// Its namespace and labels, if other pods matter, and whether the scheduler suspects their rules.
    identity: Option<(Name, Labels, bool)>,
}

impl Demand {
    pub fn of(pod: &Pod, requests: Requests) -> Self {
        let minds_neighbours = suspects_others(pod) || pod.spec.placement.depends_on_other_pods();
        Self {
            node_selector: pod.spec.node_selector.clone(),
            placement: pod.spec.placement.clone(),
            requests,
            is_daemon: is_daemon(pod),
            claims: pod.claims.iter().map(|claim| pod.key.sibling(claim)).collect(),
            identity: minds_neighbours.then(|| (pod.key.namespace.clone(), pod.labels.clone(), suspects_others(pod))),
        }
    }
}

pub fn suspects_others(pod: &Pod) -> bool {
    pending::obstacles(pod).contains(&Obstacle::AntiAffinity)
}

/// The requests that the scheduler has found no room for.
pub fn scarce_requests(view: &View, pod: &Pod) -> Requests {
    let obstacles = pending::obstacles(pod);
    let mut scarce = insufficient_resources(obstacles);
    // A driver of dynamic resources can serve one that no node lists.
    if obstacles.contains(&Obstacle::Device(None)) {
        scarce.retain(|resource| is_offered(view, resource));
    }
    let request = |resource: &Name| {
        if *resource == *PODS { Quantity::ONE } else { pod.spec.requests.get(resource).unwrap_or_default() }
    };
    scarce.into_iter().map(|resource| (resource.clone(), request(resource))).collect()
}

/// Those, and the ones that it has not looked at on the nodes that an earlier filter ruled out.
pub fn all_requests(view: &View, pod: &Pod) -> Requests {
    let mut requests = scarce_requests(view, pod);
    for (resource, amount) in pod.spec.requests.iter().chain([(&*PODS, Quantity::ONE)]) {
        if requests.iter().all(|(known, _)| known != resource) && is_offered(view, resource) {
            requests.push((resource.clone(), amount));
        }
    }
    requests
}

/// The scarce requests, and those that some tainted node has no room for. The scheduler has not looked at its room.
pub fn deciding_requests(view: &View, pod: &Pod) -> Requests {
    let scarce = insufficient_resources(pending::obstacles(pod));
    let mut requests = all_requests(view, pod);
    requests.retain(|(resource, amount)| {
        scarce.contains(&resource) || least_free_on_tainted(view, resource).is_some_and(|free| free < *amount)
    });
    requests
}
