mod admission_denied;
mod controller_backing_off;
mod limit_range_refuses;
mod pod_security_refuses;
mod priority_class_missing;
mod quota_exceeded;
mod quota_requires_resources;
mod quota_rollout_at_risk;
mod quota_scope_missing;
mod quota_usage_stale;
mod runtime_class_missing;
mod scc_refuses;
mod service_account_missing;

use crate::diagnosis::model::Cause;

pub const CAUSES: &[Cause] = &[
    quota_exceeded::CAUSE,
    quota_usage_stale::CAUSE,
    quota_requires_resources::CAUSE,
    quota_scope_missing::CAUSE,
    quota_rollout_at_risk::CAUSE,
    limit_range_refuses::CAUSE,
    pod_security_refuses::CAUSE,
    scc_refuses::CAUSE,
    admission_denied::CAUSE,
    service_account_missing::CAUSE,
    priority_class_missing::CAUSE,
    runtime_class_missing::CAUSE,
    controller_backing_off::CAUSE,
];
