//! Claims, volumes and mounts.

mod access_mode_unsupported;
mod rwo_claim_shared;
mod rwo_rollout_at_risk;
mod rwo_rollout_deadlock;
mod storage_class_missing;
mod volume_gone;

pub const CAUSES: &[super::Cause] = &[
    storage_class_missing::CAUSE,
    volume_gone::CAUSE,
    access_mode_unsupported::CAUSE,
    rwo_rollout_deadlock::CAUSE,
    rwo_claim_shared::CAUSE,
    rwo_rollout_at_risk::CAUSE,
];
