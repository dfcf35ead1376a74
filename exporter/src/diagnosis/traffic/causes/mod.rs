mod called_port_missing;
mod called_service_missing;
mod gateway_missing;
mod gateway_not_programmed;
mod load_balancer_pending;
mod route_class_missing;
mod route_port_missing;
mod route_refused;
mod route_service_missing;
mod service_selects_nothing;

use crate::diagnosis::model::Cause;

pub const CAUSES: &[Cause] = &[
    service_selects_nothing::CAUSE,
    load_balancer_pending::CAUSE,
    route_service_missing::CAUSE,
    route_port_missing::CAUSE,
    route_class_missing::CAUSE,
    gateway_missing::CAUSE,
    route_refused::CAUSE,
    gateway_not_programmed::CAUSE,
    called_service_missing::CAUSE,
    called_port_missing::CAUSE,
];
