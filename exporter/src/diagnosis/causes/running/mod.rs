//! Containers that do not stay up or ready, and the nodes under them.

mod liveness_probe_failing;
mod readiness_probe_failing;
mod startup_probe_failing;

pub const CAUSES: &[super::Cause] =
    &[liveness_probe_failing::CAUSE, startup_probe_failing::CAUSE, readiness_probe_failing::CAUSE];
