//! Containers that do not stay up or ready, and the nodes under them.

mod container_crashing;
mod container_out_of_memory;
mod liveness_probe_failing;
mod node_down;
mod node_under_pressure;
mod pods_evicted;
mod probe_misconfigured;
mod readiness_gate_unmet;
mod readiness_probe_failing;
mod runtime_restarts_pods;
mod startup_probe_failing;

pub const CAUSES: &[super::Cause] = &[
    container_out_of_memory::CAUSE,
    probe_misconfigured::CAUSE,
    liveness_probe_failing::CAUSE,
    startup_probe_failing::CAUSE,
    readiness_probe_failing::CAUSE,
    container_crashing::CAUSE,
    readiness_gate_unmet::CAUSE,
    pods_evicted::CAUSE,
    node_under_pressure::CAUSE,
    runtime_restarts_pods::CAUSE,
    node_down::CAUSE,
];
