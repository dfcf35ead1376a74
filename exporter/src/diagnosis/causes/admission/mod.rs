//! Pods that the API server will not create.

mod controller_backing_off;
mod limit_range_refuses;
mod quota_exceeded;
mod quota_requires_resources;

pub const CAUSES: &[super::Cause] = &[
    quota_exceeded::CAUSE,
    quota_requires_resources::CAUSE,
    limit_range_refuses::CAUSE,
    controller_backing_off::CAUSE,
];
