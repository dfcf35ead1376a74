mod api_service_orphaned;
mod api_service_unreachable;
mod webhook_ca_expiring;
mod webhook_certificate_invalid;
mod webhook_orphaned;
mod webhook_unreachable;
mod webhook_wrong_port;

use crate::diagnosis::model::Cause;

pub const CAUSES: &[Cause] = &[
    webhook_orphaned::CAUSE,
    webhook_wrong_port::CAUSE,
    webhook_certificate_invalid::CAUSE,
    webhook_unreachable::CAUSE,
    webhook_ca_expiring::CAUSE,
    api_service_orphaned::CAUSE,
    api_service_unreachable::CAUSE,
];
