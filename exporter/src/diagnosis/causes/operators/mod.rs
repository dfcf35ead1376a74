//! Custom resources.

mod ready_but_incomplete;

pub const CAUSES: &[super::Cause] = &[ready_but_incomplete::CAUSE];
