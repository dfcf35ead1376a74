mod anti_affinity_unmet;
mod cluster_full;
mod daemon_pod_does_not_fit;
mod device_claim_unmet;
mod host_port_taken;
mod node_cordoned;
mod node_selector_unmatched;
mod nodes_full;
mod own_pods_rollout_at_risk;
mod pod_affinity_unmet;
mod pod_group_incomplete;
mod pod_too_big;
mod resource_not_offered;
mod rollout_blocked_by_own_pods;
mod scale_up_at_limit;
mod scale_up_failed;
mod scale_up_in_progress;
mod scheduler_absent;
mod scheduling_gate_stuck;
mod spread_unmet;
mod taint_not_tolerated;

use crate::diagnosis::model::{Cause, SharedCause};

pub const CAUSES: &[Cause] = &[
    scale_up_at_limit::CAUSE,
    scale_up_failed::CAUSE,
    scale_up_in_progress::CAUSE,
    pod_too_big::CAUSE,
    node_selector_unmatched::CAUSE,
    resource_not_offered::CAUSE,
    taint_not_tolerated::CAUSE,
    node_cordoned::CAUSE,
    nodes_full::CAUSE,
    cluster_full::CAUSE,
    daemon_pod_does_not_fit::CAUSE,
    rollout_blocked_by_own_pods::CAUSE,
    own_pods_rollout_at_risk::CAUSE,
    host_port_taken::CAUSE,
    anti_affinity_unmet::CAUSE,
    pod_affinity_unmet::CAUSE,
    spread_unmet::CAUSE,
    device_claim_unmet::CAUSE,
    pod_group_incomplete::CAUSE,
    scheduler_absent::CAUSE,
    scheduling_gate_stuck::CAUSE,
];

pub const SHARED: &[SharedCause] = &[cluster_full::SHARED];
