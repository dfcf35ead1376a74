mod called_port_missing;
mod called_service_missing;
mod gateway_missing;
mod gateway_not_programmed;
mod load_balancer_pending;
mod needed_service;
mod route_class_missing;
mod route_port_missing;
mod route_refused;
mod route_service_missing;
mod service_scaled_to_zero;
mod service_selects_nothing;
mod service_wrong_protocol;
mod service_wrong_target_port;

use crate::diagnosis::model::Cause;

pub const CAUSES: &[Cause] = &[
    service_selects_nothing::CAUSE,
    service_scaled_to_zero::CAUSE,
    service_wrong_target_port::CAUSE,
    service_wrong_protocol::CAUSE,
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
