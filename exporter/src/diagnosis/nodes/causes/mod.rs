mod node_down;
mod node_under_pressure;
mod pods_evicted;
mod runtime_restarts_pods;

use crate::diagnosis::model::Cause;

pub const CAUSES: &[Cause] =
    &[pods_evicted::CAUSE, node_under_pressure::CAUSE, runtime_restarts_pods::CAUSE, node_down::CAUSE];
