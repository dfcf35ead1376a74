mod many_nodes_down;
mod network_plugin_down;
mod node_down;
mod node_pool_down;
mod node_restarted;
mod node_under_pressure;
mod pods_evicted;
mod runtime_restarts_pods;
mod zone_down;

use crate::diagnosis::model::{Cause, SharedCause};

pub const CAUSES: &[Cause] = &[
    pods_evicted::CAUSE,
    node_under_pressure::CAUSE,
    runtime_restarts_pods::CAUSE,
    node_down::CAUSE,
    zone_down::CAUSE,
    node_pool_down::CAUSE,
    many_nodes_down::CAUSE,
    network_plugin_down::CAUSE,
    node_restarted::CAUSE,
];

pub const SHARED: &[SharedCause] = &[
    zone_down::SHARED,
    node_pool_down::SHARED,
    many_nodes_down::SHARED,
    network_plugin_down::SHARED,
    node_restarted::SHARED,
];
