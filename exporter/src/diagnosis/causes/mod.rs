//! One file for each cause. A cause explains a symptom or declines, and knows no other cause.

mod access_mode_unsupported;
mod controller_backing_off;
mod grpc_wrong_client;
mod http_probe_on_grpc_port;
mod limit_range_refuses;
mod liveness_probe_failing;
mod pod_too_big;
mod proxy_downgrades_grpc;
mod quota_exceeded;
mod quota_requires_resources;
mod readiness_probe_failing;
mod ready_but_incomplete;
mod rwo_claim_shared;
mod rwo_rollout_at_risk;
mod rwo_rollout_deadlock;
mod scale_up_at_limit;
mod scale_up_failed;
mod scale_up_in_progress;
mod scrape_on_grpc_port;
mod startup_probe_failing;
mod storage_class_missing;
mod volume_gone;
mod webhook_orphaned;

use super::{Cause, unexplained};

/// Of two equally certain explanations, the earlier one wins.
pub static EXPLAINING: &[Cause] = &[
    webhook_orphaned::CAUSE,
    storage_class_missing::CAUSE,
    volume_gone::CAUSE,
    access_mode_unsupported::CAUSE,
    rwo_rollout_deadlock::CAUSE,
    rwo_claim_shared::CAUSE,
    rwo_rollout_at_risk::CAUSE,
    quota_exceeded::CAUSE,
    quota_requires_resources::CAUSE,
    limit_range_refuses::CAUSE,
    scale_up_at_limit::CAUSE,
    scale_up_failed::CAUSE,
    scale_up_in_progress::CAUSE,
    pod_too_big::CAUSE,
    http_probe_on_grpc_port::CAUSE,
    scrape_on_grpc_port::CAUSE,
    proxy_downgrades_grpc::CAUSE,
    grpc_wrong_client::CAUSE,
    liveness_probe_failing::CAUSE,
    startup_probe_failing::CAUSE,
    readiness_probe_failing::CAUSE,
    ready_but_incomplete::CAUSE,
    controller_backing_off::CAUSE,
];

/// Every cause that a finding can have.
pub fn all() -> impl Iterator<Item = &'static Cause> {
    EXPLAINING.iter().chain([&unexplained::CAUSE])
}
