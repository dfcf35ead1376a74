//! Webhooks, aggregated APIs, Services and finalizers.

mod api_service_orphaned;
mod api_service_unreachable;
mod claim_deleted_in_use;
mod finalizer_stuck;
mod load_balancer_pending;
mod pod_not_stopping;
mod service_selects_nothing;
mod webhook_ca_expiring;
mod webhook_certificate_invalid;
mod webhook_orphaned;
mod webhook_unreachable;
mod webhook_wrong_port;

pub const CAUSES: &[super::Cause] = &[
    webhook_orphaned::CAUSE,
    webhook_wrong_port::CAUSE,
    webhook_certificate_invalid::CAUSE,
    webhook_unreachable::CAUSE,
    webhook_ca_expiring::CAUSE,
    api_service_orphaned::CAUSE,
    api_service_unreachable::CAUSE,
    finalizer_stuck::CAUSE,
    pod_not_stopping::CAUSE,
    claim_deleted_in_use::CAUSE,
    service_selects_nothing::CAUSE,
    load_balancer_pending::CAUSE,
];
