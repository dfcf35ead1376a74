//! One file for each cause. A cause explains a symptom or declines, and knows no other cause.

mod admission;
mod grpc;
mod operators;
mod plumbing;
mod running;
mod scheduling;
mod starting;
mod storage;

use super::{Cause, unexplained};

/// Of two equally certain explanations, the earlier one wins.
pub fn explaining() -> impl Iterator<Item = &'static Cause> {
    const GROUPS: &[&[Cause]] = &[
        plumbing::CAUSES,
        storage::CAUSES,
        admission::CAUSES,
        scheduling::CAUSES,
        grpc::CAUSES,
        starting::CAUSES,
        running::CAUSES,
        operators::CAUSES,
    ];
    GROUPS.iter().copied().flatten()
}

/// Every cause that a finding can have.
pub fn all() -> impl Iterator<Item = &'static Cause> {
    explaining().chain([&unexplained::CAUSE])
}
