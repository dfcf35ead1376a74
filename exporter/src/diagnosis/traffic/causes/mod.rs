mod load_balancer_pending;
mod service_selects_nothing;

use crate::diagnosis::model::Cause;

pub const CAUSES: &[Cause] = &[service_selects_nothing::CAUSE, load_balancer_pending::CAUSE];
