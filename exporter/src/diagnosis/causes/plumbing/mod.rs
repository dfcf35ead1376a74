//! Webhooks, aggregated APIs, Services and finalizers.

mod webhook_orphaned;

pub const CAUSES: &[super::Cause] = &[webhook_orphaned::CAUSE];
