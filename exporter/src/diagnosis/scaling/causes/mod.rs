mod autoscaler_at_maximum;
mod autoscaler_metric_unavailable;
mod autoscaler_request_missing;
mod autoscaler_target_missing;
mod autoscalers_share_pods;
mod budget_allows_no_eviction;
mod budget_blocks_drain;
mod metrics_api_missing;

use crate::diagnosis::model::Cause;

pub const CAUSES: &[Cause] = &[
    autoscaler_target_missing::CAUSE,
    autoscaler_request_missing::CAUSE,
    metrics_api_missing::CAUSE,
    autoscaler_metric_unavailable::CAUSE,
    autoscalers_share_pods::CAUSE,
    autoscaler_at_maximum::CAUSE,
    budget_blocks_drain::CAUSE,
    budget_allows_no_eviction::CAUSE,
];
