//! Pods that get no node.

mod pod_too_big;
mod scale_up_at_limit;
mod scale_up_failed;
mod scale_up_in_progress;

pub const CAUSES: &[super::Cause] =
    &[scale_up_at_limit::CAUSE, scale_up_failed::CAUSE, scale_up_in_progress::CAUSE, pod_too_big::CAUSE];
